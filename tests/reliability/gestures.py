"""What the monkey's hands can do. Keys go where the focus is, and clicks where the mouse is."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenuBar,
    QScrollBar,
    QTabBar,
    QWidget,
)

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
_KEYS = """Space Space Space Return Return Tab Tab Shift+Tab Up Down Down Left Right Home End PgUp
    PgDown Backspace Del F2 Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+A Ctrl+C Ctrl+V Ctrl+Up Ctrl+Down Alt+Up
    Alt+Down Shift+Down Menu"""
_PLAYS = "K W S7 S8 D9 T8 HR 63 43 8 F9 643 E6 HP FC6 SB2 CS2 WP PB BK IW SH SF 1B 2B 3B BB G6"
_FIGURES = "7 8 2 12 11 23 45 67 88 00 99 34 56 0 -1 1e9 11-88 6.2 +12 1927 1980 A B C yes no"
KEYS, PLAYS = _KEYS.split(), _PLAYS.split()
LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789012345678912345+-/.?,;=*"
WORDS = (
    *PLAYS,
    *_FIGURES.split(),
    *("S7 2-H", "63 1-2", "ph ", "Brett", "Yankees", "O'Neil", "<b>A&B</b>", "=1+1", "../x", " "),
    *("Peña", "²", "٣", "山田", "%s {0}", "9" * 30, "long " * 30),
)


def focus_in(top):
    focus = QApplication.focusWidget()
    return focus if focus and focus.window() is top else top.focusWidget() or top


def press(top, key):
    both = QKeySequence(key)[0]
    QTest.keyClick(focus_in(top), both.key(), both.keyboardModifiers())


def type_letter(top, letter):
    QTest.sendKeyEvent(
        QTest.KeyAction.Click, focus_in(top), Qt.Key(ord(letter.upper())), letter, PLAIN
    )


def pick_widget(top, rng):
    """Mostly one that is made to be clicked."""
    widgets = [
        x
        for x in top.findChildren(QWidget)
        if x.isVisible() and x.isEnabled() and x.window() is top and not isinstance(x, QMenuBar)
    ]
    return rng.choices(widgets, list(map(_appeal, widgets)))[0] if widgets else top


def _appeal(widget):
    if isinstance(widget, QAbstractButton):
        return 2 if widget.text().replace("&", "") in ("Cancel", "Close", "Done") else 10
    if isinstance(widget, QComboBox | QTabBar | QLineEdit):
        return 8
    if isinstance(widget.parent(), QAbstractItemView) and not isinstance(widget, QScrollBar):
        return 10
    return 0.3 if isinstance(widget, QLabel) or widget.layout() else 3


def spot(widget, rng):
    """The widget that is uppermost at some point of this one, and that point."""
    point = QPoint(*(1 + rng.randrange(max(x - 2, 1)) for x in widget.size().toTuple()))
    if isinstance(widget, QAbstractButton):
        point = QPoint(min(8, point.x()), widget.height() // 2)
    child = widget.childAt(point)
    return (child, child.mapFrom(widget, point)) if child else (widget, point)


def click(widget, point):
    QTest.mouseClick(widget, LEFT, pos=point)


def double_click(widget, point):
    QTest.mouseDClick(widget, LEFT, pos=point)


def right_click(widget, point):
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, widget.mapToGlobal(point))
    QApplication.sendEvent(widget, event)


def drag(widget, start, rng):
    end = QPoint(*(rng.randrange(-20, x + 20) for x in widget.size().toTuple()))
    QTest.mousePress(widget, LEFT, pos=start)
    QTest.mouseMove(widget, end)
    QTest.mouseRelease(widget, LEFT, pos=end)


def wheel(widget, point, rng):
    here, turn = QPointF(point), QPoint(0, rng.choice((-360, -120, 120)))
    held = rng.choice((PLAIN, PLAIN, Qt.KeyboardModifier.ControlModifier))
    none, phase = Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(here, widget.mapToGlobal(here), QPoint(), turn, none, held, phase, False)
    QApplication.sendEvent(widget, event)
