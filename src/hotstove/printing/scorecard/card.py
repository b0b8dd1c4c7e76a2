"""What a scorecard says, before it is laid out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hotstove.baseball.scoring.tables import BoxTable
from hotstove.printing.scorecard.book import TeamBook

MOST_COLUMNS = 12  # Of turns at bat, on one page.
SIDES = ("Visitors", "Home")
BATTING_STATS = ("AB", "R", "H", "RBI", "BB", "SO")
PITCHING_STATS = ("IP", "BF", "H", "R", "ER", "BB", "SO", "HR")


class OrderLine(NamedTuple):
    """A line of the batting order."""

    name: str
    short_name: str = ""  # For when the name is long.
    positions: str = ""
    letter: str = ""
    inning: str = ""
    counts: tuple[int, ...] = ()  # As BATTING_STATS.
    ratings: str = ""


class PanelTable(NamedTuple):
    """A table under the grid. Its first column is of names."""

    share: float  # Of the width.
    header: tuple[str, ...]  # A heading spreads over the empty ones after it.
    widths: tuple[float, ...]  # In proportion.
    rows: Sequence[tuple[str, ...]] = ()
    words: int = 1  # How many columns are of words. The rest are centred, between rules.
    keyed: Sequence[str] = ()  # Each row's key on the grid.
    row_height: float = 12  # If there is room.


class PanelNotes(NamedTuple):
    """A box of paragraphs under the grid."""

    share: float
    title: str
    paragraphs: Sequence[str] = ()


Panel = PanelTable | PanelNotes


@dataclass(frozen=True, kw_only=True)
class Scorecard:
    """What one team's scorecard says."""

    title: str  # If empty, there is a line to write it on.
    subtitle: str
    label: str  # Visitors or Home.
    innings: Sequence[int] = ()  # Of each column. With none there is no grid, only the panels.
    line_score: BoxTable
    panels: Sequence[Panel]
    footer: Sequence[str] = ()
    order: Sequence[Sequence[OrderLine]] = ((),) * 9
    book: TeamBook | None = None  # None on a card that is to be filled in by hand.
    names: Mapping[str, str] = field(default_factory=dict)  # For footnotes.
    panel_height: float = 96
