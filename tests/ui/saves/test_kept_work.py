"""Lineups, teams and decks outlast whatever else the owner does in the window."""

import json

import pytest
from PySide6.QtWidgets import QMenu

from hotstove.baseball.field import Side
from hotstove.baseball.team import LeagueRules
from hotstove.files.charts.decks import save_deck
from hotstove.files.settings.preferences import preferences_path
from hotstove.files.teams.name_lists import read_names
from hotstove.files.teams.team_list import teams_folder
from hotstove.files.teams.team_store import delete_team, open_team, own_teams, save_team
from hotstove.tabletop.play.ways import Way
from tests.files.frozen import SAMPLES
from tests.ui.conftest import RULES
from tests.ui.teams.test_my_teams import NAMES, editor_of, ready


@pytest.fixture
def team():
    return save_team(read_names(NAMES, "Mine", LeagueRules())).id


def visitors(desk):
    return ready(desk).teams[Side.AWAY].draft


def order(desk):
    return [spot.player for spot in visitors(desk).lineup.order]


def test_a_lineup_outlasts_the_preferences(desk):
    visitors(desk.launch()).move(1, 5)
    his = order(desk)
    desk.close()
    preferences_path().unlink(missing_ok=True)
    assert order(desk.launch()) == his


def test_release_1_0s_lineup_is_on_the_page_after_the_preferences_are_gone(desk, data_folder):
    data_folder.mkdir()
    lineups = json.loads((SAMPLES / "preferences-1.json").read_bytes())["lineups"]
    lineups["2021-BOS DH"]["lineup"]["order"].reverse()  # The sample's is the usual one.
    preferences_path().write_text(json.dumps({"version": 1, "lineups": lineups}))
    desk.launch().close()
    preferences_path().unlink()
    ready(desk.launch()).load(Side.AWAY, "2021-BOS")
    assert order(desk)[:3] == ["vazquch01", "arroych01", "dalbebo01"]


def test_a_lineup_outlasts_a_new_man_and_a_new_import(desk, team):
    page = ready(desk.launch())
    page.load(Side.AWAY, team)
    visitors(desk).move(1, 5)
    his = order(desk)[:8]  # The ninth is a stand-in, as designated hitter.
    save_team(read_names(f"{NAMES}\nUnser", "Mine", LeagueRules()), replace=True)
    page.reload_own_teams()
    assert (order(desk)[:8], "unser" in visitors(desk).reserves) == (his, True)
    page.take_new_team(Side.AWAY, team)
    assert order(desk)[:8] == his


def test_the_lineup_of_his_printed_cards_is_not_replaced_by_the_built_in_teams(desk):
    page = ready(desk.launch())
    page.rules.ways.setCurrentIndex(list(Way).index(Way.CARDS))
    page.teams[0].printed.click()
    visitors(desk).move(1, 5)
    his = order(desk)
    for _ in range(2):
        ready(desk).teams[0].printed.click()
    assert order(desk) == his


def test_a_slip_on_usual_lineup_is_undone(desk):
    visitors(desk.launch()).move(1, 5)
    his = order(desk)
    visitors(desk).restore_usual()
    desk.click(ready(desk).teams[0].editor.undo)
    assert order(desk.reopen()) == his


def versions_dialog(desk):
    dialog = desk.dialog()
    desk.qtbot.waitUntil(dialog.put_back.isEnabled)
    return dialog


def test_the_team_from_before_the_edits_is_brought_back(desk, team):
    editor = editor_of(desk.launch())
    for _ in range(3):
        desk.click(editor.roster.remove)
        editor.draft.flush()
    desk.click(editor.versions)
    dialog = versions_dialog(desk)
    assert dialog.model.rowCount() == 1
    assert dialog.note.text().startswith("It still has Rose, McBride, Schmidt.")
    desk.click(dialog.put_back)
    desk.qtbot.waitUntil(lambda: bool(editor.draft.team and editor.draft.team.man("rose")))
    assert len(open_team(team).players) == 9


@pytest.mark.parametrize("damaged", [False, True])
def test_a_deleted_or_damaged_team_is_brought_back(desk, team, damaged):
    delete_team(team)
    if damaged:
        (teams_folder() / "mine.team.json").write_text("{")
    desk.launch().run("teams.show_versions")
    desk.click(versions_dialog(desk).put_back)
    desk.qtbot.waitUntil(lambda: [(x.id, x.size) for x in own_teams()] == [(team, 9)])


def test_a_removed_deck_is_brought_back(desk):
    deck = save_deck(RULES, RULES.deck()._replace(name="Dad's", cards=RULES.deck().cards[:99]))
    picker = ready(desk.launch()).rules.decks

    def pick(text):
        picker.setCurrentIndex(picker.findText(text))
        picker.activated.emit(picker.currentIndex())

    pick("Dad's (99 cards)")
    pick("Remove this deck…")
    next(x for x in desk.dialog().buttons() if x.text() == "Remove").click()
    assert picker.findText("Dad's (99 cards)") < 0
    assert picker.findText("Bring back a removed deck…") > 0
    pick("Bring back a removed deck…")
    picker._tasks.settle()  # With no screen, a menu is closed as soon as events run.
    picker.findChild(QMenu).actions()[0].trigger()
    picker.findChild(QMenu).close()
    desk.qtbot.waitUntil(lambda: picker.deck == deck)
