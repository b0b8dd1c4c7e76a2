"""The file that is written for a name that is typed."""

import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox, QWidget

from hotstove.league.games.start import computer_game
from hotstove.printing import printer
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.desktop import add_to_menu
from tests.ui.conftest import RULES
from tests.ui.printing.test_printing import ready

KINDS = ("Web page (*.html)", "Text (*.txt)")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.fixture
def folder(tmp_path):
    (made := tmp_path / "documents").mkdir()
    return made


@pytest.fixture
def types(monkeypatch, folder):
    """Answers the save dialog as GNOME's does, with the bare name and the kind that was picked."""

    def answer(name, kind):
        monkeypatch.setattr(QFileDialog, "exec", lambda _: 1)
        monkeypatch.setattr(QFileDialog, "selectedFiles", lambda _: [str(folder / name)])
        monkeypatch.setattr(QFileDialog, "selectedNameFilter", lambda _: kind)

    return answer


@pytest.fixture
def answers(monkeypatch):
    """Has this button pressed in each question, and gives the questions."""

    def answer(words):
        def press(box):
            asked.append(box.text())
            next(x for x in box.buttons() if x.text().replace("&", "") == words).click()

        asked = []
        monkeypatch.setattr(QMessageBox, "exec", press)
        return asked

    return answer


@pytest.fixture
def parent(qtbot):
    qtbot.addWidget(widget := QWidget())
    return widget


@pytest.fixture
def finished(desk):
    return desk.launch_at(lambda session: session.state.over)


@pytest.mark.parametrize(
    ("typed", "kind", "name"),
    [
        ("box", 0, "box.html"),
        ("box", 1, "box.txt"),
        ("box.", 1, "box.txt"),
        ("St. Louis vs. Boston", 0, "St. Louis vs. Boston.html"),
        ("game.json", 1, "game.json.txt"),
        ("box.HTML", 0, "box.HTML"),
        ("box.txt", 0, "box.txt"),
    ],
)
def test_a_name_ends_in_a_kind_that_was_offered(parent, types, folder, typed, kind, name):
    types(typed, KINDS[kind])
    assert file_dialogs.where_to_save(parent, "Save", "box", *KINDS) == folder / name


@pytest.mark.parametrize(
    ("button", "name"),
    [("Keep both", "box (2).html"), ("Replace it", "box.html"), ("Cancel", None)],
)
def test_a_completed_name_that_is_taken_is_asked_about(
    parent, types, answers, folder, button, name
):
    (folder / "box.html").write_text("mine")
    types("box", KINDS[0])
    asked = answers(button)
    assert file_dialogs.where_to_save(parent, "Save", "box", *KINDS) == (name and folder / name)
    assert ["box.html" in text for text in asked] == [True]


def test_a_name_that_the_dialog_asked_about_is_not_asked_again(parent, types, answers, folder):
    (folder / "box.html").write_text("mine")
    types("box.html", KINDS[0])
    asked = answers("Cancel")
    assert file_dialogs.where_to_save(parent, "Save", "box", *KINDS) == folder / "box.html"
    assert asked == []


@pytest.mark.parametrize(
    ("there", "cause"),
    [((".~lock.kit.json#",), "open in LibreOffice"), (("schedule.json",), "belongs to the season")],
)
def test_a_file_that_must_not_be_written_is_told_of_at_once(parent, types, folder, there, cause):
    for name in ("kit.json", *there):
        (folder / name).write_text("mine")
    types("kit.json", "JSON (*.json)")
    assert file_dialogs.where_to_save(parent, "Save", "box", "JSON (*.json)") is None
    assert cause in parent.findChild(QMessageBox).text()


