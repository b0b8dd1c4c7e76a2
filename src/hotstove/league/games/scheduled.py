"""A season's game, played by the computer or made ready for a person."""

import dataclasses
from collections.abc import Sequence
from typing import NamedTuple

from hotstove.baseball.field import P, Side
from hotstove.baseball.lineups import with_pitcher
from hotstove.baseball.record import Record
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.scoring.scorer import score
from hotstove.baseball.state import GameState
from hotstove.baseball.team import LeagueRules, Lineup
from hotstove.game.autoplay import play_unwatched
from hotstove.game.equipment import Equipment
from hotstove.game.game import Game
from hotstove.game.seats import seats_of
from hotstove.history.depth_chart import Staff
from hotstove.league.games.start import Entrant, checked_setup, setup_of, start_game
from hotstove.league.results import GameResult, PlayerGame, ResultSource, TeamGame
from hotstove.league.usage.clubhouse import Clubhouse
from hotstove.league.usage.rest import A_START, Absences, absences_after, games_of_rest
from hotstove.tabletop.play.kit import Kit
from hotstove.tabletop.play.ways import Way
from hotstove.teams.card_set import CardSet

_DRESSED = 25


class PlayedGame(NamedTuple):
    """A game that the computer has just played, and its result as a season counts it."""

    record: Record
    box: BoxScore
    result: GameResult


def auto_play_game(
    equipment: Equipment,
    clubs: Sequence[Clubhouse],
    league: LeagueRules,
    seed: str,
    real_lineups: Sequence[Lineup | None] = (None, None),
) -> PlayedGame:
    """Plays a game unwatched. The clubhouses are not changed: `Clubhouse.enter` counts it."""
    away, home = (club.entrant(league, x) for club, x in zip(clubs, real_lineups, strict=True))
    kit = equipment.kit((away.card_set.team_cards(), home.card_set.team_cards()))
    opening = equipment.rules.opening(kit, GameState.opening(setup_of((away, home), league)))
    managers = clubs[0].manager(away), clubs[1].manager(home)
    states: list[GameState] = []
    record = play_unwatched(opening, equipment.deck, managers, seed, states)
    box = score(record, states, reasons=False)
    to_miss = absences_after(equipment.rules, kit, box, record)
    return PlayedGame(record, box, GameResult.of(box, to_miss, ResultSource.AUTO))


class FitToday(CardSet):
    """Those who may play, and the side that the computer would pick from them."""

    proposed: Entrant

    def usual_lineup(self, league: LeagueRules, starter: str | None = None) -> Lineup:
        lineup = self.proposed.lineup
        if not starter or starter == lineup.pitcher:
            return lineup
        if starter in lineup.players or (lineup.slot_of(lineup.pitcher) and lineup.has_dh):
            return super().usual_lineup(league, starter)
        return with_pitcher(lineup, starter)

    def usual_reserves(self, lineup: Lineup) -> tuple[str, ...]:
        dressed = (*self.proposed.reserves, *sorted(self.proposed.lineup.players))
        return tuple(man for man in dressed if man not in lineup.players)


def entrant(house: Clubhouse, league: LeagueRules, real: Lineup | None, computer: bool) -> Entrant:
    """A club's side for a game in the window: the computer's lineup, and all who could play."""
    proposed = house.entrant(league, real)
    source, playing = proposed.card_set, proposed.lineup.players
    fit = [
        man
        for man in source.profiles
        if man in playing
        or (man in house.present and not house.games_out(man))
        or (man in house.present and man in house.shares.hitters and not house.games_hurt(man))
    ]
    season = dataclasses.replace(source.season, players={x: source.season.players[x] for x in fit})
    staff = None
    if source.own_staff:
        rotation, bullpen = (tuple(x for x in men if x in fit) for men in source.own_staff)
        staff = Staff(rotation or (proposed.lineup.pitcher,), bullpen)
    profiles = source.profiles if computer else house.card_set.profiles
    today = FitToday(
        rules=source.rules,
        season=season,
        cards={man: source.cards[man] for man in fit},
        profiles={man: profiles[man] for man in fit},
        own=source.own,
        own_staff=staff,
    )
    today.proposed = proposed
    reserves = proposed.reserves
    if not computer:  # A person may go deeper into his staff than the computer would.
        arms = (x for x in house.shares.staff if x in fit and not house.games_out(x))
        more = [x for x in arms if x not in playing and x not in reserves]
        more.sort(key=house.shares.outs.__getitem__, reverse=True)
        reserves += tuple(more[: max(_DRESSED - len(playing) - len(reserves), 0)])
        today.proposed = proposed._replace(reserves=reserves)
    return Entrant(today, proposed.lineup, reserves, computer)


def begin(
    equipment: Equipment, sides: Sequence[Entrant], league: LeagueRules, seed: int, way: Way
) -> Game:
    """Starts a season's game. Raises IllegalMove if a lineup cannot take the field."""
    seats = seats_of([side.computer for side in sides])
    teams = [side.card_set.team_cards() for side in sides]
    setup = checked_setup(sides, league)
    return start_game(equipment, setup, teams, seats, seed, way)


def foreseen(game: Game, kit: Kit) -> GameResult:
    """What a game that has yet to be played will likely take out of its starters."""
    setup, parts = game.session.setup, []
    for side, lineup in zip(Side, setup.lineups, strict=True):
        players = [PlayerGame(man, at, False, {"PA": 4}) for man, at in lineup.order if at is not P]
        players.append(PlayerGame(lineup.pitcher, P, True, {"P_OUTS": A_START}))
        rest = games_of_rest(game.session.rules, kit, side, lineup.pitcher, A_START)
        parts.append(TeamGame(players, Absences({lineup.pitcher: rest}, {})))
    teams = setup.teams[0].id, setup.teams[1].id
    return GameResult(teams, (0, 0), 0, False, ResultSource.PLAYED, parts.copy)
