"""Lines of counts, their totals for a season, and the figures that are worked out from them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import itemgetter
from typing import NamedTuple

from hotstove.baseball.field import P
from hotstove.baseball.scoring.box import total_bases
from hotstove.history.stats import PlayerSeason
from hotstove.league.results import GameResult
from hotstove.league.stats.table import Cell, CellKind, StatColumn

# The titles of the figures that have tables of leaders.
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
StatLine = defaultdict[str, int]
Man = tuple[str, str]  # A team and a player.
# The field of a real season that holds each count.
_BATTING_FIELDS = {
    **{"G": "games", "PA": "plate_appearances", "AB": "at_bats", "R": "runs", "H": "hits"},
    **{"2B": "doubles", "3B": "triples", "HR": "home_runs", "RBI": "runs_batted_in"},
    **{"BB": "walks", "IBB": "intentional_walks", "SO": "strikeouts", "HBP": "hit_by_pitch"},
    **{"SH": "sacrifice_bunts", "SF": "sacrifice_flies", "GIDP": "double_plays"},
    **{"SB": "stolen_bases", "CS": "caught_stealing"},
}
_PITCHING_FIELDS = {
    **{"P_G": "games", "GS": "starts", "CG": "complete_games", "SHO": "shutouts", "W": "wins"},
    **{"L": "losses", "SV": "saves", "P_OUTS": "outs", "P_BF": "batters_faced", "P_H": "hits"},
    **{"P_R": "runs", "P_ER": "earned_runs", "P_HR": "home_runs", "P_BB": "walks"},
    **{"P_SO": "strikeouts", "P_HBP": "hit_batters", "P_WP": "wild_pitches", "P_BK": "balks"},
}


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


def _figures(*given: Figure | str) -> dict[str, Figure]:
    """Figures by name. A word stands for a count, which is named without its P_."""
    made = (Figure(x.removeprefix("P_"), itemgetter(x)) if isinstance(x, str) else x for x in given)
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
        self._parts: list[tuple[Figure, bool]] = []  # With whether it is the real one.
        for name in names.split():
            self._parts.append((figures[name.rstrip("*")], False))
            if name.endswith("*"):
                self._parts.append((figures[name.rstrip("*")], True))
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


CATEGORIES = {x: Category(title, False, BATTING[x]) for x, title in _BATTERS.items()} | {
    x: Category(title, True, PITCHING[x], x in ("ERA", "WHIP")) for x, title in _PITCHERS.items()
}


def new_line() -> StatLine:
    return defaultdict(int)


def summed(lines: Iterable[Mapping[str, int]]) -> StatLine:
    whole = new_line()
    for line in lines:
        for stat, count in line.items():
            whole[stat] += count
    return whole


def real_line(man: PlayerSeason) -> StatLine:
    line = new_line()
    line.update({stat: getattr(man.batting, name) for stat, name in _BATTING_FIELDS.items()})
    line["E"] = sum(glove.errors for glove in man.fielding.values())
    if man.pitching:
        line.update({stat: getattr(man.pitching, name) for stat, name in _PITCHING_FIELDS.items()})
    return line


class Totals(defaultdict[Man, StatLine]):
    """Each man's season: a box score's counts, with G, games pitched (P_G), GS, CG and SHO."""

    def __init__(self, results: Iterable[GameResult] = ()) -> None:
        super().__init__(new_line)
        for result in results:
            self.add(result)

    def add(self, result: GameResult) -> None:
        for team, part, allowed in zip(result.teams, result.parts, result.runs[::-1], strict=True):
            pitchers = []
            for man, started_at, pitched, stats in part.players:
                line = self[team, man]
                line["G"] += 1
                for stat, count in stats.items():
                    line[stat] += count
                if pitched:
                    line["P_G"] += 1
                    if started_at == P:
                        line["GS"] += 1
                    pitchers.append(line)
            if len(pitchers) == 1:
                pitchers[0]["CG"] += 1
                if not allowed:
                    pitchers[0]["SHO"] += 1
