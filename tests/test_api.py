import csv
import dataclasses
import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import hotstove
from hotstove.cli.main import main
from tests.files.frozen import SAMPLES

PAGE = Path(__file__).parents[1] / "docs" / "python.md"
TEAMS = {"away": "1980-PHI", "home": "1980-KCA"}
FLAGS = ["--away", "1980-PHI", "--home", "1980-KCA"]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_example_in_the_manual(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    exec(compile(example, str(PAGE), "exec"), {})
    printed = capsys.readouterr().out
    assert re.match(r"1980 Philadelphia Phillies \d+ 1980 Kansas City Royals \d+\n", printed)
    assert re.search(r"A home run: \d\.\d%", printed)


def test_importing_loads_nothing_and_the_functions_need_no_qt():
    script = """if True:
        import sys, hotstove
        print([x for x in sys.modules if x.startswith("hotstove.")])
        from hotstove import *
        print("PySide6" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"[]", b"False"]


@pytest.mark.parametrize("rules", ["fast-action", "red-blue"])
def test_a_game_is_the_one_that_the_command_plays(rules, capsys):
    game = hotstove.play_game(**TEAMS, seed=7, rules=rules, preset="replay", save_as="game.json")
    assert main(["play", *FLAGS, "--seed", "7", "--rules", rules, "--preset", "replay"]) == 0
    assert game.final and game.text == capsys.readouterr().out
    assert main(["box", "game.json", "--format", "csv"]) == 0
    rows = list(csv.reader(io.StringIO(capsys.readouterr().out)))[1:]
    assert rows == [
        [game.id, side.id, man.id, man.name, *map(str, man.stats.values())]
        for side in (game.away, game.home)
        for man in side.players
    ]
    assert sum(game.away.innings) == game.away.runs != game.home.runs
    assert json.loads(json.dumps(dataclasses.asdict(game)))["home"]["id"] == "1980-KCA"


def test_the_odds_are_those_of_the_command(capsys):
    odds = hotstove.at_bat_odds("Schmidt", "Leonard", **TEAMS, bases="1-3", outs=1)
    men = ["--batter", "Schmidt", "--pitcher", "Leonard"]
    assert main(["odds", *men, *FLAGS, "--bases", "1-3", "--outs", "1", "--format", "json"]) == 0
    assert odds == json.loads(capsys.readouterr().out)["odds"]
    assert sum(odds.values()) == pytest.approx(1) and odds["Double play"] > 0


@pytest.mark.parametrize("name", ["game-1.json", "game-2-paper.json"])
def test_a_saved_game_is_read_with_its_score(name):
    (game,) = hotstove.read_games(SAMPLES / name)
    summary = json.loads((SAMPLES / name).read_bytes())["summary"]
    assert [game.away.runs, game.home.runs] == summary["runs"]


def test_a_season_is_the_one_that_the_command_replays():
    teams = hotstove.replay_season(1871, seed=3)
    assert main(["season", "1871", "--seed", "3", "--out", "."]) == 0

    def rows(name, *columns):
        lines = csv.DictReader(Path(name).read_text("utf-8").splitlines())
        return sorted(tuple(line[x] for x in ("team", *columns)) for line in lines)

    def written(team, *cells):
        return (team.id.removeprefix("1871-"), *map(str, cells))

    assert rows("standings.csv", "G", "W", "L", "R", "RA") == sorted(
        written(x, x.games, x.wins, x.losses, x.runs, x.runs_allowed) for x in teams
    )
    men = [(team, man, man.stats) for team in teams for man in team.players]
    assert rows("batting.csv", "player", "G", "H") == sorted(
        written(team, man.id, x["G"], x["H"]) for team, man, x in men
    )
    assert rows("pitching.csv", "player", "G", "GS", "OUTS") == sorted(
        written(team, man.id, x["P_G"], x["GS"], x["P_OUTS"]) for team, man, x in men if x["P_G"]
    )
    assert teams[0].wins == max(x.wins for x in teams) > teams[-1].wins


def test_a_file_is_never_replaced():
    Path("mine.json").write_text("months of work")
    with pytest.raises(hotstove.HotStoveError, match=r"mine\.json is already there"):
        hotstove.play_game(**TEAMS, seed=1, save_as="mine.json")
    assert Path("mine.json").read_text() == "months of work"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: hotstove.play_game("1980 zebras", "1980-KCA", seed=1), "zebras"),
        (lambda: hotstove.play_game(**TEAMS, seed=1, rules="chess"), "fast-action or red-blue"),
        (lambda: hotstove.play_game(**TEAMS, seed=1, preset="wild"), "no preset 'wild'"),
        (lambda: hotstove.replay_season(1776, seed=1), "1776"),
        (lambda: hotstove.read_games("nothing.json"), r"nothing\.json"),
        (lambda: hotstove.at_bat_odds("Gehrig", "Leonard", **TEAMS), "Nobody named 'Gehrig'"),
        (lambda: hotstove.at_bat_odds("Rose", "Leonard", **TEAMS, bases="4"), "bases"),
        (lambda: hotstove.at_bat_odds("Rose", "Leonard", **TEAMS, outs=3), "0, 1 or 2 out"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(hotstove.HotStoveError, match=message):
        call()
