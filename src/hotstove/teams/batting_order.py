"""An owner's batting order, made to fit today's pitcher and today's rules."""

from collections.abc import Mapping, Sequence

from hotstove.baseball.field import DH, P, Position
from hotstove.baseball.team import Lineup, Spot
from hotstove.tabletop.cards.player_cards import Profile, Role


def in_owners_order(usual: Lineup, order: Sequence[Spot], men: Mapping[str, Profile]) -> Lineup:
    """Whatever `order` leaves open is filled as in `usual`, or else from the bench."""
    wanted = {spot.position: spot.player for spot in usual.order}
    ninth = DH if usual.has_dh else P
    placed: dict[Position, str] = {}
    for player, position in order:
        at = ninth if position in (P, DH) else position
        if at in wanted and at not in placed:
            fits = position is at and player != usual.pitcher and player not in placed.values()
            placed[at] = player if fits else ""
    if P in wanted and order and not any(spot.position is P for spot in order):
        placed.pop(P, "")  # He bats last, and not in the designated hitter's place.
    placed |= {at: "" for at in sorted(wanted, key=lambda at: at is ninth) if at not in placed}
    if P in placed:
        placed[P] = usual.pitcher

    for at in [at for at, player in placed.items() if not player]:
        if wanted[at] not in placed.values():
            placed[at] = wanted[at]
    for at in [at for at, player in placed.items() if not player]:
        spare = [x for x in men if x not in placed.values() and x != usual.pitcher]
        placed[at] = max(spare, key=lambda x: (men[x].role is Role.FIELDER, at in men[x].games))
    return Lineup(tuple(Spot(player, at) for at, player in placed.items()), usual.pitcher)
