"""The colours and the type that everything on the screen shares."""

from functools import cache, lru_cache
from importlib.resources import files

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPainter

LIGHT: dict[str, str] = {}
DARK: dict[str, str] = {}
_THEMED: dict[str, QColor] = {}


def _themed(name: str, light: str, dark: str) -> QColor:
    LIGHT[name], DARK[name], _THEMED[name] = light, dark, QColor(light)
    return _THEMED[name]


# These change in place with the theme, so whoever holds one follows it. Paper must not use them.
INK = _themed("ink", "#1f2733", "#e9ebef")
MUTED = _themed("muted", "#5a6370", "#a9b2c0")
NAVY = _themed("navy", "#16263d", "#b9cdf0")
RED = _themed("red", "#b3282d", "#ff9a94")
BLUE = _themed("blue", "#1f5ea8", "#8dbdff")
GREEN = _themed("green", "#236b38", "#86d39b")
ON_COLOR = _themed("on_color", "#ffffff", "#10161f")  # Text on any of the last four.
FAINT = _themed("faint", "#868d98", "#717c8c")  # Outlines, and what is disabled.
RULE = _themed("rule", "#ddd6c6", "#343e4d")
DESK = _themed("desk", "#f1ede4", "#12171f")
PAPER = _themed("paper", "#fffdf8", "#1c232e")
WELL = _themed("well", "#ffffff", "#262f3c")  # Fields and buttons.
PALE_GOLD = _themed("pale_gold", "#fff2c6", "#3b3624")
PALE_RED = _themed("pale_red", "#fbe3e0", "#46282b")
LIT = _themed("lit", "#ffd666", "#57430f")
FOCUS = _themed("focus", "#e0a616", "#8f5800")  # A ring on NAVY.
SIDE_COLORS = (RED, BLUE)  # A team keeps its colour all game, so that its turn is plain.

# The field and the scoreboard are the same by day and by night.
WHITE, BLACK, GOLD, BOARD = map(QColor, ("#ffffff", "#1f2733", "#ffd666", "#16263d"))
JERSEYS = (QColor(LIGHT["red"]), QColor(LIGHT["blue"]))
# Sheer, for table items, which keep a copy of their colour.
RED_WASH, GOLD_WASH = QColor(230, 70, 60, 70), QColor(255, 196, 30, 100)

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTER = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_UNCLIPPED = Qt.TextFlag.TextDontClip.value


def use_colors(colors: dict[str, str]) -> None:
    """LIGHT or DARK."""
    for name, color in _THEMED.items():
        color.setRgb(QColor(colors[name]).rgb())


def colors() -> dict[str, str]:
    return DARK if is_dark() else LIGHT


def is_dark() -> bool:
    return DESK.lightness() < INK.lightness()


@cache
def _family() -> str:
    path = files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf"
    families = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(path)))
    return families[0] if families else QFont().family()


@cache
def font(pixels: int, bold: bool = False) -> QFont:
    made = QFont(_family())
    made.setPixelSize(pixels)
    if bold:
        made.setVariableAxis(QFont.Tag("wght"), 620)  # Qt finds no bold in a variable font.
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return made


@lru_cache(maxsize=4096)
def width_of(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text)


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    face: QFont,
    color: QColor = INK,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line. If it does not fit it is set a little smaller, and then cut short."""
    text, face = _fitted(text, face, box.width())
    painter.setFont(face)
    painter.setPen(color)
    painter.drawText(box, align.value | _UNCLIPPED, text)


@lru_cache(maxsize=4096)
def _fitted(text: str, face: QFont, width: float) -> tuple[str, QFont]:
    smallest = max(face.pixelSize() - 2, 8)
    while width_of(text, face) > width and face.pixelSize() > smallest:
        face = QFont(face)
        face.setPixelSize(face.pixelSize() - 1)
    return QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, width + 1), face


def write_wrapped(
    painter: QPainter,
    box: QRectF,
    text: str,
    pixels: int,
    color: QColor = INK,
    align: Qt.AlignmentFlag = CENTER,
    bold: bool = False,
) -> None:
    """As many lines as it takes, at the largest size up to `pixels` that fits."""
    flags = int(align | Qt.TextFlag.TextWordWrap)
    for size in range(pixels, 7, -1):
        needed = QFontMetricsF(font(size, bold)).boundingRect(box, flags, text)
        if needed.height() <= box.height() + 1 and needed.width() <= box.width() + 1:
            break
    painter.setFont(font(size, bold))
    painter.setPen(color)
    painter.drawText(box, flags, text)


def rounded(
    painter: QPainter, box: QRectF, radius: float, fill: QColor | None, edge: QColor | None = None
) -> None:
    painter.setPen(edge if edge is not None else Qt.PenStyle.NoPen)
    painter.setBrush(fill if fill is not None else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
