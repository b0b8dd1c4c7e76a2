"""The one line into which an owner types: a number, a result, a rating or a whole play."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit

from hotstove.errors import IllegalMove
from hotstove.game.scorekeeping import EntryPreview, pitchers_of, preview_entry
from hotstove.notation.event_syntax import LONGEST_EVENT
from hotstove.tabletop.play.questions import AskRating
from hotstove.tabletop.play.typed_answers import TypedQuestion, is_finished, objection
from hotstove.ui.common.widgets import set_font
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import set_style
from hotstove.ui.workspace.controller import GameController

Key = Qt.Key
# With nothing typed these keep their usual jobs. No number or result begins with one.
_WHEN_EMPTY = (Key.Key_Space, Key.Key_Left, Key.Key_Right, Key.Key_X, Key.Key_V, Key.Key_M)
_EDITING = (Key.Key_A, Key.Key_C, Key.Key_V, Key.Key_X, Key.Key_Z)
_SHEET = "QLineEdit {{ border: 2px solid {}; border-radius: 8px; padding: 6px 8px; }}"


class EntryLine(QLineEdit):
    """Signal: judged, when the text has changed, and with it what there is to say."""

    judged = Signal()

    def __init__(self, controller: GameController) -> None:
        super().__init__()
        self._controller = controller
        self._question: TypedQuestion | None = None
        self.foreseen: EntryPreview | None = None
        self.remark, self.refused = "", False
        self.setAccessibleName("Your entry")
        self.setMaxLength(LONGEST_EVENT)
        self.setFont(style.font(17, True))
        self._mark(refused=False)
        self.hide()
        self.textEdited.connect(self._edited)
        self.returnPressed.connect(self.submit)
        controller.stepped.connect(lambda _: self.clear())

    def ask(self, example: str, question: TypedQuestion | None) -> None:
        """With no `example` there is nothing to type."""
        if example != self.placeholderText():
            self.clear()
        self._question = question
        self.setPlaceholderText(example)
        self.setVisible(bool(example))
        self._judge()

    def put(self, text: str) -> None:
        """As if it had been typed."""
        self.setText(text)
        self._edited()

    def submit(self) -> None:
        if not (text := self.text()).strip():
            return
        self._controller.type_in(text)
        if self._controller.game.paused:
            self.clear()  # It waits its turn, and he may type the next.
        elif self.text():  # A step would have wiped it.
            self._mark(refused=True)

    def _edited(self) -> None:
        if self._question and is_finished(self._question, self.text()):
            self.submit()
        else:
            self._judge()
            self.judged.emit()

    def _judge(self) -> None:
        text, remark, self.foreseen = self.text().strip(), "", None
        if text and self._question:
            remark = objection(self._question, text) or ""
        elif text:
            session = self._controller.session
            try:
                self.foreseen = preview_entry(session.state, text, pitchers_of(session.kit))
                remark = f"Enter: {self.foreseen.summary}"
            except IllegalMove as error:
                remark = str(error)  # He may not have finished, so it is not yet a refusal.
        self.remark, self.refused = remark, bool(remark and self._question)
        self._mark(self.refused)
        set_font(self, style.font(17, True) if 0 < len(text) < 16 else style.font(14))

    def _mark(self, refused: bool) -> None:
        set_style(self, _SHEET.format("$red" if refused else "$navy"))

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if self._is_the_windows(event):
                event.ignore()
                return True
            if self.text() and self._wipes(event):
                event.accept()
                return True
        return super().event(event)

    def _is_the_windows(self, event: QKeyEvent) -> bool:
        if event.text() == "=" or event.matches(QKeySequence.StandardKey.Redo):
            return True
        control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        if control and Key.Key_A <= event.key() <= Key.Key_Z and event.key() not in _EDITING:
            return True  # Some desktops give a line of text Ctrl+E, K, U and more.
        undoes = event.matches(QKeySequence.StandardKey.Undo)
        spare = (Key.Key_Space,) if isinstance(self._question, AskRating) else _WHEN_EMPTY
        return not self.text() and (undoes or event.key() in spare)

    def _wipes(self, event: QKeyEvent) -> bool:
        return event.key() == Key.Key_Escape or event.matches(QKeySequence.StandardKey.Undo)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._wipes(event):
            self.put("")
        elif not (event.isAutoRepeat() and event.text().isprintable() and event.text()):
            super().keyPressEvent(event)  # A held key must not answer question after question.
