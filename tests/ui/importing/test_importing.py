"""Importing through the window."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from hotstove.files.importing.plan import run_import
from hotstove.files.teams.team_store import open_team, own_teams
from tests.files.importing.owners import BAT, BATTING, FIELDING, PITCH, PITCHING, plan_of

# Its successor is newer than the oldest Qt that we run on.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


def drop(widget, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    held = (Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier)
    QApplication.sendEvent(widget, QDragEnterEvent(QPoint(5, 5), *held))
    QApplication.sendEvent(widget, QDropEvent(QPointF(5, 5), *held))


@pytest.fixture
def saved(tmp_path):
    def save(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


def settled(qtbot, dialog):
    qtbot.waitUntil(lambda: dialog.plan is not None, timeout=30_000)
    return dialog.report.text.toPlainText()


def test_statistics_by_drop_and_paste_with_a_chosen_league(desk, qtbot, saved):
    drop(desk.launch().window, saved("1984-stoves-batting.csv", BATTING))
    dialog = desk.dialog()
    assert "The team's pitching file is missing." in settled(qtbot, dialog)
    assert not dialog.go.isEnabled()

    drop(dialog, saved("p.csv", PITCHING))
    QApplication.clipboard().setText(FIELDING.replace(",", "\t"))
    desk.click(dialog.files.paste)
    assert "Pasted text 1: fielding statistics of 3 players" in settled(qtbot, dialog)
    qtbot.waitUntil(lambda: dialog.players.card.face is not None, timeout=30_000)
    assert dialog.players.card.face.player.name in ("Léo Catcher", "Switch Short")
    assert (dialog.year.currentText(), dialog.league.currentText()) == ("1984", "NL")
    desk.press("Up", on=dialog.league)
    settled(qtbot, dialog)
    assert not own_teams()

    with qtbot.waitSignal(dialog.imported, timeout=30_000):
        desk.click(dialog.go)
    team = open_team(own_teams()[0].id)
    assert (team.name, team.league, len(team.players)) == ("1984 Stoves", "AL", 4)


def test_problems_are_shown_as_text_and_a_wrong_file_can_be_removed(desk, qtbot, saved):
    wrong = saved("wrong.csv", PITCH.replace("2-9", "<b>x</b>"))
    drop(desk.launch().window, saved("bat.csv", BAT.replace("11-14", "14-Nov")), wrong)
    dialog = desk.dialog()
    report = settled(qtbot, dialog)
    assert (
        "\nwrong.csv, row 3, column C (PB): PB must be from 2-2 to 2-12, not '<b>x</b>'" in report
    )
    assert "the date '14-Nov' is read as 11-14" in report
    assert not dialog.go.isEnabled()

    wrong.write_text(PITCH.replace("2-9", "2-99"))
    desk.activate()
    desk.activate(dialog)
    assert "not '2-99'" in settled(qtbot, dialog)

    desk.click_row(dialog.files.view, dialog.files.model.index(1, 1))
    drop(dialog, saved("pitch.csv", PITCH))
    settled(qtbot, dialog)
    assert dialog.go.isEnabled()
    desk.click(dialog.cancel)
    assert not own_teams()


def choose(box, text):
    box.setCurrentText(text)
    box.activated.emit(box.currentIndex())


@pytest.mark.parametrize(
    ("name", "encoding", "at_first", "words"),
    [
        ("Antonín Dvořák", "cp1250", "Antonín Dvoøák", "Central European (Windows)"),
        ("Félix Müller", "mac_roman", "FŽlix MŸller", "Western (Mac)"),
        ("Jan Šťastný", "cp1250", "Choose how to read the file.", "Central European (Windows)"),
    ],
)
def test_the_names_change_with_the_encoding(desk, qtbot, saved, name, encoding, at_first, words):
    cards = saved("bat.csv", "")
    cards.write_bytes(BAT.replace("Lead Off", name).encode(encoding))
    drop(desk.launch().window, cards, saved("pitch.csv", PITCH))
    settled(qtbot, dialog := desk.dialog())
    assert dialog.encoding.isVisible()
    assert dialog.encoding.names.text() == at_first
    choose(dialog.encoding.choice, words)
    settled(qtbot, dialog)
    assert dialog.encoding.names.text() == name
    with qtbot.waitSignal(dialog.imported, timeout=30_000):
        desk.click(dialog.go)
    assert open_team(own_teams()[0].id).players[0].player.name == name


def test_one_of_two_seasons_is_chosen(desk, qtbot, saved):
    batting = "Year,Name,G,AB,H,2B,3B,HR,BB\n"
    batting += "1983,Al Abel*,90,300,80,9,1,5,30\n1984,Al Abel*,50,100,20,3,0,1,9\n"
    drop(desk.launch().window, saved("bat.csv", batting), saved("pitch.csv", PITCHING))
    dialog = desk.dialog()
    assert "the seasons 1983 and 1984" in settled(qtbot, dialog)
    assert not dialog.go.isEnabled()
    choose(dialog.season, "1984")
    settled(qtbot, dialog)
    with qtbot.waitSignal(dialog.imported, timeout=30_000):
        desk.click(dialog.go)
    team = open_team(own_teams()[0].id)
    assert (team.year, team.players[0].season.batting.at_bats) == (1984, 100)


def test_a_team_that_he_has_is_updated_unless_he_ticks_replace(desk, qtbot, saved):
    run_import(plan_of(BAT, PITCH, name="Stoves"))
    drop(
        desk.launch().window,
        saved("stoves.csv", BAT.replace(",A,A,", ",B,A,")),
        saved("p.csv", PITCH),
    )
    dialog = desk.dialog()
    assert "changes the Fast Action cards of Lead Off." in settled(qtbot, dialog)
    assert dialog.go.text() == "Update"
    dialog.whole.click()
    assert "the whole team is replaced" in settled(qtbot, dialog)
    assert dialog.go.text() == "Replace"
