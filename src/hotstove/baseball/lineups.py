"""Which lineups and substitutions are legal, and why the others are not. Rules 5.10 and 5.11."""

from hotstove.baseball.field import DH, FIELD, Base, P, Position, Side
from hotstove.baseball.record import LineupChange, Substitution
from hotstove.baseball.state import GameState, is_playing, lineup_after
from hotstove.baseball.team import LeagueRules, Lineup, Spot, Team
from hotstove.baseball.wording import listed, number_word, ordinal
from hotstove.errors import IllegalMove


def check_lineup(team: Team, lineup: Lineup, rules: LeagueRules) -> None:
    """Raises IllegalMove unless `lineup` can take the field."""
    if len(lineup.order) != 9:
        raise IllegalMove(f"A lineup has nine batters, not {len(lineup.order)}.")
    if strangers := lineup.players.difference(team.players):
        raise IllegalMove(f"{min(strangers)} is not on the {team.nickname}.")
    names, (men, manned) = team.short_names, zip(*lineup.order, strict=True)
    if len(set(men)) < len(men):
        twice = next(man for man in men if men.count(man) > 1)
        raise IllegalMove(f"{names[twice]} is in the lineup twice.")
    for player, position in lineup.order:
        if position > DH:
            raise IllegalMove(f"{names[player]} needs a position in the field.")
    has_dh = DH in manned
    if has_dh and not rules.designated_hitter:
        raise IllegalMove("This game has no designated hitter.")
    if has_dh and P in manned:
        raise IllegalMove("The pitcher cannot bat while there is a designated hitter.")
    fielders = lineup.fielders()
    for position in FIELD:
        if position not in fielders:
            doubled = max(manned, key=manned.count)
            raise IllegalMove(f"Nobody is at {position.word}, and two men are at {doubled.word}.")

    slot = lineup.slot_of(lineup.pitcher)
    batting_as = lineup.order[slot - 1].position if slot else None
    if has_dh and batting_as and not (batting_as is DH and rules.pitcher_as_dh):
        raise IllegalMove(f"{names[lineup.pitcher]} cannot both pitch and play {batting_as.word}.")
    if not has_dh and batting_as is not P:
        raise IllegalMove(f"With no designated hitter, {names[lineup.pitcher]} must bat.")


def substitution_to(state: GameState, side: Side, lineup: Lineup) -> Substitution:
    """The changes that turn a side's lineup into this one."""
    old = state.clubs[side].lineup
    changes = [
        LineupChange(spot.player, slot, spot.position)
        for slot, (was, spot) in enumerate(zip(old.order, lineup.order, strict=True), 1)
        if spot != was
    ]
    bats = not lineup.has_dh and lineup.slot_of(lineup.pitcher) is not None
    if lineup.pitcher != old.pitcher and not bats:
        changes.insert(0, LineupChange(lineup.pitcher, 0, P))
    return Substitution(side, tuple(changes))


def pinch(state: GameState, base: Base, player: str) -> Substitution:
    """`player` bats for the batter, or runs for the man on `base`."""
    slot = state.offense.lineup.slot_of(state.man_on(base))
    assert slot is not None
    position = Position.PINCH_RUNNER if base else Position.PINCH_HITTER
    return Substitution(state.batting, (LineupChange(player, slot, position),))


def with_spot(lineup: Lineup, slot: int, spot: Spot) -> Lineup:
    """`lineup` with one place in the order changed."""
    order = (*lineup.order[: slot - 1], spot, *lineup.order[slot:])
    return Lineup(order, spot.player if spot.position is P else lineup.pitcher)


def with_pitcher(lineup: Lineup, player: str) -> Lineup:
    """`lineup` with a new pitcher, who bats where the old one did."""
    if lineup.has_dh:
        return lineup._replace(pitcher=player)
    slots = [n for n, spot in enumerate(lineup.order, 1) if spot.position is P]
    open_slots = [n for n, spot in enumerate(lineup.order, 1) if spot.position > DH]
    return with_spot(lineup, (slots or open_slots[::-1])[0], Spot(player, P))


def lifts_pitcher(state: GameState, substitution: Substitution) -> bool:
    """Whether the man now pitching for that side would pitch no more."""
    old = state.clubs[substitution.side].lineup
    new = lineup_after(old, substitution)
    gone = new.pitcher != old.pitcher or not is_playing(new, old.pitcher)
    return gone and is_playing(old, old.pitcher)


def must_leave(state: GameState, side: Side, player: str) -> bool:
    """Whether he has been hurt or ejected, and not yet replaced."""
    return any((x.side, x.player) == (side, player) for x in state.leaving)


def leavers(state: GameState) -> str:
    """The names of those who are hurt or ejected, and not yet replaced."""
    return listed([state.name(x.side, x.player) for x in state.leaving])


