"""A season's game, played by the computer or made ready for a person."""

import dataclasses
from collections.abc import Sequence
from typing import NamedTuple

from hotstove.baseball.field import P, Side
from hotstove.baseball.lineups import check_lineup, with_pitcher
from hotstove.baseball.record import Record, Setup
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.scoring.scorer import score
from hotstove.baseball.state import GameState
from hotstove.baseball.team import LeagueRules, Lineup
from hotstove.game.autoplay import play_unwatched
from hotstove.game.equipment import Equipment
from hotstove.game.equipment import Equipment as Terms
from hotstove.game.game import Game
from hotstove.history.depth_chart import Staff
from hotstove.league.games.start import Entrant
from hotstove.league.results import GameResult, PlayerGame, ResultSource, TeamGame
from hotstove.league.usage.clubhouse import Clubhouse
from hotstove.league.usage.rest import A_START, Absences, absences_after, games_of_rest
from hotstove.tabletop.play.deck import DrawPile
from hotstove.tabletop.play.kit import Kit
from hotstove.tabletop.play.session import Session
from hotstove.tabletop.play.ways import Way
from hotstove.teams.card_set import CardSet

_DRESSED = 25


class PlayedGame(NamedTuple):
    record: Record
    box: BoxScore
    to_miss: tuple[Absences, Absences]  # By Side.


def auto_play_game(
    terms: Terms,
    clubs: tuple[Clubhouse, Clubhouse],
    league: LeagueRules,
    seed: str,
    lineups: tuple[Lineup | None, Lineup | None] = (None, None),
) -> PlayedGame:
    """The clubhouses are not changed: `Clubhouse.enter` counts the game."""
    away, home = (club.entrant(league, x) for club, x in zip(clubs, lineups, strict=True))
    teams = [
        x.card_set.team([*(spot.player for spot in x.lineup.order), x.lineup.pitcher, *x.reserves])
        for x in (away, home)
    ]
    setup = Setup((teams[0], teams[1]), (away.lineup, home.lineup), league)
    kit = Kit(
        (away.card_set.cards, home.card_set.cards),
        (away.card_set.profiles, home.card_set.profiles),
        terms.charts,
        terms.switches,
        (away.card_set.team_ratings, home.card_set.team_ratings),
        watched=False,
    )
    opening = terms.rules.opening(kit, GameState.opening(setup))
    managers = clubs[0].manager(away), clubs[1].manager(home)
    states: list[GameState] = []
    record = play_unwatched(opening, terms.deck, managers, seed, states)
    box = score(record, states, reasons=False)
    return PlayedGame(record, box, absences_after(terms.rules, kit, box, record))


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
    today = FitToday(
        source.rules,
        season,
        {man: source.cards[man] for man in fit},
        {man: (source if computer else house.source).profiles[man] for man in fit},
        source.own,
        staff,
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


def kit_of(terms: Equipment, away: CardSet, home: CardSet) -> Kit:
    ratings = away.team_ratings, home.team_ratings
    cards, real = (away.cards, home.cards), (away.profiles, home.profiles)
    return Kit(cards, real, terms.charts, terms.switches, ratings)


def begin(
    terms: Equipment, sides: Sequence[Entrant], league: LeagueRules, seed: int, way: Way
) -> Game:
    """Raises IllegalMove if a lineup cannot take the field."""
    teams = []
    for source, lineup, reserves, _ in sides:
        check_lineup(source.team(), lineup, league)
        teams.append(source.team([*(x.player for x in lineup.order), lineup.pitcher, *reserves]))
    away, home = sides
    setup = Setup((teams[0], teams[1]), (away.lineup, home.lineup), league)
    kit = kit_of(terms, away.card_set, home.card_set)
    session = Session(terms.rules, setup, kit, DrawPile(terms.deck, seed), way=way)
    return Game(session, (away.computer, home.computer))


def foreseen(game: Game, kit: Kit) -> GameResult:
    """What a game that has yet to be played will likely take out of its starters."""
    setup, parts = game.session.setup, []
    for side, lineup in zip(Side, setup.lineups, strict=True):
        stints = [PlayerGame(man, at, False, {"PA": 4}) for man, at in lineup.order if at is not P]
        stints.append(PlayerGame(lineup.pitcher, P, True, {"P_OUTS": A_START}))
        rest = games_of_rest(game.session.rules, kit, side, lineup.pitcher, A_START)
        parts.append(TeamGame(stints, Absences({lineup.pitcher: rest}, {})))
    away, home = setup.teams
    return GameResult((away.id, home.id), (0, 0), 0, False, ResultSource.PLAYED, parts.copy)
