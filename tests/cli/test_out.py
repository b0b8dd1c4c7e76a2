"""What `--out` may replace, and what it leaves when it fails."""

import errno
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from hotstove.files.games.reader import open_game
from hotstove.files.games.writer import Snapshot, save_game
from hotstove.game.commands import Proceed
from hotstove.game.seats import COMPUTERS
from hotstove.league import replays
from tests.files.example_games import finished_game, new_game
from tests.files.retrosheet.events import SHORT_GAME

PLAY = ("play", "--away", "1980-PHI", "--home", "1980-KCA", "--seed", 1)
SEASON = ("season", 1871, "--jobs", 1, "--seed", 1, "--out", "out")
TABLES = ["batting.csv", "pitching.csv", "standings.csv"]
# Each command, and one file that it writes.
COMMANDS = {
    "play": ((*PLAY, "--out", "out/game.json"), "game.json"),
    "box": (("box", "short.EVN", "--out", "out/box.txt"), "box.txt"),
    "print": (("print", "blank", "--one-page", "--out", "out/card.pdf"), "card.pdf"),
    "picture": (("print", "blank", "--one-page", "--out", "out/card.svg"), "card.svg"),
    "export": (("export", "short.EVN", "--to", "retrosheet", "--out", "out"), "2022HHH.EVN"),
    "season": (SEASON, "batting.csv"),
}
PLAYED = {}  # Replays, by seed.
each_command = pytest.mark.parametrize(("words", "name"), COMMANDS.values(), ids=COMMANDS)


@pytest.fixture(autouse=True)
def seasons_played(hotstove, qapp, monkeypatch):
    """The seed of each season that is begun. Each is really played only once."""
    seeds = []

    def each_replay(plan, terms, seed, *rest, usual=replays.each_replay):
        seeds.append(seed)
        if seed not in PLAYED:
            PLAYED[seed] = list(usual(plan, terms, seed, *rest))
        yield from PLAYED[seed]

    monkeypatch.setattr(replays, "each_replay", each_replay)
    Path("short.EVN").write_text(SHORT_GAME)
    Path("out").mkdir()
    return seeds


