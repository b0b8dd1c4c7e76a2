"""Sharp's batting order."""

from collections.abc import Mapping

from hotstove.baseball.field import Position
from hotstove.baseball.team import Lineup, Spot
from hotstove.manager.calls import rough_ops
from hotstove.tabletop.cards.player_cards import Profile


def by_the_odds(lineup: Lineup, profiles: Mapping[str, Profile]) -> Lineup:
    """A lineup reordered: its three best bats go 1st, 2nd and 4th, led by the best on base."""

    def bat(spot: Spot) -> tuple[bool, float]:
        return spot.position is not Position.PITCHER, rough_ops(profiles[spot.player].batting)

    def on_base(spot: Spot) -> float:
        line = profiles[spot.player].batting
        return (line.hits + line.walks - line.home_runs) / (line.plate_appearances + 20)

    ranked = sorted(lineup.order, key=bat, reverse=True)
    leadoff = max(ranked[:3], key=on_base)
    second, fourth = (spot for spot in ranked[:3] if spot is not leadoff)
    return lineup._replace(order=(leadoff, second, ranked[3], fourth, *ranked[4:]))
