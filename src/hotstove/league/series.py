"""The next game of a series, made from a finished game alone: who rests, and who starts.

A man who sits out stays on the team, so that his cards are there for the game of his return.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from hotstove.baseball.lineups import check_lineup, with_pitcher, with_spot
from hotstove.baseball.record import Exit, Series, Setup
from hotstove.baseball.team import LeagueRules, Lineup, Spot
from hotstove.baseball.terms import DH, P, Side
from hotstove.errors import IllegalMove
from hotstove.files.house_rules import charts_for
from hotstove.history.stats import PlayerSeason, TeamListing, TeamSeason
from hotstove.league.exhibition import CardSet
from hotstove.manager.game import Game
from hotstove.tabletop.cards import Profile, Role
from hotstove.tabletop.deck import Shoe
from hotstove.tabletop.session import Session


class Club(NamedTuple):
    """One club's part in the next game."""

    lineup: Lineup
    reserves: tuple[str, ...]
    computer: bool


class FitToPlay(CardSet):
    """Those who may play the next game, with the cards that they had in the last."""

    proposed: Club

    @classmethod
    def of(cls, session: Session, side: Side, proposed: Club) -> "FitToPlay":
        team, kit = session.setup.teams[side], session.situation.kit
        fit = [x for x in team.players if x in proposed.reserves or x in proposed.lineup.players]
        real = {man: kit.profiles[side][man] for man in fit}
        men = {k: PlayerSeason(team.players[k], x.batting, x.pitching, {}) for k, x in real.items()}
        season = TeamSeason(TeamListing(team.id, 0, team.name, team.nickname, "", 0, 0, 0), men)
        made = cls(session.rules, season, {man: kit.cards[side][man] for man in fit}, real)
        made.proposed = proposed
        return made

    def usual_lineup(self, league: LeagueRules, starter: str | None = None) -> Lineup:
        lineup = self.proposed.lineup
        return with_pitcher(lineup, starter) if starter else lineup

    def usual_reserves(self, lineup: Lineup) -> tuple[str, ...]:
        return tuple(man for man in self.profiles if man not in lineup.players)


def games_to_miss(session: Session) -> tuple[dict[str, int], dict[str, int]]:
    """For each side, the men who cannot play the next game, and how many they must sit out."""
    rest = session.rules.rest(session.record, session.kit)
    series, hurt = session.setup.series, _hurt(session)
    missing: tuple[dict[str, int], dict[str, int]] = ({}, {})
    for side in Side:
        earlier = [(man, games - 1) for man, games in series.resting[side]] if series else []
        for man, games in (*earlier, *rest[side].items(), *hurt[side].items()):
            if games > missing[side].get(man, 0) and man in session.setup.teams[side].players:
                missing[side][man] = games
    return missing


def _hurt(session: Session) -> list[dict[str, int]]:
    exits = [entry for entry in session.record.entries if isinstance(entry, Exit)]
    return [{x.player: x.games for x in exits if x.side is side} for side in Side]


def wins(session: Session) -> tuple[int, int]:
    """In the series, with this game if it is over."""
    away, home = session.setup.series.wins if session.setup.series else (0, 0)
    winner = session.state.winner
    return away + (winner is Side.AWAY), home + (winner is Side.HOME)


def next_number(session: Session) -> int:
    return session.setup.series.game + 1 if session.setup.series else 2


def standing(session: Session) -> str:
    """`The Phillies lead the series 2-1.`"""
    away, home = wins(session)
    if away == home:
        return f"The series is tied {away}-{home}."
    leader = session.setup.nickname(Side(home > away))
    return f"The {leader} lead the series {max(away, home)}-{min(away, home)}."


