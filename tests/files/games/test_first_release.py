"""Games and seasons of release 1.0 play on with what they began with, and nothing of today's."""

import json

import pytest

from hotstove.baseball.field import Side
from hotstove.baseball.tactics import Tactic
from hotstove.cli.main import main
from hotstove.files.games.reader import open_game
from hotstove.league.games.next_game import next_game, proposed_entrant
from hotstove.league.season import Season
from hotstove.rules import RULESETS
from hotstove.tabletop.play.session import Need
from tests.files.example_games import new_game, reopened, saved
from tests.files.first_release import HIS_CELLS, unpacked
from tests.files.frozen import holds
from tests.rules.fast_action.dugout import Dugout

each_game = pytest.mark.parametrize("rules", RULESETS)


@pytest.fixture
def folder(monkeypatch):
    """His data, where today's house rules are damaged and no card can be made."""
    found = unpacked()
    for path in (found / "house rules").iterdir():
        path.write_text("damaged")
    monkeypatch.setattr("hotstove.teams.catalog.make_cards", None)
    monkeypatch.setattr("hotstove.teams.catalog.card_set", None)
    return found


def equipment(data):
    return {name: data[name] for name in ("rules", "switches", "deck", "charts")}


@each_game
def test_a_game_opens_inside_its_play_and_ends_with_what_it_began_with(folder, rules):
    path = folder / "games" / f"{rules}.json"
    stored, game = json.loads(path.read_bytes()), open_game(path)
    session = game.session
    assert (session.restarted, session.need) == (False, Need.DRAW)
    assert [step.face for step in session.trail] == stored["journal"][-1]["answers"]
    assert session.rules.describe(session.kit.switches) == "By the book (as in 1.0)"
    for (chart, column, face), result in HIS_CELLS[rules].items():
        assert session.kit.charts[chart][column].band(face)[1:3] == (result, "house")
    game.play_out()
    again = json.loads(saved(game))
    assert equipment(again) == equipment(stored)
    assert holds(again["teams"], stored["teams"])


@each_game
def test_so_does_the_next_game_of_its_series(folder, rules):
    path = folder / "games" / f"{rules}.json"
    stored, game = json.loads(path.read_bytes()), open_game(path)
    game.play_out()
    second = next_game(game, [proposed_entrant(game, side) for side in Side], False, 1)
    second.play_out()
    again = json.loads(saved(reopened(second)))
    assert equipment(again) == equipment(stored)
    assert holds([x["players"] for x in again["teams"]], [x["players"] for x in stored["teams"]])


@each_game
def test_so_do_a_seasons_later_games_and_its_play_offs(folder, rules):
    folder = folder / "seasons" / rules.replace("-", " ")
    before = {path: path.read_bytes() for path in (folder / "kit.json", *folder.glob("*/*.json"))}
    with Season.open(folder) as season:
        assert season.rules.describe(season.equipment.switches) == "Replay (as in 1.0)"
        season.auto_play([2, 3])
        by_hand = json.loads(saved(season.new_game(4)))  # The first of the play-offs.
        season.auto_play()
        assert season.champion and not season.problems
    assert equipment(by_hand) == equipment(json.loads(before[folder / "kit.json"]))
    for team in by_hand["teams"]:
        club = json.loads(before[folder / "teams" / f"{team['id']}.json"])
        men = {man["id"]: man for man in club["players"]}
        for man in team["players"]:
            del man["season"]["role"]  # The season's own rotation decides it.
            assert holds(men[man["id"]], man)
    assert {path: path.read_bytes() for path in before} == before


def test_the_command_goes_on_with_a_season_that_it_kept(tmp_path, capsys):
    words = ["season", "1871", "--keep", str(tmp_path / "kept"), "--out", str(tmp_path / "out")]
    assert main(words) == 0
    old_kit = unpacked() / "seasons" / "fast action" / "kit.json"
    old_kit.replace(tmp_path / "kept" / "kit.json")
    assert main(words) == 0
    assert main([*words, "--preset", "by-the-book"]) == 1
    assert "another schedule, rules or seed" in capsys.readouterr().err
    (tmp_path / "kept" / "games" / "0002.json").unlink()
    assert main(words) == 1
    assert "damaged or unfinished" in capsys.readouterr().err


def test_a_game_of_today_keeps_its_teams_years():
    teams = reopened(new_game(teams=("1872-TRO", "1980-PHI"))).session.setup.teams
    assert [team.year for team in teams] == [1872, 1980]


def test_its_bunt_for_a_hit_needs_the_bases_empty_as_its_chart_moves_no_runner(folder):
    old = open_game(folder / "games" / "fast-action.json").session.kit.charts

    def refusal(bases, charts):
        game = Dugout(bases, ratings={"B": "OBR A"}, charts=charts)
        return game.session.refusal(Tactic.BUNT_FOR_A_HIT)

    assert "only with the bases empty" in refusal("1--", old)
    assert (refusal("---", old), refusal("1--", None)) == (None, None)
