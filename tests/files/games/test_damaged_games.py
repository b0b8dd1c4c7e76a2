"""A file that cannot be opened gets a clear message, and is left as it is."""

import json
import zipfile

import pytest

from hotstove.errors import BadInput
from hotstove.files.games.reader import open_game
from hotstove.files.io import archives
from hotstove.files.records import games_at
from tests.files.example_games import finished_game, opened
from tests.files.saved_games import decode_game

EVENT_FILE = b"id,PHI198004110\r\nversion,1\r\ninfo,visteam,MON\r\n"
HEADING = b'{"format":"hotstove-game","version":1,'


def refusal(tmp_path, content):
    path = tmp_path / "game.json"
    path.write_bytes(content)
    with pytest.raises(BadInput) as caught:
        open_game(path)
    assert path.read_bytes() == content
    assert list(tmp_path.iterdir()) == [path]
    message = str(caught.value)
    assert message.startswith(f"{path} ")
    return message


def changed(place, value):
    data = holder = json.loads(finished_game())
    *way, last = (int(key) if key.lstrip("-").isdigit() else key for key in place.split("."))
    for key in way:
        holder = holder[key]
    if value is ...:
        del holder[last]
    else:
        holder[last] = value
    return json.dumps(data).encode()


BAD_BYTES = {
    "empty": (b"", "it is empty"),
    "zeros": (b"\0" * 4096, "it is empty"),
    "other JSON": (b'{"version": 1}', "not a Hot Stove saved game"),
    "another format": (b'{"format":"x","version":1,"y":"hotstove-game"}', "not a Hot Stove"),
    "picture": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a Hot Stove saved game"),
    "event file": (EVENT_FILE, "is a Retrosheet event file, not a saved game"),
    "huge": (HEADING + b" " * 10_000_000, "limit of 10 MB"),
    "many values": (HEADING + b'"entries":[' + b"1," * 250_000 + b"1]}", "limit of 250,000 values"),
    "many objects": (HEADING + b'"entries":[' + b"{}," * 40_000, "limit of 40,000 objects"),
    "deep": (HEADING + b'"entries":' + b"[" * 100_000, "nested more than 200 deep"),
    "long number": (HEADING + b'"seed":' + b"9" * 5000 + b"}", "number out of range"),
    "newer": (b'{"format":"hotstove-game","version":99,"all":"new"}', "newer Hot Stove (format 99"),
}


@pytest.mark.parametrize(("content", "cause"), BAD_BYTES.values(), ids=BAD_BYTES)
def test_bad_bytes(tmp_path, content, cause):
    assert cause in refusal(tmp_path, content)