def rest_lines(session: Session) -> list[str]:
    """For a finished game, a line for each side on when its pitchers may work again."""
    if not session.state.over:
        return []
    pitched, lines = session.rules.rest(session.record, session.kit), []
    for side, missing in zip(Side, games_to_miss(session), strict=True):
        names = session.setup.teams[side].short_names
        said = [f"{names[man]} sits out {n} game{'s' * (n > 1)}" for man, n in missing.items()]
        if ready := [names[man] for man in pitched[side] if man not in missing]:
            said.append(f"{' and '.join(ready)} may pitch the next game")
        lines += [f"{session.setup.nickname(side)}: {', '.join(said)}."] * bool(said)
    if any(session.kit.cards[side][man].average for side in Side for man in pitched[side]):
        lines.append("A pitcher with only a name rests as an average one, unless you rated him.")
    return lines


def absences(session: Session, side: Side, club: Club) -> str:
    """Who must sit out the next game, and for how long."""
    missing, starter = games_to_miss(session)[side], club.lineup.pitcher
    men = (f"{session.state.name(side, x)} ({n})" for x, n in missing.items() if x != starter)
    listed = ", ".join(men)
    said = [f"Sitting out, with the games left to miss: {listed}."] * bool(listed)
    if starter in missing:
        said.append(f"Nobody is rested, so {session.state.name(side, starter)} has to start.")
    return " ".join(said)


def proposed_club(game: Game, side: Side) -> Club:
    """The last game's opening lineup, less anyone who is hurt, behind the next rested starter."""
    session = game.session
    last, real = session.setup.lineups[side], session.kit.profiles[side]
    missing = games_to_miss(session)[side]
    hurt = _hurt(session)[side]
    starter = _next_starter(last, real, missing, session.setup.rules)
    lineup = last if starter == last.pitcher else with_pitcher(last, starter)
    for slot, (man, position) in enumerate(lineup.order, 1):
        # One who only rests his arm may still bat.
        if position is not P and hurt.get(man):
            free = [x for x in real if x not in missing and x not in lineup.players]
            if free:
                best = max(free, key=lambda x: _claim(real[x], Spot(x, position)))
                lineup = with_spot(lineup, slot, Spot(best, position))
    players = session.setup.teams[side].players
    reserves = tuple(man for man in players if man not in missing and man not in lineup.players)
    return Club(lineup, reserves, game.computer[side])


def _claim(real: Profile, spot: Spot) -> tuple[bool, int, int]:
    games = real.games.get(spot.position, 0)
    return real.role is Role.FIELDER, games, real.batting.plate_appearances


def _next_starter(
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


def next_game(game: Game, sides: Iterable[Club], swap: bool, seed: int) -> Game:
    """`sides` are by the sides of the finished game, and `swap` makes its visitors the hosts.

    Raises IllegalMove if a lineup cannot take the field, and BadInput for damaged house rules.
    """
    session, clubs = game.session, list(sides)
    if session.held or not session.state.over:
        raise IllegalMove("This game must be finished first.")
    old, kit = session.setup, session.situation.kit
    resting = []
    for team, club, missing in zip(old.teams, clubs, games_to_miss(session), strict=True):
        check_lineup(team, club.lineup, old.rules)
        left_out = (x for x in team.players if x not in (*club.lineup.players, *club.reserves))
        resting.append(tuple((dict.fromkeys(left_out, 1) | missing).items()))
    a, h = (Side.HOME, Side.AWAY) if swap else (Side.AWAY, Side.HOME)
    won = wins(session)
    series = Series(next_number(session), (won[a], won[h]), (resting[a], resting[h]))
    lineups = (clubs[a].lineup, clubs[h].lineup)
    setup = Setup((old.teams[a], old.teams[h]), lineups, old.rules, series=series)
    kit = replace(
        kit,
        cards=(kit.cards[a], kit.cards[h]),
        profiles=(kit.profiles[a], kit.profiles[h]),
        team_ratings=(kit.team_ratings[a], kit.team_ratings[h]),
        charts=charts_for(session.rules),
    )
    shoe = Shoe(session.shoe.deck, seed)
    following = Session(session.rules, setup, kit, shoe, way=session.way)
    made = Game(following, (clubs[a].computer, clubs[h].computer))
    made.styles = (game.styles[a], game.styles[h])
    return made