def test_a_web_page_and_a_picture_are_what_was_chosen(finished, types, folder, qtbot):
    types("St. Louis vs. Boston", "Web page (*.html)")
    finished.run("exports.export_box_score")
    qtbot.waitUntil(lambda: "Written" in finished.window.statusBar().currentMessage())
    types("St. Louis vs. Boston", "SVG drawing (*.svg)")
    finished.press("Ctrl+P")
    preview = ready(finished)
    finished.click(preview.picture)
    qtbot.waitUntil(lambda: "Saved as" in preview.note.text())
    assert {x.name: x.read_bytes()[:5].lower() for x in folder.iterdir()} == {
        "St. Louis vs. Boston.html": b"<!doc",
        "St. Louis vs. Boston.svg": b"<?xml",
    }


def test_a_box_score_is_not_written_over_the_open_game(finished, qtbot):
    finished.file.autosave.flush()
    before, bar = finished.path.read_bytes(), finished.window.statusBar()
    finished.run("exports.write_box_score", finished.page.controller.game, finished.path)
    qtbot.waitUntil(lambda: bool(finished.dialogs()) or "Written" in bar.currentMessage())
    assert finished.path.read_bytes() == before
    assert "is open in Hot Stove" in finished.dialog().text()


def test_a_box_score_is_of_the_game_he_asked_for(finished, folder, qtbot, monkeypatch):
    def pick(*_):
        other = computer_game(RULES, "1927-NYA", "1975-CIN", frozenset(), 1)
        finished.workspace.start_game(other)
        return folder / "box.txt"

    monkeypatch.setattr(file_dialogs, "where_to_save", pick)
    finished.run("exports.export_box_score")
    qtbot.waitUntil((folder / "box.txt").exists)
    assert "Phillies" in (folder / "box.txt").read_text(encoding="utf-8")


def test_an_export_asks_before_it_replaces_a_users_file(finished, folder, qtbot, monkeypatch):
    (folder / "TEAM1980").write_text("mine")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    finished.run("exports.export_events")
    question = finished.dialog()
    assert "TEAM1980" in question.text()
    assert [(x.name, x.read_text()) for x in folder.iterdir()] == [("TEAM1980", "mine")]
    next(x for x in question.buttons() if x.text() == "Replace it").click()
    qtbot.waitUntil(lambda: "Written" in finished.window.statusBar().currentMessage())
    assert "Phillies" in (folder / "TEAM1980").read_text()


@linux
def test_print_to_file_asks_about_a_bare_name(finished, answers, folder, qtbot, monkeypatch):
    def type_a_name():
        dialog = QApplication.activeModalWidget()
        dialog.findChild(QLineEdit, "filename").setText("card.pdf")
        dialog.accept()

    (folder / "card.pdf").write_text("mine")
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setattr(printer, "any_printer", lambda: True)
    if printer.QPrinterInfo.availablePrinterNames():
        pytest.skip("the dialog would begin on a real printer")
    answers("Keep both")
    finished.press("Ctrl+P")
    preview = ready(finished)
    QTimer.singleShot(0, type_a_name)
    preview.print.click()
    qtbot.waitUntil(preview.save.isEnabled)
    assert (folder / "card.pdf").read_bytes() == b"mine"
    assert (folder / "card (2).pdf").read_bytes().startswith(b"%PDF")


def test_print_to_file_on_windows_asks_where(finished, types, folder, qtbot, monkeypatch):
    def to_file(dialog):
        dialog.printer().setOutputFileName("FILE:")
        return 1

    monkeypatch.chdir(folder)
    monkeypatch.setattr(printer, "any_printer", lambda: True)
    monkeypatch.setattr(QPrintDialog, "exec", to_file)
    types("card", "PDF (*.pdf)")
    finished.press("Ctrl+P")
    preview = ready(finished)
    preview.print.click()
    qtbot.waitUntil(preview.save.isEnabled)
    assert [(x.name, x.read_bytes()[:4]) for x in folder.iterdir()] == [("card.pdf", b"%PDF")]


@linux
def test_an_edited_entry_in_the_applications_menu_is_kept(tmp_path):
    add_to_menu()
    add_to_menu()
    [entry] = (tmp_path / "applications").iterdir()
    entry.write_text("mine")
    add_to_menu()
    assert entry.with_name("hotstove.desktop.old").read_text() == "mine"
    assert "Exec=" in entry.read_text()
