"""A balanced schedule: who meets whom how often, in whose park, and on what days."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from math import ceil
from random import Random

from hotstove.league.plan import Fixture, SeasonClub

Pair = tuple[str, str]
_DAYS_FOR_A_GAME = 1.1
_LONGEST_STAY = 4


def balanced(
    clubs: Sequence[SeasonClub], lengths: Mapping[str, int], opening: date, interleague: int = 0
) -> tuple[Fixture, ...]:
    """A schedule. Each club gets its length, where the others' allow, and half of it at home."""
    days = _days(_visits(_meetings(clubs, lengths, interleague)))
    return tuple(
        Fixture(number, opening + timedelta(day), teams)
        for number, (day, teams) in enumerate(sorted(days), 1)
    )


def _pair(a: str, b: str) -> Pair:
    return (a, b) if a < b else (b, a)


def _meetings(
    clubs: Sequence[SeasonClub], lengths: Mapping[str, int], interleague: int
) -> Counter[Pair]:
    leagues: dict[str, list[SeasonClub]] = {}
    for club in clubs:
        leagues.setdefault(club.league, []).append(club)
    met: Counter[Pair] = Counter()
    need = dict(lengths)
    if interleague and len(leagues) == 2:
        small, large = sorted(leagues.values(), key=len)
        for n in range(interleague * len(small)):
            # Series of two, against each club of the other league in turn.
            turn, place = divmod(n // 2, len(small))
            a, b = (
                small[place].id,
                large[(place + turn * _stride(len(large), len(small))) % len(large)].id,
            )
            met[_pair(a, b)] += 1
            need[a] -= 1
            need[b] -= 1
    for members in leagues.values():
        _fill(members, lengths, need, met)
    # A club that is alone in its league, or outlasted it, finds games among others like it.
    _fill([club for club in clubs if need[club.id] > 1], lengths, need, met)
    for club in clubs:
        if need[club.id] == lengths[club.id]:
            others = (x.id for x in clubs if x is not club)
            met[_pair(club.id, min(others, key=lengths.__getitem__))] += lengths[club.id]
    return +met


def _stride(large: int, small: int) -> int:
    """A step round the larger league that spreads the games evenly over it."""
    return 1 if large == small else small - 1 if small % 2 == 0 else small


def _fill(
    clubs: Sequence[SeasonClub],
    lengths: Mapping[str, int],
    need: dict[str, int],
    met: Counter[Pair],
) -> None:
    """The neediest club takes whomever it has met least. Odd games go to division rivals."""
    division = {club.id: club.division for club in clubs}
    while len(wanting := [team for team in division if need[team] > 0]) > 1:
        a = max(wanting, key=lambda team: need[team] / lengths[team])
        b = min(
            (met[_pair(a, x)] / lengths[x], division[x] != division[a], -need[x], x)
            for x in wanting
            if x != a
        )[-1]
        met[_pair(a, b)] += 1
        need[a] -= 1
        need[b] -= 1
    for a in wanting:  # The last club takes a game from each of two who met often.
        while need[a] > 1:
            pairs = [x for x in met if met[x] and a not in x and division.keys() >= set(x)]
            if not pairs:
                break
            b, c = max(pairs, key=lambda x: 2 * met[x] - met[_pair(a, x[0])] - met[_pair(a, x[1])])
            met.update({(b, c): -1, _pair(a, b): 1, _pair(a, c): 1})
            need[a] -= 2


def _visits(met: Counter[Pair]) -> Counter[Pair]:
    """Games by visitor and host. A walk along the odd games evens them out."""
    visits: Counter[Pair] = Counter()
    odd: dict[str, list[str]] = {}
    for (a, b), games in met.items():
        visits[a, b] = visits[b, a] = games // 2
        if games % 2:
            odd.setdefault(a, []).append(b)
            odd.setdefault(b, []).append(a)
    while any(odd.values()):
        here = max(odd, key=lambda team: (len(odd[team]) % 2, len(odd[team])))
        while odd[here]:
            there = odd[here].pop()
            odd[there].remove(here)
            visits[here, there] += 1
            here = there
    return +visits


def _days(visits: Counter[Pair]) -> list[tuple[int, Pair]]:
    """Each day, the clubs that are furthest behind begin a series. None runs ahead of time."""
    random, total = Random(0), Counter[str]()
    series: dict[str, dict[str, list[tuple[Pair, int]]]] = {}
    for (a, b), games in visits.items():
        total.update({a: games, b: games})
        both = series.setdefault(a, {}).setdefault(b, [])
        series.setdefault(b, {})[a] = both
        stays = max(round(games / 3), ceil(games / _LONGEST_STAY))
        both += [((a, b), (games + n) // stays) for n in range(stays)]
        random.shuffle(both)
    span = _DAYS_FOR_A_GAME * max(total.values(), default=0)
    left, free_on, last_met = total.copy(), Counter[str](), dict[str, str]()
    stand = Counter[str]()  # Series at home, less those on the road.
    days: list[tuple[int, Pair]] = []
    day = 0

    def behind(team: str) -> float:
        """In games."""
        return left[team] - total[team] * (1 - day / span)

    while left.total():
        free = sorted((x for x in total if left[x] and free_on[x] <= day), key=behind, reverse=True)
        for a in free:
            rivals = [x for x in free if series[a].get(x) and free_on[x] <= day]
            if day < 0.85 * span and len(series[a]) > 2:
                rivals = [x for x in rivals if last_met.get(a) != x]
            if free_on[a] > day or not rivals or behind(a) < 0:
                continue
            b = max(rivals, key=lambda x: len(series[a][x]) + behind(x) / 3 + random.random())
            stay = min(series[a][b], key=lambda x: stand[x[0][1]] - stand[x[0][0]])
            series[a][b].remove(stay)
            teams, games = stay
            days += [(day + n, teams) for n in range(games)]
            last_met[a], last_met[b] = b, a
            for team, way in zip(teams, (-1, 1), strict=True):
                left[team] -= games
                free_on[team] = day + games
                stand[team] += way
        day += 1
    return days
