import pytest
from PySide6.QtTest import QTest

from hotstove.baseball.team import LeagueRules
from hotstove.baseball.terms import Side
from hotstove.files.name_lists import read_names
from hotstove.files.team_store import open_team, save_team
from hotstove.league.team_edits import remember_name
from hotstove.tabletop.cards import Role

NAMES = "Rose\nMcBride\nSchmidt\nLuzinski\nMaddox\nTrillo\nBoone\nBowa\nCarlton"


@pytest.fixture
def team(desk):
    team = save_team(read_names(NAMES, "Mine", LeagueRules())).id
    desk.launch_at(lambda session: session.refusal("pitch") is None, team, "1980-PHI")
    return team


def names(players):
    return {man.name for man in players}


def test_a_stand_in_is_named_as_he_is_sent_in_and_joins_the_team(desk, team):
    desk.press("P")
    dialog = desk.dialog()
    QTest.keyClicks(dialog.name, "rose")
    dialog.accept()
    assert dialog.verdict.text() == "Rose is already on the roster."
    dialog.name.setText("del unser")
    dialog.accept()
    state = desk.reopen().session.state
    assert (state.name(Side.AWAY, state.batter), state.batter) == ("Unser", "batter-9")
    assert "Del Unser" in names(man.player for man in open_team(team).players)
    desk.press("Ctrl+Z")
    assert desk.session.state.batter == "rose"


def test_any_man_is_renamed_later_and_the_plays_follow(desk, team):
    while not desk.page.controller.box.sides[0].total("PA"):
        desk.press("Space")
    entries = desk.session.record.entries
    desk.window.my_cards.rename()
    dialog = desk.dialog()
    dialog.whom.setCurrentText("Mine · Rose")
    dialog.name.setText(" ")
    dialog.accept()
    assert dialog.note.text() == "Type his name."
    dialog.name.setText("Smith, Lonnie")
    dialog.accept()
    assert desk.page.controller.box.sides[0].team.short_names["rose"] == "Smith"
    assert desk.reopen().session.record.entries == entries
    assert open_team(team).man("rose").player.name == "Lonnie Smith"


def test_an_old_game_does_not_rename_a_man_whom_the_owner_has_since_renamed():
    team = save_team(read_names(NAMES, "Mine", LeagueRules()))
    rose = team.man("rose").player
    remember_name(
        team.id, rose._replace(last="Batter 1"), rose._replace(last="Gross"), Role.FIELDER
    )
    assert open_team(team.id).man("rose").player == rose
