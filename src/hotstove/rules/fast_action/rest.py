"""How long a pitcher rests, on which the game is silent. Ruling F12."""

from bisect import bisect_left
from collections.abc import Mapping

from hotstove.tabletop.cards import Profile

# The most outs that cost no game, one, two and three. More cost four.
_OUTS = (6, 9, 12, 15)


def games_of_rest(pitcher: str, outs: int, team: Mapping[str, Profile]) -> int:
    """Never so many that he could not start as often as he really did."""
    games = bisect_left(_OUTS, outs)
    line = team[pitcher].pitching
    if not (games and line and line.starts):
        return games
    starts = sum([man.pitching.starts for man in team.values() if man.pitching])
    season = max(starts, *[man.batting.games for man in team.values()])
    # His turn came sooner than the average wait as often as it came later.
    return min(games, max(int(0.85 * season / line.starts) - 1, 0))
