"""One page of the manual, set for reading."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QRegularExpression, Qt, QUrl, Signal
from PySide6.QtGui import (
    QDesktopServices,
    QFont,
    QFontDatabase,
    QImage,
    QResizeEvent,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from hotstove.ui.help.pages import anchor
from hotstove.ui.theme import style

_SIZES = {0: 15, 1: 28, 2: 20}  # By level of heading.
_SMALL_HEADING, _IN_TABLES, _MARGIN, _LONGEST_LINE = 16, 14, 22, 820
_PROPORTIONAL = QTextBlockFormat.LineHeightTypes.ProportionalHeight.value


class ManualReader(QTextBrowser):
    """Shows one page. Signal: followed(path, anchor), for a link to a place in the manual."""

    followed = Signal(Path, str)

    def __init__(self) -> None:
        super().__init__()
        self.path: Path | None = None
        self.setAccessibleName("The page")
        self.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFont(style.font(_SIZES[0]))
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._follow)
        self.horizontalScrollBar().rangeChanged.connect(self._allow_sideways)

    def open(self, path: Path) -> None:
        self.path, text = path, path.read_text(encoding="utf-8")
        text = text.replace("```\n\n|", "```\n\n&nbsp;\n\n|")  # Or Qt puts code in the table.
        document = QTextDocument(self)
        document.setUndoRedoEnabled(False)
        document.setDefaultFont(self.font())
        document.setMarkdown(text if path.suffix == ".md" else f"```\n{text}\n```")
        document.setDocumentMargin(_MARGIN)
        document.setIndentWidth(24)
        for block in list(_blocks(document)):
            _set_block(block)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _set_table(frame)
        self._fit_pictures(document)
        self.setExtraSelections([])
        self.setDocument(document)  # It deletes the last, which was its child.

    def go_to(self, place: str) -> None:
        """Scrolls to the heading that has an anchor, or else to the top."""
        block = self._heading(place)
        self.setTextCursor(QTextCursor(block or self.document().firstBlock()))
        self.verticalScrollBar().setValue(self._top_of(block) if block else 0)

    def light(self, words: Sequence[str]) -> None:
        """Marks the words, and brings into view the first that follows the cursor."""
        marks = []
        if words:
            either = "|".join(map(QRegularExpression.escape, words))
            pattern, found = QRegularExpression(rf"(?<!\w)({either})"), QTextCursor(self.document())
            while not (found := self.document().find(pattern, found)).isNull():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = found
                mark.format.setBackground(style.LIT)
                marks.append(mark)
        self.setExtraSelections(marks)
        start = self.textCursor().position()
        first = next((x.cursor for x in marks if x.cursor.selectionStart() >= start), None)
        if first and self.cursorRect(first).bottom() > self.viewport().height() * 0.9:
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + self.cursorRect(first).top() - self.height() // 3)

    def _heading(self, place: str) -> QTextBlock | None:
        headings = (x for x in _blocks(self.document()) if x.blockFormat().headingLevel())
        return next((x for x in headings if anchor(x.text()) == place), None)

    def _top_of(self, block: QTextBlock) -> int:
        self.document().size()  # Lays out the whole page, so that the scroll bar can go that far.
        return round(self.document().documentLayout().blockBoundingRect(block).top()) - _MARGIN

    def _follow(self, link: QUrl) -> None:
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
        elif self.path:
            target = self.path.parent / link.path() if link.path() else self.path
            self.followed.emit(target.resolve(), link.fragment())

    def _allow_sideways(self, _least: int, most: int) -> None:
        """Hides the bar for a table that is a pixel too wide, which would show only margin."""
        policy = Qt.ScrollBarPolicy
        wanted = policy.ScrollBarAsNeeded if most > _MARGIN else policy.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(wanted)

    def _fit_pictures(self, document: QTextDocument) -> None:
        """Scales the pictures to the page. Qt's own shrinking would leave their text jagged."""
        ratio = self.devicePixelRatio()
        room = max(100, self.viewport().width() - 2 * _MARGIN - 2)
        for cursor, look in [x for block in _blocks(document) for x in _runs(block)]:
            if look.isImageFormat() and self.path:
                name = look.toImageFormat().name()
                image = QImage(str(self.path.parent / name))
                if not image.isNull():
                    width = round(min(room, image.width()) * ratio)
                    image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
                    image.setDevicePixelRatio(ratio)
                    document.addResource(QTextDocument.ResourceType.ImageResource, name, image)
                    document.markContentsDirty(cursor.selectionStart(), 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = max(0, self.width() - _LONGEST_LINE - 2 * _MARGIN) // 2
        self.setViewportMargins(spare, 0, spare, 0)
        super().resizeEvent(event)
        self._fit_pictures(self.document())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange and self.path:
            scrolled = self.verticalScrollBar().value()
            self.open(self.path)
            self.scroll_to(scrolled)

    def scroll_to(self, scrolled: int) -> None:
        self.document().size()
        self.verticalScrollBar().setValue(scrolled)


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _runs(block: QTextBlock) -> Iterator[tuple[QTextCursor, QTextCharFormat]]:
    for run in block.textFormats():
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + run.start)
        cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
        yield cursor, QTextCharFormat(run.format)


def _set_block(block: QTextBlock) -> None:
    shape, cursor = block.blockFormat(), QTextCursor(block)
    level, in_table = shape.headingLevel(), cursor.currentTable() is not None
    is_code = shape.hasProperty(QTextFormat.Property.BlockCodeFence)
    runs = list(_runs(block))
    if not any(look.isImageFormat() for _, look in runs):
        shape.setLineHeight(100 if is_code or in_table else 120, _PROPORTIONAL)
    if is_code:
        shape.setBackground(style.DESK)
        shape.setNonBreakableLines(False)
    if level > 1:
        shape.setTopMargin(26)
    is_last = not block.next().blockFormat().hasProperty(QTextFormat.Property.BlockCodeFence)
    if not in_table and (is_last or not is_code):
        shape.setBottomMargin(5 if block.textList() else 12)
    cursor.setBlockFormat(shape)
    size = _IN_TABLES if in_table else _SIZES.get(level, _SMALL_HEADING)
    for run, look in runs:
        bold = bool(level) or look.fontWeight() > QFont.Weight.Medium.value
        face = QFont(style.font(size, bold))
        if is_code or look.fontFixedPitch():
            face = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
            face.setPixelSize(size - 1)
        face.setItalic(look.fontItalic())
        face.setUnderline(look.isAnchor())
        look.clearProperty(QTextFormat.Property.FontSizeAdjustment)
        look.setFont(face)
        look.setForeground(style.BLUE if look.isAnchor() else style.NAVY if level else style.INK)
        run.setCharFormat(look)


def _set_table(table: QTextTable) -> None:
    shape = table.format()
    shape.setBorderCollapse(True)
    shape.setBorder(1)
    shape.setBorderBrush(style.RULE)
    shape.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    shape.setCellPadding(6)
    shape.setCellSpacing(0)
    shape.setTopMargin(10)
    shape.setBottomMargin(8)
    table.setFormat(shape)
    for place in range(table.columns()):
        cell = table.cellAt(0, place)
        look = cell.format()
        look.setBackground(style.DESK)
        cell.setFormat(look)
