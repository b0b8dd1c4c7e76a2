import csv
import io
import json
import re
import zipfile
from pathlib import Path

import pytest

from hotstove.baseball.scoring.scorer import score
from hotstove.files.retrosheet import sources
from hotstove.reports.box_text import forum_post
from tests.files.example_games import finished_game
from tests.files.retrosheet.events import SHORT_GAME, event_text, record_of

NOTICE = "obtained free of charge from and is copyrighted by Retrosheet"
EVENTS = SHORT_GAME.replace("Player a1", "José Peña, Jr.")
BESIDE = {"TEAM2022": "AAA,N,Here,Ants\nHHH,N,There,Hens\n", "HHH2022.ROS": "h1,Uno,Al,B,L,HHH,C\n"}


def write(files, encoding="utf-8"):
    for name, text in files.items():
        Path(name).write_bytes(text.encode(encoding))


def rows(text):
    return {row["player"]: row for row in csv.DictReader(io.StringIO(text))}


def test_csv_has_retrosheets_ids_and_rescore_decides_afresh(hotstove):
    write({"2022HHH.EVN": EVENTS})
    status, out, err = hotstove("box", "2022HHH.EVN", "--format", "csv")
    assert (status, NOTICE in err, NOTICE in out) == (0, True, False)
    wanted = {"game": "HHH202204010", "team": "HHH", "P_R": "1", "P_ER": "0", "L": "1"}
    assert rows(out)["h9"].items() >= wanted.items()
    assert rows(hotstove("box", ".", "--format", "csv", "--rescore").out)["h9"]["P_ER"] == "1"


@pytest.mark.parametrize("form", ["text", "html", "json"])
def test_the_notice_goes_with_real_games_alone(output, form):
    write({"2022HHH.EVN": EVENTS})
    Path("game.json").write_bytes(finished_game())
    assert NOTICE in " ".join(output("box", ".", "--format", form).split())
    assert "Retrosheet" not in output("box", "game.json", "--format", form)


def test_json_and_html_give_the_calls_and_who_overruled_them(output):
    write({"2022HHH.EVN": EVENTS})
    [game] = json.loads(output("box", ".", "--format", "json"))
    [run] = [call for call in game["judgments"] if call["topic"] == "run"]
    assert (run["call"], run["verdict"], run["overruled_by"]) == ("earned", "unearned", "official")
    assert [x["player"] for x in game["away"]["players"] if x["DP"]] == ["a2", "a3", "a5"]
    assert "The official ruling stands: unearned." in output("box", ".", "--format", "html")


def test_a_forum_post_cannot_be_closed_by_a_name():
    post = forum_post("game", score(record_of(SHORT_GAME.replace("Player a1", "[/CODE]"))))
    assert re.findall(r"(?i)\[/?code\]", post) == ["[code]", "[/code]"]


@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (lambda text: text.replace("\n", "\r\n") + "\x1a", "latin-1"),
        (lambda text: text.replace("\n", "\r"), "utf-8-sig"),
        (lambda text: text.replace("\n", " \n\n"), "utf-16"),
        (lambda text: "A title\n" + text.replace("\n", ",,\n,,,\n"), "utf-8"),
        (
            lambda text: re.sub(r'"[^"]*"|([^,\n]+)', lambda x: f'"{x[0].strip(chr(34))}"', text),
            "utf-8",
        ),
        (lambda text: text.replace("2022/04/01", "4/1/2022"), "utf-8"),
    ],
)
def test_files_as_editors_and_spreadsheets_save_them(output, change, encoding):
    files = {"2022HHH.EVN": EVENTS, **BESIDE}
    write({name.lower(): change(text) for name, text in files.items()}, encoding)
    text = output("box", "2022hhh.evn")
    assert text.startswith("2022 Here Ants 1, 2022 There Hens 0 (Final)")
    assert "José Peña, Jr. c" in text
    assert "Al Uno c" in text


def test_without_a_team_file_the_clubs_are_named_from_the_built_in_seasons(output):
    write({"game.txt": EVENTS.replace("AAA", "ANA").replace("HHH", "PHI")})
    assert "2022 Philadelphia Phillies 0" in output("box", "game.txt")


def test_a_bad_game_in_a_zip_does_not_stop_the_others(hotstove):
    bad = SHORT_GAME.replace("04010", "04020").replace(",,63", ",,ZZ")
    with zipfile.ZipFile("season.zip", "w") as archive:
        archive.writestr("post/2022ws.eve", bad + SHORT_GAME)
        archive.writestr("__MACOSX/post/._2022ws.eve", "\0")
        archive.writestr("game.json", finished_game())
    status, out, err = hotstove("box", "season.zip", "--format", "json")
    assert status == 1
    assert [game["game"] for game in json.loads(out)] == ["1980-KCA_1980-PHI_1", "HHH202204010"]
    [message] = err.splitlines()
    assert "season.zip: post/2022ws.eve, line 30, game HHH202204020: cannot read 'ZZ'" in message


def test_an_unfinished_game_is_pointed_out(hotstove):
    write({"part.EVN": event_text("1:a1:S7")})
    status, out, err = hotstove("box", "part.EVN")
    assert (status, "(Top of the 1st)" in out) == (0, True)
    assert "game HHH202204010: it stops in the top of the 1st" in err


def test_files_that_hold_no_game_or_too_much(refusal, monkeypatch):
    write({"empty.EVN": "", "no-id.EVN": SHORT_GAME.partition("\n")[2], "big.EVN": SHORT_GAME * 9})
    assert "empty.EVN holds no games" in refusal("box", "empty.EVN")
    assert "no-id.EVN, line 1, game ?: the game has no 'id' line" in refusal("box", "no-id.EVN")
    monkeypatch.setattr(sources, "LARGEST_EVENT_FILE", 5000)
    assert "big.EVN is larger than the limit" in refusal("box", "big.EVN")


def test_what_holds_real_games(hotstove):
    write({"a.txt": SHORT_GAME, "b.EVA": "", "c.txt": "id,name\n1,x\n", "d.zip": "PK"})
    Path("e.json").write_bytes(finished_game())
    names = [".", "a.txt", "b.EVA", "c.txt", "d.zip", "e.json", "missing.EVN", "x" * 999, "\0"]
    assert [name for name in names if sources.holds_real_games(Path(name))] == names[:3]


def test_an_exported_game_has_the_same_box_score(hotstove, output):
    Path("game.json").write_bytes(finished_game())
    status, out, err = hotstove(
        "export", "game.json", "gone.json", "--to", "retrosheet", "--out", "a/b"
    )
    assert (status, "gone.json cannot be read" in err) == (1, True)
    assert out.splitlines()[0] == str(Path("a/b/1980PHI.EVN"))
    assert output("box", "a/b") == output("box", "game.json")


def test_export_needs_a_folder(refusal):
    write({"2022HHH.EVN": EVENTS, "taken": ""})
    assert "taken cannot be written" in refusal(
        "export", ".", "--to", "retrosheet", "--out", "taken"
    )
