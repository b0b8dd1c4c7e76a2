"""The manual, in a window that can stay open beside a game."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from hotstove.baseball.wording import counted
from hotstove.ui.common.layouts import USUAL, Grow, OrderedDialog, column, row
from hotstove.ui.common.widgets import button, label, line_edit
from hotstove.ui.help.pages import anchor, manual_pages, search
from hotstove.ui.help.reader import ManualReader
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import set_style

_USUAL, _SIDE = QSize(1160, 860), 260


class Manual(OrderedDialog):
    """The list of pages, or of what a search found, beside the page that is open."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Hot Stove manual")
        self.setWindowFlags(Qt.WindowType.Window)
        self.resize(_USUAL.boundedTo(self.screen().availableSize() * 0.92))
        self._pages = manual_pages()
        self._places: list[tuple[Path, str]] = []  # One for each row of the list.
        self._visited: list[tuple[Path, int]] = []  # With how far each was scrolled.

        self.words = line_edit("Search the manual", longest=100, hint="Search the manual")
        self.words.setClearButtonEnabled(True)
        self.count = label(size=12, color=style.MUTED, wrap=True)
        self.contents = QListWidget()
        self.contents.setAccessibleName("Pages")
        self.contents.setWordWrap(True)
        self.contents.setFrameShape(QListWidget.Shape.NoFrame)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.contents.setFixedWidth(_SIDE)
        set_style(
            self.contents,
            "QListWidget { background: $desk }"
            "QListWidget::item { padding: 5px; border-bottom: 1px solid $rule }"
            "QListWidget::item:selected { background: $lit; color: $ink }",
        )
        self.reader = ManualReader()
        set_style(self.reader, "QTextBrowser { background: $paper }")
        self.back = button("&Back", self._go_back)
        foot = row(self.back, None, button("Close", self.reject))
        side = column(self.words, self.count, self.contents, foot)
        self.setLayout(row(side, Grow(self.reader), spacing=USUAL))

        self.words.textChanged.connect(self._list)
        self.contents.currentRowChanged.connect(self._picked)
        self.reader.followed.connect(self.turn_to)
        QShortcut(QKeySequence.StandardKey.Find, self, self._begin_search)
        QShortcut(QKeySequence.StandardKey.Back, self, self.back.click)
        self._list()
        self.contents.setCurrentRow(0)

    def turn_to(self, path: Path, place: str = "") -> None:
        if not path.is_file():
            return
        if self.reader.path:
            self._visited.append((self.reader.path, self.reader.verticalScrollBar().value()))
        self._open(path)
        self.reader.go_to(place)
        self.reader.light(self.words.text().split())

    def _open(self, path: Path) -> None:
        if path != self.reader.path:
            self.reader.open(path)
        self.back.setEnabled(bool(self._visited))
        self._mark_page()

    def _go_back(self) -> None:
        path, scrolled = self._visited.pop()
        self._open(path)
        self.reader.scroll_to(scrolled)

    def _picked(self, line: int) -> None:
        if line >= 0:
            self.turn_to(*self._places[line])

    def _mark_page(self) -> None:
        if not self.words.text().split():
            lines = (n for n, (path, _) in enumerate(self._places) if path == self.reader.path)
            with QSignalBlocker(self.contents):
                self.contents.setCurrentRow(next(lines, -1))

    def _list(self) -> None:
        """Lists the pages, or the sections that have the words."""
        words = self.words.text().split()
        with QSignalBlocker(self.contents):
            self.contents.clear()
        self._places = []
        if words:
            for page, heading, excerpt in search(self._pages, words):
                title = page.title if heading == page.title else f"{page.title}: {heading}"
                self._add(f"{title.upper()}\n{excerpt}", page.path, anchor(heading), 12)
        else:
            for page in self._pages:
                self._add(page.title, page.path, "", 14)
        found = len(self._places)
        told = f"Found in {counted(found, 'place')}. Enter goes to the next."
        self.count.setText(told if found else "Nothing in the manual has all those words.")
        self.count.setVisible(bool(words))
        self._mark_page()
        self.reader.light(())

    def _add(self, text: str, path: Path, place: str, size: int) -> None:
        QListWidgetItem(text, self.contents).setFont(style.font(size))
        self._places.append((path.resolve(), place))

    def _begin_search(self) -> None:
        self.words.setFocus()
        self.words.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Steps through the list, and scrolls the page, by keys that the search field passes on."""
        steps = {Qt.Key.Key_Return: 1, Qt.Key.Key_Enter: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}
        step = next((step for key, step in steps.items() if key == event.key()), 0)
        if step and self._places and self.focusWidget() is self.words:
            self.contents.setCurrentRow((self.contents.currentRow() + step) % len(self._places))
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            bar = self.reader.verticalScrollBar()
            sign = 1 if event.key() == Qt.Key.Key_PageDown else -1
            bar.setValue(bar.value() + sign * bar.pageStep())
        else:
            super().keyPressEvent(event)
