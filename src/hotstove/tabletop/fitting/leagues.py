"""Keeps each league's fit, which all of its teams' cards are made from."""

from collections.abc import Callable, Sequence
from typing import TypeVar
from weakref import WeakKeyDictionary

from hotstove.history.peers import peers
from hotstove.history.stats import HistoricalSeason, TeamSeason

_Fit = TypeVar("_Fit")


def once_for_each_league(
    fit: Callable[[Sequence[TeamSeason]], _Fit],
) -> Callable[[HistoricalSeason, str], _Fit]:
    """Calls `fit` with a league's clubs, and keeps its result for as long as the season lives."""
    fits: WeakKeyDictionary[HistoricalSeason, dict[str, _Fit]] = WeakKeyDictionary()

    def league_fit(season: HistoricalSeason, league: str) -> _Fit:
        leagues = fits.setdefault(season, {})
        if league not in leagues:
            leagues[league] = fit(peers(season, league))
        return leagues[league]

    return league_fit
