"""An import over what the user already has."""

import pytest

from hotstove.baseball.field import Position
from hotstove.baseball.team import LeagueRules, Player, Spot
from hotstove.errors import BadInput
from hotstove.files.importing.plan import run_import
from hotstove.files.teams import team_store
from hotstove.files.teams.team_store import backups_folder, open_team, own_teams, save_team
from hotstove.tabletop.cards.own_team import OwnPlayer
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.teams.catalog import own_card_set
from hotstove.teams.team_edits import with_rating
from tests.files.importing.owners import (
    BAT,
    BATTING,
    FAST,
    FIELDING,
    PITCH,
    PITCHBAT,
    PITCHING,
    RED_BLUE,
    STATISTICS,
    cards_of,
    plan_of,
    printed,
)

GRIDS = """\
Name,Card,Pos,RUN,2,3,4,5,6,7,8,9,10,11,12
L. Off,batting,SS,5,G,HR,F,L,G,F,F,G,F,L,E
Clean Up,batting,C,2,G,2,F,L,G,F,F,G,F,L,E
Staff Ace,pitching,P,,K,,,,K,,,,,K,
Long Relief,pitching,P,,,,,,K,,,,,,
"""
MEASURE = {"year": 1984, "league": "NL"}


def keep(*files, **choices):
    run_import(plan := plan_of(*files, **choices))
    return "\n".join(plan.changes)


def mine():
    return open_team("my-mine")


def cards(rules):
    own = own_card_set(rules, mine()).cards
    return printed({man.player.last: own[man.player.id] for man in mine().players})


@pytest.mark.parametrize(
    ("first", "rules", "second"),
    [((BAT, PITCH), FAST, (GRIDS,)), ((GRIDS,), RED_BLUE, (BAT, PITCH))],
)
def test_one_games_cards_leave_the_others(first, rules, second):
    keep(*first)
    before = cards(rules)
    said = keep(*second)
    assert cards(rules) == before
    assert cards(FAST)["Ace"][1][0]["PB"] == "2-9"
    assert cards(RED_BLUE)["Off"][0][0]["RUN"] == "5"
    assert [man.player.name for man in mine().players][:2] == ["Lead Off", "Clean Up"]
    assert next(man for man in mine().players if man.player.last == "Ace").player.throws == "L"
    assert f"adds {(RED_BLUE if rules is FAST else FAST).title} cards for every man" in said


def test_all_that_the_owner_set_is_kept():
    keep(BAT, PITCH)
    team = mine()._replace(rules=LeagueRules(designated_hitter=True))
    team = team._replace(order=(Spot("clean-up", Position.CATCHER),))
    team = team.with_rating(RED_BLUE.name, "DEF", "1")
    team = team.with_man(OwnPlayer(Player("new-man", "New", "Man")))
    team = team.with_man(with_rating(team.man("staff-ace"), FAST, CardKind.PITCHING, "INJ", "7"))
    team = team.with_man(
        team.man("lead-off")._replace(drafts={"red-blue batting-card": {"2": "G"}})
    )
    save_team(team)
    said = keep(BAT, PITCH.replace("2-9", "2-8"))
    assert mine()._replace(players=()) == team._replace(players=())
    assert [man.player.id for man in mine().players] == [man.player.id for man in team.players]
    assert mine().man("lead-off").drafts == {"red-blue batting-card": {"2": "G"}}
    ratings = cards(FAST)["Ace"][1][0]
    assert (ratings["PB"], ratings["INJ"]) == ("2-8", "7")  # The sheet has no column for INJ.
    assert said.splitlines() == [
        "Mine: it changes the Fast Action cards of Staff Ace.",
        "Mine: it keeps these men, who are not in the files: New Man.",
    ]


def test_half_of_a_teams_cards_may_be_corrected():
    keep(BAT, PITCH, PITCHBAT)
    before = cards(FAST)
    keep(BAT.replace(",A,A,", ",B,A,"))
    assert cards(FAST)["Off"][0][0]["OBR"] == "B"
    assert cards(FAST)["Ace"] == before["Ace"]


def test_a_pitchers_own_batting_card_outlasts_his_pitching_card():
    keep(PITCHBAT)
    keep(BAT.replace("Lead Off", "Staff Ace"), PITCH)
    keep(PITCH.replace("2-9", "2-8"))
    assert mine().man("staff-ace").cards[FAST.name].batting.ranges.span("K") == "28-32"


