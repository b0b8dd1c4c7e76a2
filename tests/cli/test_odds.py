import json

import pytest

from hotstove.baseball.team import LeagueRules
from hotstove.files.charts.decks import save_deck
from hotstove.files.teams.name_lists import read_names
from hotstove.files.teams.team_store import save_team
from hotstove.rules import RULESETS
from hotstove.tabletop.deck import Deck

TEAMS = ("--away", "1980-PHI", "--home", "1980-KCA")


def odds(batter, pitcher, *more, teams=TEAMS):
    return ("odds", "--batter", batter, "--pitcher", pitcher, *teams, *more)


@pytest.mark.parametrize("rules", RULESETS)
def test_the_chances_add_up_to_a_hundred(output, rules):
    text = output(
        *odds("brett, george", "CARLTON", "--rules", rules, "--bases", "-23", "--outs", 1)
    )
    assert text.startswith("George Brett against Steve Carlton: 1 out, on second and third")
    hundredths = [line.split()[-1] for line in text.splitlines() if line.endswith("%")]
    assert sum(int(x.rstrip("%").replace(".", "")) for x in hundredths) == 10_000
    assert "Sacrifice fly" in text


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("ramon aviles", "Ramón Avilés"),  # From the bench.
        ("schmimi01", "Mike Schmidt"),
        ("M. Schmidt", "Mike Schmidt"),
        ("mc bride", "Bake McBride"),
        ("carlton", "Steve Carlton"),  # Though there is a DH.
    ],
)
def test_names_are_matched_kindly(output, typed, name):
    found = json.loads(output(*odds(typed, "gura", "--format", "json")))
    assert found["batter"].translate(str.maketrans("óé", "oe")) == name.translate(
        str.maketrans("óé", "oe")
    )
    assert sum(found["odds"].values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (odds("brett", "carlton"), "Ken Brett"),
        (odds("schmitt", "gura"), "Did you mean Mike Schmidt"),
        (odds("schmidt", "carlton"), "same team"),
        (odds("", "gura"), "Nobody named"),
        (odds("schmidt", "gura", "--bases", "4"), "--bases '4'"),
    ],
)
def test_a_refusal_says_why(refusal, words, cause):
    assert cause in refusal(*words)


def test_a_team_of_names_is_marked_as_averages(hotstove):
    save_team(read_names("Flynn 2B\nCasey RF", "Mudville Nine", LeagueRules()))
    teams = ("--away", "mudville", "--home", "1980-PHI")
    status, out, _ = hotstove(*odds("casey", "carlton", teams=teams))
    assert status == 0
    assert "League averages stand in" in out


def test_an_imported_deck_is_known_by_its_name(output):
    rules = RULESETS["fast-action"]
    deck = rules.deck()
    save_deck(rules, Deck("Half", deck.cards[: len(deck.cards) // 2]))
    assert output(*odds("rose", "gura", "--deck", "half")) != output(*odds("rose", "gura"))


def test_play_takes_a_style(output, hotstove, tmp_path):
    output("play", *TEAMS, "--seed", 1, "--style", "Sharp,historical", "--out", "game.json")
    assert json.loads((tmp_path / "game.json").read_text())["styles"] == ["sharp", "historical"]
    assert hotstove("play", *TEAMS, "--style", "bold").status == 2