def pitcher_must_stay(state: GameState, side: Side) -> str | None:
    """Why a side's pitcher cannot be lifted yet, or None. Rule 5.10(f) and (g)."""
    club = state.clubs[side]
    if must_leave(state, side, club.lineup.pitcher) or club.ended_inning:
        return None
    name = state.name(side, club.lineup.pitcher)
    if state.setup.rules.three_batter_minimum and club.faced < 3:
        return (
            f"{name} must face three batters or finish the inning. "
            f"He has faced {number_word(club.faced, zero='none')}."
        )
    return f"{name} must pitch to at least one batter." if club.faced == 0 else None


def check_substitution(state: GameState, substitution: Substitution) -> None:
    """Raises IllegalMove, with the reason, unless the rules of baseball allow it now."""
    side = substitution.side
    team, club = state.setup.teams[side], state.clubs[side]
    if state.over:
        raise IllegalMove("The game is over.")
    for change in substitution.changes:
        _check_player(state, side, change)
    if len({change.slot for change in substitution.changes}) < len(substitution.changes):
        raise IllegalMove("Two men cannot take one place.")

    lineup = lineup_after(club.lineup, substitution)
    if lineup == club.lineup:
        raise IllegalMove("Nothing has changed.")
    replaced = (x.side is side and not is_playing(lineup, x.player) for x in state.leaving)
    if state.leaving and not any(replaced):
        raise IllegalMove(f"{leavers(state)} must be replaced first.")
    if side is state.batting:
        _check_at_bat(state, substitution)
    else:
        check_lineup(team, lineup, state.setup.rules)
    _check_designated_hitter(state, side, lineup)
    if (reason := pitcher_must_stay(state, side)) and lifts_pitcher(state, substitution):
        raise IllegalMove(reason)


def _check_player(state: GameState, side: Side, change: LineupChange) -> None:
    team, club = state.setup.teams[side], state.clubs[side]
    if change.player not in team.players:
        raise IllegalMove(f"{change.player} is not on the {team.nickname}.")
    name = team.short_names[change.player]
    if not (1 <= change.slot <= 9 or (change.slot == 0 and change.position is P)):
        raise IllegalMove(f"{name} needs a place in the batting order, from 1 to 9.")
    if change.player in club.used and not is_playing(club.lineup, change.player):
        raise IllegalMove(f"{name} has left the game and cannot come back.")
    if change.player not in club.used and change.player in state.resting(side):
        raise IllegalMove(f"{name} sits this game out.")
    slot = club.lineup.slot_of(change.player)
    if slot is not None and slot != change.slot:
        raise IllegalMove(f"{name} bats {ordinal(slot)} and cannot move in the batting order.")


def _check_at_bat(state: GameState, substitution: Substitution) -> None:
    side, lineup = state.batting, state.offense.lineup
    if len({change.player for change in substitution.changes}) < len(substitution.changes):
        raise IllegalMove("One man cannot take two places.")
    for player, slot, position in substitution.changes:
        replaced = lineup.order[slot - 1] if slot else Spot(lineup.pitcher, P)
        forced = must_leave(state, side, replaced.player)
        moves_over = position <= DH and position is not replaced.position
        if player == replaced.player or moves_over or (position < DH and not forced):
            raise IllegalMove("Changes in the field wait until the team takes the field.")
        on_base = replaced.player in state.runners
        if not (forced or on_base or replaced.player == state.batter):
            raise IllegalMove("Only the batter or a runner can be replaced while a team bats.")
        if position > DH and (position is Position.PINCH_RUNNER) != on_base:
            raise IllegalMove("A pinch runner replaces a runner, and a pinch hitter a batter.")
        if lineup.has_dh and player == lineup.pitcher:
            name = state.name(side, player)
            raise IllegalMove(f"{name} is the pitcher, and the designated hitter bats for him.")


def _check_designated_hitter(state: GameState, side: Side, lineup: Lineup) -> None:
    club = state.clubs[side]
    if not club.lineup.has_dh:
        if lineup.has_dh:
            raise IllegalMove("Once a team gives up the designated hitter, it is gone for good.")
        return
    was = [spot.position for spot in club.lineup.order].index(DH)
    hitter, pitcher = club.lineup.order[was].player, club.lineup.pitcher
    if lineup.has_dh:
        now = [spot.position for spot in lineup.order].index(DH)
        if now != was:
            raise IllegalMove(f"The designated hitter is locked into the {ordinal(was + 1)} spot.")
        if lineup.pitcher == lineup.order[now].player != pitcher:
            raise IllegalMove("Only the starting pitcher may also be the designated hitter.")
        if lineup.slot_of(pitcher) and not club.lineup.slot_of(pitcher):
            raise IllegalMove(
                f"{state.name(side, pitcher)} can leave the mound for another position "
                "only if the team gives up the designated hitter."
            )
    yet_to_bat = club.turns <= was and len(state.clubs[side.other].pitchers) == 1
    if lineup.order[was].player != hitter and yet_to_bat and not must_leave(state, side, hitter):
        raise IllegalMove(
            f"{state.name(side, hitter)}, the designated hitter, must bat once "
            "unless the other side changes pitchers."
        )