@pytest.mark.parametrize("length", [30, 1000, 50_000, -2])
def test_a_file_cut_short(tmp_path, length):
    assert "it breaks off" in refusal(tmp_path, finished_game()[:length])


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("version", "1", "at version, the value should be a valid integer"),
        ("version", 0, "at version"),
        ("seed", True, "at seed"),
        ("computer", ["no", "no"], "at computer.0"),
        ("entries", {}, "at entries"),
        ("teams.1.players.3.bats", "Q", "at teams.1.players.3.bats"),
        ("teams.0.players.-1.id", "", ".id, string should have at least 1"),
        ("teams.0.lineup", ..., "teams.0.lineup is missing"),
        ("teams.0.lineup.order.0", ..., "nine batters, not 8"),
        ("teams.0.players.0.batting_card.ranges", {"11-87": "K"}, "88 has no result"),
        ("teams.0.players.0.batting_card.ratings.OBR", "Z", "OBR rating"),
        ("weather", "rain", "the field weather, which this Hot Stove does not know"),
        ("rules", "cricket", "the rules 'cricket', which"),
        ("switches", ["rain"], "the optional rule 'rain', which"),
        ("cursor", 9999, "undo journal"),
        ("journal.0.entries", 1, "undo journal"),
        ("journal.-1.drawn", 999_999, "undo journal"),
        ("shuffles.0.0", 9999, "shuffle 1"),
        ("shuffles.0", [0] * 320, "shuffle 1"),
        ("deck.cards.4", "7 76", "card 5 of the deck"),
        ("charts.stuff.columns.starter", {"11-88": "superb"}, "chart stuff: 'superb'"),
        ("entries.2.play.moves.0.runner", 4, "at entries.2.play.moves.0.runner"),
        ("entries.2", {}, "entry 3 must be exactly one"),
        (
            "entries.2",
            {"play": {"event": "running", "moves": [{"runner": 2, "to": 3}]}},
            "in entry 3, nobody is on second",
        ),
        ("entries.2", {"play": {"event": "single"}}, "in entry 3, the batter's move"),
        ("entries.2", {"exit": {"side": 0, "player": "nobody"}}, "in entry 3, nobody is not in"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_value_is_named(tmp_path, place, value, cause):
    message = refusal(tmp_path, changed(place, value))
    assert cause in message
    assert message.endswith("The file has been left as it is.")


@pytest.mark.parametrize(("place", "position"), [(0, 11), (-1, 1), (-1, 10)])
def test_a_change_that_leaves_no_team_to_field(tmp_path, place, position):
    data = json.loads(finished_game())
    player = data["teams"][0]["players"][place]["id"]
    change = {"player": player, "slot": 2, "position": position}
    data["entries"] = [{"substitution": {"side": 0, "changes": [change]}}]
    data.update(journal=[{"entries": n, "drawn": 0} for n in (0, 1)], cursor=1)
    assert "entry 1 leaves an impossible lineup" in refusal(tmp_path, json.dumps(data).encode())


def test_two_players_with_one_id(tmp_path):
    twin = json.loads(finished_game())["teams"][0]["players"][0]
    assert "the same id" in refusal(tmp_path, changed("teams.0.players.-1", twin))


def accented():
    data = json.loads(finished_game().decode().encode("ascii", errors="ignore"))
    data["teams"][0]["nickname"] = "Águilas"
    return data


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_game_saved_again_by_an_editor(encoding):
    text = json.dumps(accented(), indent=2, sort_keys=True, ensure_ascii=False)
    game = decode_game("game.json", text.replace("\n", "\r\n").encode(encoding))
    assert game.session.setup.teams[0].nickname == "Águilas"
    assert game.session.record.entries == opened(accented()).session.record.entries


def test_one_bad_byte_does_not_garble_every_accent(tmp_path):
    content = json.dumps(accented(), ensure_ascii=False).encode().replace(b"Kansas", b"Kans\xe1s")
    assert "line 1 has bytes that are not text" in refusal(tmp_path, content)


MIXED = {"a.JSON": None, "b.json": b"{", "c.json": None, "._a.json": b"\0", "notes.txt": b"x"}


def packed(path, files):
    if path.suffix:
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in files.items():
                archive.writestr(name, content or finished_game())
    else:
        path.mkdir()
        for name, content in files.items():
            (path / name).write_bytes(content or finished_game())
    return path


def problems(path):
    return [str(game) if isinstance(game, BadInput) else None for game in games_at(path)]


@pytest.mark.parametrize("name", ["folder", "games.zip", "zip.renamed"])
def test_a_bad_game_among_others_does_not_stop_them(tmp_path, name):
    first, second, third = problems(packed(tmp_path / name, MIXED))
    assert first is third is None
    assert second.endswith("b.json is not a Hot Stove saved game.")


@pytest.mark.parametrize("name", ["folder", "games.zip"])
def test_a_folder_or_zip_with_no_games_is_reported(tmp_path, name):
    assert "holds no saved games" in problems(packed(tmp_path / name, {"notes.txt": b"x"}))[0]


def test_a_damaged_member_of_a_zip_does_not_stop_the_rest(tmp_path):
    path = packed(tmp_path / "games.zip", {"a.json": None, "b.json": None})
    path.write_bytes(path.read_bytes().replace(b"Kansas", b"Kansaz", 1))
    first, second = problems(path)
    assert "a.json cannot be unpacked" in first
    assert second is None


def test_a_zip_cut_short(tmp_path):
    path = packed(tmp_path / "games.zip", {"a.json": None})
    path.write_bytes(path.read_bytes()[:500])
    assert "is not a zip that can be read" in problems(path)[0]


def test_a_zip_past_the_limit_is_not_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "LARGEST_ZIP", 1000)
    [problem] = problems(packed(tmp_path / "games.zip", {"a.json": None}))
    assert "unpacks to more than the limit" in problem
