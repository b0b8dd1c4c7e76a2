"""Who starts on the mound."""

from collections.abc import Mapping

from hotstove.baseball.field import DH, P
from hotstove.baseball.team import LeagueRules, Lineup
from hotstove.tabletop.cards.player_cards import Profile, Role


def next_in_rotation(
    last: Lineup, real: Mapping[str, Profile], missing: Mapping[str, int], league: LeagueRules
) -> str:
    """The next in the rotation who is rested, or else a reliever, or else the least tired."""

    def starts(man: str) -> int:
        line = real[man].pitching
        return line.starts if line else 0

    may_pitch = (P, DH) if league.pitcher_as_dh else (P,)
    in_the_field = {spot.player for spot in last.order if spot.position not in may_pitch}
    staff = [x for x in real if real[x].role is not Role.FIELDER or x == last.pitcher]
    staff = sorted((x for x in staff if x not in in_the_field), key=lambda x: (-starts(x), x))
    rotation = [man for man in staff if real[man].role is Role.STARTER]
    after = rotation.index(last.pitcher) + 1 if last.pitcher in rotation else 0
    bullpen = sorted(
        (x for x in staff if x not in rotation), key=lambda x: real[x].role is Role.CLOSER
    )
    in_turn = (*rotation[after:], *rotation[:after], *bullpen)
    return min(in_turn, key=lambda man: missing.get(man, 0))
