"""Who starts outside a season: the pitcher, and a lineup that the owner made out earlier.

There are three rotations, and they differ: `drawn_starter` for a single game, `next_in_rotation`
for a series, and `Clubhouse.starter` for a season.
"""

from collections.abc import Mapping
from random import Random

from hotstove.baseball.field import DH, P
from hotstove.baseball.lineups import check_lineup
from hotstove.baseball.team import LeagueRules, Lineup, Spot, Team
from hotstove.errors import IllegalMove
from hotstove.files.teams import lineup_store
from hotstove.tabletop.cards.player_cards import Profile, Role
from hotstove.teams.catalog import CardSet, in_owners_order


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
    staff = sorted(set(staff) - in_the_field, key=lambda x: (-_starts(real[x]), x))
    rotation = [man for man in staff if real[man].role is Role.STARTER]
    after = rotation.index(last.pitcher) + 1 if last.pitcher in rotation else 0
    bullpen = [man for man in staff if man not in rotation]
    bullpen.sort(key=lambda man: real[man].role is Role.CLOSER)
    in_turn = (*rotation[after:], *rotation[:after], *bullpen)
    return min(in_turn, key=lambda man: missing.get(man, 0))


def _starts(real: Profile) -> int:
    return real.pitching.starts if real.pitching else 0


def lineup_for_today(
    source: CardSet, league: LeagueRules, kept: "lineup_store.SavedLineup"
) -> tuple[Lineup, tuple[str, ...]] | None:
    """A saved lineup and its reserves, fitted to the team, or None if too little of it is left.

    A man who has gone is replaced in his slot, and one who has joined the team dresses.
    """
    lineup, men = kept.lineup, source.profiles
    if sum(player in men for player in lineup.players) * 2 <= len(lineup.players):
        return None
    if not is_legal(source.team(), lineup, league):
        usual = source.usual_lineup(league, lineup.pitcher if lineup.pitcher in men else None)
        order = [Spot(player if player in men else "", at) for player, at in lineup.order]
        lineup = in_owners_order(usual, order, men)
    if not is_legal(source.team(), lineup, league):
        return None
    reserves = [*kept.reserves, *sorted(kept.lineup.players)]
    if kept.left_out is not None:
        reserves += [x for x in source.usual_reserves(lineup) if x not in kept.left_out]
    here = (x for x in reserves if x in men and x not in lineup.players)
    return lineup, tuple(dict.fromkeys(here))


def is_legal(team: Team, lineup: Lineup, league: LeagueRules) -> bool:
    try:
        check_lineup(team, lineup, league)
    except IllegalMove:
        return False
    return True
