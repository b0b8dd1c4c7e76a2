"""When in the year each man does his work.

A shortstop who left in July played every day until then, and so his understudy, who was there all
year, did most of his playing after it. Spreading both evenly would leave each short.
"""

from collections.abc import Mapping, Sequence
from datetime import date

from hotstove.baseball.field import P
from hotstove.league.rosters import Spell, is_within
from hotstove.league.usage.shares import Shares

_ROUNDS = 8
_LEAST = 0.02
_MOST_STARTS, _MOST_RELIEFS = 0.21, 0.5  # Of the club's games, unless he really did more.


def daily_workloads(
    shares: Shares, spells: Mapping[str, Sequence[Spell]], days: Sequence[date]
) -> dict[str, list[float]]:
    """For each man and game, how many games' share of play he earns. They average one."""
    if not (spells and days):
        return {}
    turning = sorted({day for his in spells.values() for spell in his for day in spell})
    starts = [max((x for x in turning if x <= day), default=days[0]) for day in days]
    stretches = list(dict.fromkeys(starts))
    lengths = [starts.count(first) / len(days) for first in stretches]
    pace = {
        man: [float(man not in spells or is_within(x, spells[man])) for x in stretches]
        for man in shares.turns
    }
    jobs = [*shares.starts.values(), {x: y for x, y in shares.reliefs.items() if y}]
    for man in pace:
        pace[man] = _evened(pace[man], lengths, len(days))
    tops = {man: max(*his, _top(shares, man)) for man, his in pace.items()}
    for _ in range(_ROUNDS):
        wanted = {man: [0.0] * len(stretches) for man in pace}
        for job in jobs:
            whole = sum(job.values())
            supply = [sum([y * pace[x][n] for x, y in job.items()]) for n in range(len(stretches))]
            for man, share in job.items():
                pulls = zip(wanted[man], supply, strict=True)
                wanted[man] = [x + share / max(y, whole / 4) for x, y in pulls]
        for man, his in pace.items():
            if any(wanted[man]):
                pulled = [x * y for x, y in zip(his, wanted[man], strict=True)]
                pace[man] = _evened(pulled, lengths, tops[man])
    places = [stretches.index(first) for first in starts]
    return {man: [his[n] for n in places] for man, his in pace.items()}


def _top(shares: Shares, man: str) -> float:
    """The pace at which he would be playing all that he can."""
    in_the_field = sum(men.get(man, 0) for at, men in shares.starts.items() if at != P)
    pitching = shares.starts[P].get(man, 0) / _MOST_STARTS
    return 1 / max(in_the_field, pitching + shares.reliefs.get(man, 0) / _MOST_RELIEFS, 0.05)


def _evened(pace: list[float], lengths: Sequence[float], top: float) -> list[float]:
    for _ in range(3):
        mean = sum([x * y for x, y in zip(pace, lengths, strict=True)])
        pace = [x and max(_LEAST, min(x / mean, top)) for x in pace]
    mean = sum([x * y for x, y in zip(pace, lengths, strict=True)])
    return [x and x / mean for x in pace]