def contents(folder="out"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@each_command
def test_a_users_file_is_refused_by_name_until_he_says_replace(
    hotstove, refusal, seasons_played, words, name
):
    Path("out", name).write_text("My own work")
    said = refusal(*words)
    assert name in said and "--replace" in said
    assert contents() == {name: b"My own work"} and seasons_played == []
    assert hotstove(*words, "--replace").status == 0
    assert b"My own work" not in contents()[name]
    assert hotstove(*words).status == 0


@each_command
def test_our_own_file_is_replaced_even_in_a_copied_folder_until_it_is_edited(
    hotstove, refusal, monkeypatch, words, name
):
    assert hotstove(*words).status == 0
    shutil.copytree("out", "moved/out")
    shutil.copy("short.EVN", "moved")
    monkeypatch.chdir("moved")
    assert hotstove(*words).status == 0
    with Path("out", name).open("ab") as file:
        file.write(b"\n")
    before = contents()
    assert name in refusal(*words)
    assert contents() == before


@pytest.mark.parametrize("command", ["play", "export", "season"])
def test_another_computer_knows_these_as_ours(hotstove, monkeypatch, command):
    words, _ = COMMANDS[command]
    assert hotstove(*words).status == 0
    monkeypatch.setenv("HOTSTOVE_DATA", "other data")
    assert hotstove(*words).status == 0


def test_nothing_is_left_beside_a_lone_file(output):
    for command in ("play", "box", "print"):
        output(*COMMANDS[command][0])
    assert sorted(contents()) == ["box.txt", "card.pdf", "game.json"]


def test_a_data_folder_that_cannot_be_written_stops_no_command(output, monkeypatch):
    monkeypatch.setenv("HOTSTOVE_DATA", "short.EVN/data")
    output(*COMMANDS["box"][0])
    assert b"(Final" in contents()["box.txt"]


def test_a_game_half_played_by_hand_and_then_left_to_the_computer_is_kept(refusal):
    game = new_game(people=True)
    while game.session.state.inning < 5:
        game.do(Proceed())
    game.seats, game.card_at_a_time = COMPUTERS, False
    game.play_out()
    save_game(Snapshot.of(game), Path("out/game.json"))
    before = contents()
    assert "game.json" in refusal(*COMMANDS["play"][0])
    assert contents() == before


def test_a_game_of_other_rules_and_dice_is_known_without_a_ledger(output):
    output(*PLAY, "--rules", "red-blue", "--preset", "replay", "--dice", "--out", "out/game.json")
    assert not Path("data").exists()
    output(*COMMANDS["play"][0])
    assert open_game(Path("out/game.json")).session.rules.name == "fast-action"


def test_the_computers_game_in_an_earlier_format_is_replaced(output):
    Path("out/game.json").write_bytes(re.sub(rb'"version":\d+', b'"version":1', finished_game()))
    output(*PLAY, "--seed", 77, "--out", "out/game.json")
    assert open_game(Path("out/game.json")).session.pile.seed == 77


def test_one_command_does_not_replace_what_another_wrote(output, refusal):
    Path("data").mkdir()
    output(*COMMANDS["play"][0])
    assert "game.json" in refusal("box", "short.EVN", "--out", "out/game.json")


@pytest.mark.parametrize(
    "words",
    [
        ("box", "out/game.json", "--out", "out/../out/game.json"),
        ("box", "out", "--out", "out/game.json"),
        ("print", "scorecard", "out/game.json", "--out", "out/game.json"),
        ("export", "out", "--to", "retrosheet", "--out", "out"),
    ],
    ids=["box", "box of a folder", "print", "export"],
)
def test_not_even_replace_writes_over_an_input(refusal, words):
    Path("out/game.json").write_bytes(finished_game())
    Path("out/2022HHH.EVN").write_text(SHORT_GAME)
    before = contents()
    assert "is read by this command" in refusal(*words, "--replace")
    assert contents() == before


def test_not_even_replace_writes_over_a_seasons_game(refusal):
    Path("out/games").mkdir()
    for name in ("kit.json", "schedule.json", "games/0001.json"):
        Path("out", name).write_bytes(finished_game())
    for name in ("kit.json", "games/0001.json", "games/0002.json"):
        assert "belongs to the season" in refusal(*PLAY, "--out", f"out/{name}", "--replace")
    assert contents("out/games") == {"0001.json": finished_game()}


def test_not_even_replace_writes_over_a_game_that_a_window_has_open(refusal):
    Path("out/game.json").write_bytes(finished_game())
    code = (
        "from pathlib import Path; from hotstove.files.io.locks import try_lock;"
        "lock = try_lock(Path('out/game.json')); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as window:
        window.stdout.readline()
        said = refusal("box", "short.EVN", "--out", "out/game.json", "--replace")
        window.communicate(b"\n")
    assert "open in another Hot Stove window" in said
    assert contents() == {"game.json": finished_game()}


@pytest.mark.parametrize(
    ("name", "flags", "kind"),
    [
        ("a.txt", (), "text"),
        ("a", (), "text"),
        ("a.HTML", (), "html"),
        ("a.csv", (), "csv"),
        ("a.txt", ("--format", "json"), "json"),
    ],
)
def test_box_writes_what_it_would_print(hotstove, name, flags, kind):
    Path("short.EVN").write_text(SHORT_GAME.replace("Player a2", "José Peña"), "utf-8")
    printed = hotstove("box", "short.EVN", "--format", kind).out
    assert hotstove("box", "short.EVN", *flags, "--out", f"out/{name}")[:2] == (0, "")
    assert contents() == {name: printed.encode()} and "Peña" in printed


def test_box_passes_over_its_own_file_in_the_folder_that_it_reads(output):
    Path("out/game.json").write_bytes(finished_game())
    for words in (["out"], ["out"], ["out/all.json", "out/game.json"]):
        output("box", *words, "--out", "out/all.json")
        assert len(json.loads(contents()["all.json"])) == 1


def test_box_with_no_good_game_leaves_its_last_file(output, refusal):
    output(*COMMANDS["box"][0])
    before = contents()
    refusal("box", "gone.json", "--out", "out/box.txt")
    assert contents() == before


def test_replace_goes_with_out(hotstove):
    status, _, said = hotstove("box", "short.EVN", "--replace")
    assert status == 2 and "--replace goes with --out" in said


def test_import_has_a_replace_of_its_own(refusal):
    assert "gone.csv cannot be read" in refusal("import", "gone.csv", "--name", "A", "--replace")


def open_in_libreoffice(monkeypatch):
    Path("out/.~lock.batting.csv#").write_text(",user,host,02.01.2027 12:00,file:///home;")
    return "batting.csv cannot be written: it is open in LibreOffice"


def read_only(monkeypatch):
    Path("out/batting.csv").chmod(0o444)
    return "batting.csv cannot be written: it is read-only"


def nearly_full(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
    return "not enough room"


@pytest.mark.parametrize("trouble", [open_in_libreoffice, read_only, nearly_full])
def test_a_season_that_cannot_be_written_is_not_played(
    hotstove, refusal, seasons_played, monkeypatch, trouble
):
    hotstove(*SEASON)
    cause, before = trouble(monkeypatch), contents()
    assert cause in refusal(*SEASON, "--seed", 2, "--replace")
    assert seasons_played == [1] and contents() == before


@pytest.mark.skipif(os.name != "nt", reason="only Windows holds files")
def test_a_season_is_not_played_while_windows_holds_one_of_its_files(
    hotstove, refusal, seasons_played
):
    hotstove(*SEASON)
    before = contents()
    with Path("out/batting.csv").open("rb"):
        said = refusal(*SEASON, "--seed", 2)
    assert "batting.csv cannot be written: it is open in another program" in said
    assert seasons_played == [1] and contents() == before


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize("earlier", [True, False], ids=["again", "first"])
def test_a_late_failure_leaves_no_mix_of_old_and_new(hotstove, monkeypatch, name, earlier):
    def replace(source, target, usual=Path.replace):
        if target.name == name and source != target:
            raise OSError(errno.EIO, "Input/output error")
        return usual(source, target)

    if earlier:
        hotstove(*SEASON)
    before = contents()
    monkeypatch.setattr(Path, "replace", replace)
    status, _, said = hotstove(*SEASON, "--seed", 2)
    assert status == 1 and f"{name} cannot be written" in said
    assert contents() == before


def test_a_file_that_is_edited_while_the_season_is_played_is_kept(hotstove, monkeypatch):
    def each_replay(*terms, usual=replays.each_replay):
        yield from usual(*terms)
        Path("out/pitching.csv").write_text("My own work")

    monkeypatch.setattr(replays, "each_replay", each_replay)
    assert hotstove(*SEASON).status == 1
    assert contents() == {"pitching.csv": b"My own work"}
