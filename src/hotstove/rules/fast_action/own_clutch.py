"""Cards from 1988 print their own BD ranges, in place of a rating of 0 to 2."""

from functools import lru_cache

from hotstove.rules.fast_action.readings import NUMBER
from hotstove.tabletop.cards.ratings import Ratings
from hotstove.tabletop.charts.chart import Band, Column

OWN = "own"
_HITS = {"BD2B": "double to CF, runners score", "BD3B": "triple to CF", "BDHR": "home run"}


def own_ranges(ratings: Ratings) -> dict[str, str]:
    """Empty for an earlier card."""
    return {name: ratings[name] for name in _HITS if name in ratings}


def own_column(ratings: Ratings) -> Column:
    """Raises BadInput on an overlap, or a number that no card has."""
    return _column(tuple(own_ranges(ratings).items()))


@lru_cache(maxsize=256)
def _column(ranges: tuple[tuple[str, str], ...]) -> Column:
    hits = [Band(NUMBER.parse(span), _HITS[name]) for name, span in ranges]
    taken = {face for band in hits for face in band.faces}
    rest = tuple(face for face in NUMBER.faces if face not in taken)
    return Column("own-clutch", "BD", NUMBER, [*hits, Band(rest, "no play")])


def own_text(ratings: Ratings) -> str:
    """`BD 2B 11-24 3B - HR 25-28`."""
    parts = (f"{name[2:]} {span or '-'}" for name, span in own_ranges(ratings).items())
    return " ".join(["BD", *parts])
