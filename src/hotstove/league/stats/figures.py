"""The columns of batting and pitching tables, and how each is worked out from a line."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import NamedTuple

from hotstove.baseball.scoring.box import total_bases
from hotstove.league.stats.table import Cell, CellKind, StatColumn
from hotstove.league.stats.totals import StatLine


class Figure(NamedTuple):
    """A statistic, and how it is worked out from a line of counts."""

    name: str
    of: Callable[[StatLine], float | None]
    kind: CellKind = CellKind.COUNT

    @property
    def column(self) -> StatColumn:
        return StatColumn(self.name, self.kind)

    @property
    def real_column(self) -> StatColumn:
        return StatColumn(f"Real {self.name}", self.kind, real=True)


def _ratio(top: float, bottom: float) -> float | None:
    return top / bottom if bottom else None


def _on_base(x: StatLine) -> float | None:
    free = x["BB"] + x["HBP"]
    return _ratio(x["H"] + free, x["AB"] + free + x["SF"])


def _slugging(x: StatLine) -> float | None:
    return _ratio(total_bases(x), x["AB"])


def _on_base_plus_slugging(x: StatLine) -> float | None:
    return (_on_base(x) or 0) + (_slugging(x) or 0) if x["AB"] else None


def _figures(*figures: Figure | str) -> dict[str, Figure]:
    """A word is a count, named without its P_."""
    made = (
        Figure(x.removeprefix("P_"), itemgetter(x)) if isinstance(x, str) else x for x in figures
    )
    return {figure.name: figure for figure in made}


BATTING = _figures(
    *("G", "PA", "AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "SO", "SB", "CS"),
    *("HBP", "SH", "SF", "GIDP", "E"),
    Figure("AVG", lambda x: _ratio(x["H"], x["AB"]), CellKind.AVERAGE),
    Figure("OBP", _on_base, CellKind.AVERAGE),
    Figure("SLG", _slugging, CellKind.AVERAGE),
    Figure("OPS", _on_base_plus_slugging, CellKind.AVERAGE),
)
PITCHING = _figures(
    *("P_G", "GS", "CG", "SHO", "W", "L", "SV"),
    Figure("IP", itemgetter("P_OUTS"), CellKind.INNINGS),
    *("P_H", "P_R", "P_ER", "P_HR", "P_BB", "P_SO"),
    Figure("ERA", lambda x: _ratio(27 * x["P_ER"], x["P_OUTS"]), CellKind.RATE),
    Figure("WHIP", lambda x: _ratio(3 * (x["P_H"] + x["P_BB"]), x["P_OUTS"]), CellKind.RATE),
)


class FigureSet:
    """Some figures, with the real one beside each that is marked *."""

    def __init__(self, figures: dict[str, Figure], names: str) -> None:
        self._parts = [
            (figures[name.rstrip("*")], real)
            for name in names.split()
            for real in ((False, True) if name.endswith("*") else (False,))
        ]
        self.columns = tuple(x.real_column if real else x.column for x, real in self._parts)

    def cells(self, replay: StatLine, real: StatLine | None = None) -> Sequence[Cell]:
        lines = ((figure, real if is_real else replay) for figure, is_real in self._parts)
        return [None if line is None else figure.of(line) for figure, line in lines]


class Category(NamedTuple):
    """A figure that has a table of leaders."""

    title: str
    pitching: bool
    figure: Figure
    lowest: bool = False

    @property
    def is_rate(self) -> bool:
        return self.figure.kind in (CellKind.AVERAGE, CellKind.RATE)


_BATTERS = {
    **{"AVG": "Batting average", "HR": "Home runs", "RBI": "Runs batted in", "R": "Runs"},
    **{"H": "Hits", "2B": "Doubles", "3B": "Triples", "SB": "Stolen bases", "BB": "Walks"},
    **{"OBP": "On-base average", "SLG": "Slugging", "OPS": "On-base plus slugging"},
}
_PITCHERS = {
    **{"ERA": "Earned-run average", "W": "Wins", "SO": "Strikeouts", "SV": "Saves"},
    **{"IP": "Innings", "CG": "Complete games", "SHO": "Shutouts"},
    "WHIP": "Walks and hits an inning",
}
CATEGORIES = {x: Category(title, False, BATTING[x]) for x, title in _BATTERS.items()} | {
    x: Category(title, True, PITCHING[x], x in ("ERA", "WHIP")) for x, title in _PITCHERS.items()
}
