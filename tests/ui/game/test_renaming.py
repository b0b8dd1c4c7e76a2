import pytest
from PySide6.QtTest import QTest

from hotstove.baseball.field import Side
from hotstove.baseball.team import LeagueRules
from hotstove.files.teams.name_lists import read_names
from hotstove.files.teams.team_store import open_team, save_team

NAMES = "Rose\nMcBride\nSchmidt\nLuzinski\nMaddox\nTrillo\nBoone\nBowa\nCarlton"


@pytest.fixture
def team(desk):
    team = save_team(read_names(NAMES, "Mine", LeagueRules())).id
    desk.launch_at(lambda session: session.refusal("pitch") is None, team, "1980-PHI")
    return team


def names(players):
    return {man.name for man in players}


def test_a_stand_in_is_named_as_he_is_sent_in_and_joins_the_team_on_request(desk, team):
    desk.press("P")
    dialog = desk.dialog()
    QTest.keyClicks(dialog.name, "rose")
    dialog.accept()
    assert dialog.verdict.text() == "Rose is already on the roster."
    dialog.name.setText("del unser")
    dialog.accept()
    state = desk.reopen().session.state
    assert (state.name(Side.AWAY, state.batter), state.batter) == ("Unser", "batter-9")
    assert len(open_team(team).players) == 9
    desk.run("game_edits.offer")
    desk.click(desk.dialog().keep)
    desk.qtbot.waitUntil(lambda: "Del Unser" in names(x.player for x in open_team(team).players))
    desk.activate()
    desk.press("Ctrl+Z")
    assert desk.session.state.batter == "rose"


def test_any_man_is_renamed_later_and_the_plays_follow(desk, team):
    while not desk.page.controller.box.sides[0].total("PA"):
        desk.press("Space")
    entries = desk.session.record.entries
    desk.run("game_edits.rename")
    dialog = desk.dialog()
    dialog.whom.setCurrentText("Mine · Rose")
    dialog.name.setText(" ")
    dialog.accept()
    assert dialog.note.text() == "Type his name."
    dialog.name.setText("Smith, Lonnie")
    dialog.accept()
    assert desk.page.controller.box.sides[0].team.short_names["rose"] == "Smith"
    assert desk.reopen().session.record.entries == entries
    assert open_team(team).man("rose").player.name == "Rose"
