"""What a grade of E stands for in one league, so that its fielders err as often as they did."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from hotstove.baseball.field import FIELD, Position
from hotstove.history.stats import Fielding, TeamSeason
from hotstove.rules.fast_action.making.number_fit import WORTH
from hotstove.tabletop.fitting import lines

_GRADES = WORTH["e grades"]
_FLOORS = np.array([1e-9, *((low + high) / 2 for low, high in pairwise(_GRADES[1:]))])
_SURE_CHANCES = 30  # Fewer prove nothing, so they are padded with the league's.
_BATTERS_SINGLES = 0.6  # The share of singles that come off their cards, and so are checked.
_CATCHERS_STEP = 0.010  # Most of his errors are throws on steals, which his E does not touch.
_SCALES = np.linspace(0.3, 1.5, 61)  # With more, every early fielder would be E10.


class ErrorGrades(NamedTuple):
    """A league's grades of E."""

    steps: Mapping[Position, float]  # The fielding average that one grade costs.
    shares: lines.Array  # How often a fielder who is tested on a Z has each grade.

    @classmethod
    def of(
        cls,
        teams: Sequence[TeamSeason],
        totals: Mapping[Position, Fielding],
        batting: lines.Array,
        errors: float,
    ) -> "ErrorGrades":
        """The grades whose checks give so many `errors`, with the counts of a league's `batting`.

        They start from each position's own errors. Then all are scaled together, since other
        charts give errors too, and no fielder can be worse than E10.
        """
        hits = _BATTERS_SINGLES * batting[lines.SINGLE] + batting[lines.DOUBLE : lines.HOMER].sum()
        a_grade = np.array([batting @ lines.OUTS_IN_PLAY, hits]) @ WORTH["errors"]
        gloves = [
            (at, line)
            for team in teams
            for man in team.players.values()
            for at, line in man.fielding.items()
            if at in FIELD
        ]
        places = np.array([FIELD.index(at) for at, _ in gloves], dtype=np.int64)
        chances = np.array([_chances(totals.get(at, Fielding())) for at in FIELD])
        steps = np.where(chances, a_grade / np.maximum(chances, 1), _CATCHERS_STEP)
        scaled = steps / _SCALES[:, None]
        scaled[:, FIELD.index(Position.CATCHER)] = _CATCHERS_STEP

        rates = np.array([_error_rate(line, totals[at]) for at, line in gloves])
        grades = _FLOORS.searchsorted(rates / scaled[:, places], side="right")
        costs = steps[places] * np.array([_chances(line) for _, line in gloves])
        best = np.rint(np.abs(_GRADES[grades] @ costs - errors)).argmin()

        # On a Z, outfielders are tested most.
        tests = [
            x.games * (2 if at.in_outfield else 1) if at in FIELD[2:] else 0 for at, x in gloves
        ]
        games = np.bincount(grades[best], np.array(tests, dtype=float), len(_GRADES))
        return cls(
            dict(zip(FIELD, scaled[best].tolist(), strict=True)), games / max(games.sum(), 1)
        )


def error_rating(line: Fielding, usual: Fielding, step: float) -> str:
    """A man's E. `usual` is his league's line at the position."""
    return str(_FLOORS.searchsorted(_error_rate(line, usual) / step, side="right"))


def _chances(line: Fielding) -> int:
    return line.putouts + line.assists + line.errors


def _error_rate(line: Fielding, usual: Fielding) -> float:
    padding = max(_SURE_CHANCES - _chances(line), 0)
    errors = line.errors + padding * usual.errors / max(_chances(usual), 1)
    return errors / (_chances(line) + padding)
