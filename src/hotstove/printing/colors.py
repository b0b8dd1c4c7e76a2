"""The colours of printed pages and cards, and how a painter is told to use others."""

from collections.abc import Mapping
from typing import NamedTuple

# Scorecards and booklets are in greys, so that a black-and-white printer loses nothing.
BLACK, DARK, GREY = "#14181f", "#4d535c", "#8a8f96"
LIGHT, TINT, WHITE = "#c6c9cd", "#eeeff0", "#ffffff"

# Cards are in colour, but no colour is the only sign of anything.
INK, MUTED, FAINT, RULE = "#1f2733", "#5a6370", "#868d98", "#ddd6c6"
NAVY, RED, BLUE, GOLD = "#16263d", "#b3282d", "#1f5ea8", "#ffd666"
AMBER, GREEN, SAND = "#9a5b00", "#b5dcae", "#efe9da"


class Palette(NamedTuple):
    """What a painter uses in place of the colours above. One that is left out stays as it is."""

    inks: Mapping[str, str]  # For text, lines and edges.
    fills: Mapping[str, str]


AS_PRINTED = Palette({}, {})
