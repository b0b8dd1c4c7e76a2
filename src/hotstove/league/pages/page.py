"""A season's pages as plain data, which the window and the web site both show."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from hotstove.league.stats.table import Cell, CellKind, StatRow, StatTable

# For the lines of a graph. Neighbours differ in lightness as well as in hue.
LINE_COLORS = (
    *("#1f5ea8", "#b3282d", "#2e7d4f", "#c77700", "#6b3fa0", "#008b99"),
    *("#c2458f", "#6d4c2f", "#7a8b12", "#626b78", "#e0604a", "#16263d"),
)


class PageKind(StrEnum):
    """The kinds of page. The values name the files of the web site."""

    TODAY = "today"
    SCHEDULE = "schedule"
    STANDINGS = "standings"
    RACE = "race"
    LEADERS = "leaders"
    PLAYERS = "players"
    TEAMS = "teams"
    FEATS = "feats"
    PLAYOFFS = "playoffs"
    TRADES = "trades"
    TEAM = "team"
    PLAYER = "player"
    GAME = "game"


class Link(NamedTuple):
    """The address of a page."""

    topic: PageKind
    team: str = ""
    player: str = ""
    game: int = 0


class TableLinks(NamedTuple):
    """What a table's cells lead to."""

    teams: Mapping[str, str] = {}  # Ids, by name and by code.
    mine: frozenset[str] = frozenset()  # Their rows are lit.
    here: Link | None = None
    links: bool = True
    latest: int = 0  # The game at which a long list of games opens.
    full_names: Mapping[str, str] = {}  # Of the teams, by code.

    def link(self, table: StatTable, row: StatRow, column: int) -> Link | None:
        """Where a cell leads: a team's name to the team, and a row's first words to its subject."""
        cell = row.cells[column]
        if not (self.links and cell and isinstance(cell, str)):
            return None
        if cell in self.teams:
            found: Link | None = Link(PageKind.TEAM, self.teams[cell])
        elif row.player and table.columns[column].name == "Player":
            found = Link(PageKind.PLAYER, row.team, row.player)
        else:
            first = next(x for x in row.cells if isinstance(x, str) and x and x not in self.teams)
            leads = cell == first and is_text(table, column) and (row.game or row.player)
            found = link_of(row) if leads else None
        return None if found == self.here else found


def link_of(row: StatRow) -> Link | None:
    if row.game:
        return Link(PageKind.GAME, game=row.game)
    if row.player:
        return Link(PageKind.PLAYER, row.team, row.player)
    return Link(PageKind.TEAM, row.team) if row.team else None


def is_text(table: StatTable, column: int) -> bool:
    return table.columns[column].kind is CellKind.TEXT


def is_total(table: StatTable, row: StatRow) -> bool:
    """Whether a row is of totals, and so stays at the foot however the rest are sorted."""
    return row is table.rows[-1] and not link_of(row) and link_of(table.rows[0]) is not None


def note_of(table: StatTable) -> str:
    """The words under a table. An empty one says so, and one with no columns is only its note."""
    if table.columns and not table.rows:
        return f"Nothing yet. {table.note}".strip()
    return table.note


def sort_key(cell: Cell) -> tuple[float, str]:
    """What a cell sorts by. Among words, a streak of W10 comes after W9."""
    if isinstance(cell, str):
        return 0, re.sub(r"[0-9]+", lambda digits: digits[0].zfill(6), cell.casefold())
    return cell or 0, ""


class Contender(NamedTuple):
    """A team in a pennant race: its games over .500 before the first day, and after each."""

    name: str
    margins: Sequence[int]
    mine: bool = False


class PennantRace(NamedTuple):
    """The graph of a division's race."""

    days: Sequence[str]
    clubs: Sequence[Contender]  # The leader first.


class BracketSlot(NamedTuple):
    """One team's line in a series of the bracket."""

    name: str
    wins: int | None = None  # None while the team is not known.
    through: bool = False
    link: Link | None = None


class BracketSeries(NamedTuple):
    """One series, as a box in the bracket."""

    title: str
    slots: tuple[BracketSlot, BracketSlot]
    fed_by: tuple[int, ...] = ()  # The places in the bracket of the series whose winners meet here.


class PageSection(NamedTuple):
    """A part of a page: a tab in the window, and a heading on the web site."""

    title: str
    tables: Sequence[StatTable] = ()
    across: int = 1  # How many tables stand side by side.
    race: PennantRace | None = None
    bracket: Sequence[BracketSeries] = ()
    wide_first: bool = False  # The first table has a line to itself.
    first_column: int = 0  # So many tables are stacked on the left, and the rest on the right.
    scrolls: bool = False  # As a whole, even if it has only one table.


class PageContent(NamedTuple):
    """All that one page shows."""

    link: Link
    title: str
    sections: Sequence[PageSection]
    about: str = ""
    directory: TableLinks = TableLinks()


def race_scale(race: PennantRace) -> range:
    """The margins at which a graph rules its lines. The first and last hold every team between."""
    margins = [margin for club in race.clubs for margin in club.margins]
    low, high = min([*margins, -1]), max([*margins, 1])
    step = next((x for x in (1, 2, 5, 10, 20) if high - low <= 12 * x), 50)
    return range(low // step * step, -(-high // step) * step + 1, step)


def spread_labels(wanted: Sequence[float], gap: float, last: float) -> list[float]:
    """Places for labels, in the order given: near those wanted, `gap` apart, none past `last`."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    places, edge = list(wanted), float("-inf")
    for n in order:
        places[n] = edge = max(places[n], edge + gap)
    edge = last + gap
    for n in reversed(order):
        places[n] = edge = min(places[n], edge - gap)
    return places


def columns_of(bracket: Sequence[BracketSeries]) -> list[int]:
    """Each series' round, from 0: the one before that of the series which its winner joins."""
    before_the_final = [0] * len(bracket)
    for n in reversed(range(len(bracket))):
        for feeder in bracket[n].fed_by:
            before_the_final[feeder] = before_the_final[n] + 1
    return [max(before_the_final) - x for x in before_the_final]
