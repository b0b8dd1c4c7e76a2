"""In no page or dialog is anything clipped, overlapping, nameless or out of Tab's way."""

import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLineEdit, QPushButton, QVBoxLayout, QWidget

from hotstove.ui.common import placement
from hotstove.ui.common.layouts import OrderedDialog
from hotstove.ui.common.messages import open_dialog
from hotstove.ui.common.widgets import label, smooth_painter
from hotstove.ui.theme import style
from tests.ui.inspection import layout_faults, nameless
from tests.ui.tabbing import tab_faults


def test_every_view_is_whole_on_a_small_screen_with_the_largest_text():
    """tests/benchmarks/window/screens.py makes the same tour at other sizes."""
    command = [sys.executable, "-m", "tests.ui.tour", "1366x768", "150", "light"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr[-2000:]
    assert int(done.stdout.split()[0]) > 140  # Views.


class Sign(QWidget):
    def paintEvent(self, event):
        with smooth_painter(self) as painter:
            style.draw_text(painter, QRectF(self.rect()), "Yastrzemski", style.font(13))


def test_the_inspection_finds_each_kind_of_fault(qtbot, themed):
    window = QWidget()
    qtbot.addWidget(window)
    for part, place in (
        (label("Far too long for its room"), (0, 0, 40, 20)),
        (label("Far too long for two lines of its room", wrap=True), (200, 0, 40, 30)),
        (QPushButton("One"), (0, 40, 80, 30)),
        (QPushButton("Two"), (40, 40, 80, 30)),
        (QLineEdit(), (0, 180, 80, 40)),
        (Sign(), (0, 100, 30, 20)),
    ):
        part.setParent(window)
        part.setGeometry(*place)
    window.resize(window.screen().size().width() + 1, 200)
    window.show()
    kinds = sorted(fault.split(":")[0] for fault in layout_faults(window))
    assert kinds == ["clipped", "clipped", "cut", "cut short", "off the screen", "overlap"]
    assert [fault.split()[2] for fault in nameless(window)] == ["QLineEdit"]


@pytest.mark.parametrize("kind", [QDialog, OrderedDialog])
def test_tab_follows_the_layout_and_the_inspection_knows_when_it_does_not(qtbot, themed, kind):
    dialog = kind(None)
    qtbot.addWidget(dialog)
    first, third, second, skipped = (QPushButton(x, dialog) for x in ("1", "3", "2", "4"))
    skipped.setFocusPolicy(Qt.NoFocus)
    layout = QVBoxLayout(dialog)
    for part in (first, second, third, skipped):
        layout.addWidget(part)
    dialog.show()
    kinds = {fault.split(":")[0] for fault in tab_faults(dialog)}
    assert kinds == ({"Tab goes back", "Tab skips"} if kind is QDialog else {"Tab skips"})
    third.setFocus()
    QTest.keyClick(third, Qt.Key_Backtab)
    assert dialog.focusWidget() is (first if kind is QDialog else second)


def test_a_dialog_that_outgrows_the_screen_scrolls_and_keeps_its_buttons(
    qtbot, themed, monkeypatch
):
    monkeypatch.setattr(placement, "is_cramped", lambda _: True)
    dialog, words, close = QDialog(), label("Words"), QPushButton("Close")
    layout = QVBoxLayout(dialog)
    layout.addWidget(words)
    layout.addWidget(close)
    open_dialog(dialog)
    words.setMinimumHeight(2000)
    qtbot.waitUntil(lambda: words.height() == 2000 and not list(layout_faults(dialog)))
    assert close.visibleRegion().boundingRect() == close.rect()
    dialog.reject()