def test_statistics_leave_typed_cards_and_say_so():
    keep(BAT.replace("Lead Off", "Switch Short"), PITCH)
    before = cards(FAST)
    said = keep(*STATISTICS, **MEASURE)
    assert {name: cards(FAST)[name] for name in ("Short", "Ace")} == {
        x: before[x] for x in ("Short", "Ace")
    }
    assert mine().man("switch-short").season.batting.hits == 170
    assert "keeps the Fast Action cards, whatever the statistics say, of Switch Short and" in said


def test_cards_leave_the_statistics_behind_the_other_games_cards():
    keep(*STATISTICS, **MEASURE)
    before = cards(RED_BLUE)
    keep(BAT.replace("Lead Off", "Switch Short"), PITCH)
    assert cards(RED_BLUE)["Short"] == before["Short"]
    assert (mine().year, mine().league) == (1984, "NL")


def test_cards_that_were_made_from_statistics_follow_a_correction():
    keep(*STATISTICS, PITCHBAT, **MEASURE)
    save_team(
        mine().with_man(with_rating(mine().man("acest01"), FAST, CardKind.PITCHING, "SR", "5"))
    )
    corrected = (BATTING, PITCHING.replace(",3,150,", ",3,250,"), FIELDING)
    keep(*corrected, **MEASURE)
    ace = mine().man("acest01").cards[FAST.name]
    afresh = cards_of(*corrected, name="Other", **MEASURE)["acest01"]
    assert ace.pitching.ranges.span("K") == afresh.pitching.ranges.span("K")
    assert (ace.pitching.ratings["SR"], ace.batting.ranges.span("K")) == ("5", "21-48")


def test_statistics_without_fielding_or_hands_leave_those_that_he_has():
    keep(*STATISTICS, **MEASURE)
    keep(BATTING.replace("*,", ",").replace("#", "").replace(",130,", ",131,"), PITCHING)
    catcher = mine().man("catchle01")
    assert (catcher.season.batting.hits, catcher.player.bats) == (131, "L")
    assert catcher.season.fielding[Position.CATCHER].putouts == 700
    assert (mine().year, mine().league) == (1984, "NL")


def test_the_whole_team_is_replaced_when_he_asks():
    keep(GRIDS)
    assert keep(BAT, PITCH, replace=True) == "Mine: the whole team is replaced."
    assert own_teams()[0].games == (FAST.name,)
    (backup,) = backups_folder().iterdir()
    assert team_store.restore_team(backup).players[0].cards.keys() == {RED_BLUE.name}


def test_a_team_with_none_of_the_same_men_is_not_mixed_in():
    def nine(name):
        header, card = BAT.splitlines()[:2]
        batters = [card.replace("Lead Off", f"Al {name}{letter}") for letter in "abcdefghi"]
        return "\n".join([header, *batters]), PITCH.replace(",P-", f"{name},P-")

    keep(*nine("Old"))
    assert "replaced, as the files have none of its men" in keep(*nine("New"))
    assert len(mine().players) == 11


def test_a_team_that_changed_after_the_preview_is_not_written_over():
    keep(BAT, PITCH)
    plan = plan_of(GRIDS)
    save_team(mine().with_man(OwnPlayer(Player("new-man", "New", "Man"))))
    with pytest.raises(BadInput, match="has changed since the files were read"):
        run_import(plan)
    assert mine().man("new-man")


def test_an_import_that_stops_halfway_says_what_was_kept(data_folder):
    plan = plan_of(BAT, PITCH, PITCHBAT)
    data_folder.mkdir(exist_ok=True)
    (data_folder / "teams").write_text("in the way")
    with pytest.raises(BadInput, match=r"(?s)Kept 2 batting cards.*The rest was not kept"):
        run_import(plan)


def test_pitchers_batting_cards_that_are_replaced_are_named_and_backed_up(data_folder):
    keep(PITCHBAT)
    before = (data_folder / "pitchers-batting" / "fast-action.json").read_bytes()
    assert keep(PITCHBAT) == ""
    assert (
        keep(PITCHBAT.replace('"AA"', '"BB"')) == "These pitchers' batting cards are replaced: 2."
    )
    (backup,) = (data_folder / "pitchers-batting" / "backups").iterdir()
    assert backup.read_bytes() == before
