"""What is given in a game holds for it and its series. Only the owner puts it in his team."""

import pytest
from PySide6.QtTest import QTest

from hotstove.baseball.field import Side
from hotstove.baseball.team import LeagueRules
from hotstove.files.teams.name_lists import read_names
from hotstove.files.teams.team_list import teams_folder
from hotstove.files.teams.team_store import backups_folder, open_team, save_team
from hotstove.game.commands import ChangeWay, Rate
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.cards.ratings import Rating
from hotstove.tabletop.play.ways import Way

NAMES = "Rose\nMcBride\nSchmidt\nLuzinski\nMaddox\nTrillo\nBoone\nBowa\nCarlton"
OBR = Rating(Side.AWAY, "rose", CardKind.BATTING, "OBR")


@pytest.fixture
def team(desk):
    team = save_team(read_names(NAMES, "Mine", LeagueRules())).id
    desk.launch_at(lambda session: session.refusal("pitch") is None, team, "1980-PHI")
    return team


def stored():
    return (teams_folder() / "mine.team.json").read_bytes()


def rating(desk, side=Side.AWAY):
    return desk.session.situation.kit.cards[side]["rose"].batting.ratings["OBR"]


def rate_in_the_dialog(desk, value):
    desk.click(desk.page.pitcher.ratings)
    dialog = desk.dialog()
    dialog.whose.setCurrentText("Mine · Rose")
    dialog.whose.activated.emit(dialog.whose.currentIndex())
    QTest.keyClicks(dialog.fields[OBR], value)
    return dialog


def rename(desk, name):
    desk.run("game_edits.rename")
    dialog = desk.dialog()
    dialog.whom.setCurrentText("Mine · Rose")
    dialog.name.setText(name)
    return dialog


def offer(desk):
    button = desk.feature("game_edits").button
    desk.qtbot.waitUntil(button.isVisible)
    return button


def test_a_rating_leaves_the_team_alone_and_undo_takes_it_back(desk, team):
    before, assumed = stored(), rating(desk)
    rate_in_the_dialog(desk, "a").accept()
    assert rating(desk.reopen()) == "A"
    assert stored() == before
    button = offer(desk)
    desk.press("Ctrl+Z")
    assert rating(desk) == assumed
    desk.qtbot.waitUntil(button.isHidden)


def test_a_rating_that_a_play_asks_for_leaves_the_team_alone(desk, team):
    before, controller = stored(), desk.page.controller
    controller.do(ChangeWay(Way.CARDS))
    for _ in range(5):
        if hasattr(controller.game.to_type, "rating"):
            controller.proceed()
        else:
            controller.type_in("1B8B")
    given = [x for x in desk.session.record.entries if getattr(x, "kind", "") == "rating"]
    assert any(note.side is Side.AWAY for note in given)
    desk.close()
    assert stored() == before


def test_the_series_carries_a_rating_and_a_name_and_the_team_takes_them_later(desk, team):
    before = stored()
    desk.page.controller.do(Rate(OBR, "A"))
    rename(desk, "Lonnie Smith").accept()
    desk.page.controller.game.play_out()
    desk.file.save()
    desk.reopen().press("Ctrl+G")
    desk.dialog().swap.click()
    desk.click(desk.dialog().play)
    desk.reopen()
    assert (rating(desk, Side.HOME), desk.session.state.name(Side.HOME, "rose")) == ("A", "Smith")
    assert stored() == before

    assert offer(desk).text() == "Keep 1 rating in my team…"
    desk.click(offer(desk))
    dialog = desk.dialog()
    ticks = {tick.text(): tick.isChecked() for tick in dialog.ticks}
    assert ticks == {"Lonnie Smith: his name": False, "Lonnie Smith: OBR": True}
    desk.click(dialog.keep)
    desk.qtbot.waitUntil(desk.feature("game_edits").button.isHidden)
    rose = open_team(team).man("rose")
    assert (rose.player.name, rose.cards["fast-action"].batting.ratings["OBR"]) == ("Rose", "A")
    assert [path.read_bytes() for path in backups_folder().iterdir()] == [before]


def test_the_ratings_dialog_keeps_them_for_a_new_game(desk, team):
    desk.click(rate_in_the_dialog(desk, "a").keep)
    desk.click(desk.dialog().keep)
    desk.activate()
    desk.press("Ctrl+N")
    page = desk.setup_page
    page.load(Side.AWAY, team)
    desk.qtbot.waitUntil(page.play.isEnabled)
    assert page.prepared_game().session.kit.cards[0]["rose"].batting.ratings["OBR"] == "A"


def test_a_name_goes_in_the_team_when_the_box_is_ticked(desk, team):
    dialog = rename(desk, "Lonnie Smith")
    dialog.keep.click()
    dialog.accept()
    desk.qtbot.waitUntil(lambda: open_team(team).man("rose").player.name == "Lonnie Smith")
