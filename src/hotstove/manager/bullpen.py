"""When to change pitchers, and whom to bring in."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random

from hotstove.baseball.field import Side
from hotstove.baseball.lineups import substitution_to, with_pitcher
from hotstove.baseball.record import Substitution
from hotstove.baseball.state import GameState
from hotstove.history.stats import Pitching
from hotstove.tabletop.cards.player_cards import Role
from hotstove.tabletop.situation import Situation

RELIEFS_IN_A_START = 3.5
_THE_PEN: tuple[Role, ...] = (Role.RELIEVER, Role.CLOSER)
_ANY_ARM = (*_THE_PEN, Role.STARTER)
_FIRST_TIME_THROUGH = 9


def _line(situation: Situation, side: Side, player: str) -> Pitching:
    return situation.kit.profiles[side][player].pitching or Pitching()


def available(situation: Situation, side: Side, *roles: Role) -> list[str]:
    """The men in these roles who are still on a side's bench."""
    profiles = situation.kit.profiles[side]
    return [player for player in situation.state.bench(side) if profiles[player].role in roles]


def relievers(situation: Situation, side: Side) -> list[str]:
    """The men who are left in a side's bullpen."""
    return available(situation, side, *_THE_PEN)


def _save_chance(situation: Situation, side: Side, from_inning: int) -> bool:
    state = situation.state
    return state.inning >= from_inning and 1 <= state.lead(side) <= 3


def reliever(
    situation: Situation, side: Side, random: Random, wanted: Mapping[str, float] | None = None
) -> str | None:
    """The closer for a save, another reliever by his real share, and then anyone at all."""
    roles = [Role.RELIEVER, Role.CLOSER, Role.STARTER, Role.FIELDER]
    if _save_chance(situation, side, situation.state.setup.rules.innings - 1):
        roles.insert(0, Role.CLOSER)
    for role in roles:
        if players := available(situation, side, role):
            shares = []
            for player in players:
                line = _line(situation, side, player)
                shares.append((1 + line.games - line.starts) * (wanted or {}).get(player, 1))
            return random.choices(players, shares)[0]
    return None


def batters_left(situation: Situation, side: Side) -> float:
    """How many more he is good for: his real outing, longer for a workhorse and when going well."""
    state = situation.state
    club = state.clubs[side]
    start, relief, finishes = _outings(situation.kit.profiles[side][club.lineup.pitcher].pitching)
    if len(club.pitchers) > 1:
        return relief + 1 - club.allowed / 2 - club.faced
    in_sight = 12 * finishes if state.inning >= state.setup.rules.innings - 1 else 0
    return start + 2 + 14 * finishes + in_sight - 1.8 * club.allowed - club.faced


@lru_cache(maxsize=2048)  # About one real season's lines.
def _outings(line: Pitching | None) -> tuple[float, float, float]:
    """The batters that he faced in a start and in a relief, and the share of starts he finished."""
    line = line or Pitching()
    reliefs = line.games - line.starts
    start = line.batters_faced / max(line.starts + reliefs / RELIEFS_IN_A_START, 1)
    finishes = line.complete_games / max(line.starts, 1)
    return max(start, 12), max(start / RELIEFS_IN_A_START, 4), finishes


def reason_for_relief(situation: Situation, leash: float) -> str | None:
    """Why the pitcher should come out, or None. `leash` gives him that many more batters."""
    state = situation.state
    side, club = state.fielding, state.defense
    if state.half_begun and not state.occupied:
        return None
    if club.faced < _FIRST_TIME_THROUGH and club.allowed < 3 and len(club.pitchers) == 1:
        return None
    worn = situation.worn(side)
    roles = _ANY_ARM if worn >= 4 else _THE_PEN
    if worn and worn >= 2 + leash / 3:
        reason = "is tiring"
    elif club.allowed >= 7:
        reason = f"has given up {club.allowed} runs"
    elif batters_left(situation, side) + leash <= 0:
        reason = "has gone about as far as he really did"
    elif not state.half_begun and _save_chance(situation, side, state.setup.rules.innings):
        line = _line(situation, side, state.pitcher)
        if len(club.pitchers) == 1 and line.complete_games > 0.15 * line.starts:
            return None
        reason, roles = "leaves the save to the closer", (Role.CLOSER,)
    else:
        return None
    if not available(situation, side, *roles):
        return None
    return f"{state.name(side, state.pitcher)} {reason}."


def relief(state: GameState, pitcher: str) -> Substitution:
    return substitution_to(state, state.fielding, with_pitcher(state.defense.lineup, pitcher))
