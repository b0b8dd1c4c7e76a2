"""The type for paper: its font, and how much room a text takes in it."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0  # To align text: the share of the spare room on its left.
CAP_HEIGHT = 0.69  # Of the size.
# Qt takes only whole sizes, so every letter is set at this one and scaled.
EM = 200


@cache
def _family() -> str:
    # A PDF embeds only the regular weight of a variable font, such as the window's.
    for weight in ("SemiBold", "Regular"):
        path = files("fontpkg_fira_sans_condensed") / "files" / f"FiraSansCondensed-{weight}.ttf"
        number = QFontDatabase.addApplicationFont(str(path))
    return next(iter(QFontDatabase.applicationFontFamilies(number)), QFont().family())


def paper_font(bold: bool) -> QFont:
    """The font for paper. It is a new one each time, since threads cannot share a font."""
    font = QFont(_family())
    font.setPixelSize(EM)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Ligatures would spoil the text that is copied from a PDF, or searched for in it.
    strategy = QFont.StyleStrategy
    font.setStyleStrategy(strategy.PreferNoShaping | strategy.NoSubpixelAntialias)
    return font


@lru_cache(maxsize=2048)
def _measure(text: str, bold: bool) -> tuple[float, float, float]:
    metrics = QFontMetricsF(paper_font(bold))
    ink = metrics.tightBoundingRect(text)
    return metrics.horizontalAdvance(text) / EM, -ink.top() / EM, ink.bottom() / EM


def width_of(text: str, size: float, bold: bool = False) -> float:
    return _measure(text, bold)[0] * size


def ink_height(text: str, size: float, bold: bool = False) -> tuple[float, float]:
    """How far the ink goes above the baseline, and below it."""
    _, above, below = _measure(text, bold)
    return above * size, below * size


def printable(text: str) -> str:
    """The text on one line, with each accent joined to its letter."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(x if x.isprintable() else " " for x in unicodedata.normalize("NFC", text))


def wrapped(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    """The text in lines, broken at spaces, and inside a word only if it is longer than a line."""
    lines = [""]
    for word in text.split(" "):
        joined = f"{lines[-1]} {word}".strip(" ")
        if width_of(joined, size, bold) <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:
            if lines[-1] and width_of(lines[-1] + letter, size, bold) > width:
                lines.append("")
            lines[-1] += letter
    return lines
