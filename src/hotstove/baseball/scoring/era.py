"""The scoring rules that have changed over the years."""

from typing import NamedTuple

from hotstove.baseball.record import Setup

_ALL_STARS = {"ALS", "NLS", "ASE", "ASW"}  # Retrosheet's ids: the two leagues, East and West.


class ScoringEra(NamedTuple):
    """Which of those rules a game is scored by. The defaults are today's."""

    five_inning_minimum: bool = True  # Rule 9.17(b).
    team_unearned_runs: bool = True  # Rule 9.16(i).
    save_rule: int = 1975  # The year of the rule in force, or 0 before there were saves.
    all_star: bool = False  # Rule 9.17(e): a starter may win, however short his turn.

    @classmethod
    def of(cls, setup: Setup) -> "ScoringEra":
        """A real game is scored by the rules of its day, and any other by today's."""
        digits = setup.real_game.date[:4] if setup.real_game else ""
        all_star = setup.all_star or bool(digits and {x.id for x in setup.teams} <= _ALL_STARS)
        if not (len(digits) == 4 and digits.isdecimal()):
            return cls(all_star=all_star)
        year = int(digits)
        save_rule = next((since for since in (1975, 1974, 1969) if year >= since), 0)
        return cls(year >= 1950, year >= 1969, save_rule, all_star)
