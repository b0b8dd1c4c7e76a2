"""Who starts on the mound.

There are three rotations, and they differ: `drawn_starter` for a single game, `next_in_rotation`
for a series, and `Clubhouse.starter` for a season.
"""

from collections.abc import Mapping
from random import Random

from hotstove.baseball.field import DH, P
from hotstove.baseball.team import LeagueRules, Lineup
from hotstove.tabletop.cards.player_cards import Profile, Role
from hotstove.teams.card_set import CardSet


def drawn_starter(source: CardSet, random: Random) -> str:
    """A man of the rotation, drawn by his share of the real starts."""
    rotation = source.staff.rotation
    return random.choices(rotation, [1 + _starts(source.profiles[man]) for man in rotation])[0]


def next_in_rotation(
    last: Lineup, real: Mapping[str, Profile], missing: Mapping[str, int], league: LeagueRules
) -> str:
    """The next in the rotation who is rested, or else a reliever, or else the least tired."""
    may_pitch = (P, DH) if league.pitcher_as_dh else (P,)
    in_the_field = {spot.player for spot in last.order if spot.position not in may_pitch}
    staff = [x for x in real if real[x].role is not Role.FIELDER or x == last.pitcher]
    staff = sorted(
        (x for x in staff if x not in in_the_field), key=lambda x: (-_starts(real[x]), x)
    )
    rotation = [man for man in staff if real[man].role is Role.STARTER]
    after = rotation.index(last.pitcher) + 1 if last.pitcher in rotation else 0
    bullpen = sorted(
        (x for x in staff if x not in rotation), key=lambda x: real[x].role is Role.CLOSER
    )
    in_turn = (*rotation[after:], *rotation[:after], *bullpen)
    return min(in_turn, key=lambda man: missing.get(man, 0))


def _starts(real: Profile) -> int:
    return real.pitching.starts if real.pitching else 0
