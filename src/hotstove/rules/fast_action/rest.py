"""How long a pitcher rests, on which the game is silent. Ruling F12."""

from bisect import bisect_left
from collections.abc import Mapping

from hotstove.tabletop.cards import Profile

# The most outs that cost no game, one, two and three. More cost four.
_OUTS = (6, 9, 12, 15)
_A_START = 22  # In outs.
_A_WORKHORSE = 0.8  # The share of a season that his outings and his rest would fill.


def games_of_rest(pitcher: str, outs: int, team: Mapping[str, Profile]) -> int:
    """Never so many that he could not work as much as he really did."""
    games, line = bisect_left(_OUTS, outs), team[pitcher].pitching
    if not (games and line):
        return games
    starts = sum([man.pitching.starts for man in team.values() if man.pitching])
    season = max(starts, *[man.batting.games for man in team.values()])
    reliefs, relief_outs = line.games - line.starts, line.outs - _A_START * line.starts
    taken_up = 5 * line.starts + reliefs + relief_outs / _OUTS[0]  # In games, with his rest.
    if reliefs > line.starts and taken_up > _A_WORKHORSE * season:
        games -= 1
    if not line.starts:
        return games
    # His turn came sooner than the average wait as often as it came later.
    return min(games, max(int(0.85 * season / line.starts) - 1, 0))
