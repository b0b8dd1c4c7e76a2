"""A scheduled game, made ready for a person to play."""

import dataclasses
from collections.abc import Sequence

from hotstove.baseball.lineups import check_lineup, with_pitcher
from hotstove.baseball.record import Setup
from hotstove.baseball.team import LeagueRules, Lineup
from hotstove.baseball.terms import P, Side
from hotstove.history.depth_chart import Staff
from hotstove.league.card_sets import CardSet
from hotstove.league.clubhouse import Absences, Clubhouse, Stint
from hotstove.league.day import A_START, Terms, games_of_rest
from hotstove.league.exhibition import Entrant
from hotstove.league.season.results import Part, Result, Source
from hotstove.manager.game import Game
from hotstove.tabletop.deck import Shoe
from hotstove.tabletop.kit import Kit
from hotstove.tabletop.session import Session
from hotstove.tabletop.ways import Way

_DRESSED = 25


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


def kit_of(terms: Terms, away: CardSet, home: CardSet) -> Kit:
    ratings = away.team_ratings, home.team_ratings
    cards, real = (away.cards, home.cards), (away.profiles, home.profiles)
    return Kit(cards, real, terms.charts, terms.switches, ratings)


def begin(terms: Terms, sides: Sequence[Entrant], league: LeagueRules, seed: int, way: Way) -> Game:
    """Raises IllegalMove if a lineup cannot take the field."""
    teams = []
    for source, lineup, reserves, _ in sides:
        check_lineup(source.team(), lineup, league)
        teams.append(source.team([*(x.player for x in lineup.order), lineup.pitcher, *reserves]))
    away, home = sides
    setup = Setup((teams[0], teams[1]), (away.lineup, home.lineup), league)
    kit = kit_of(terms, away.card_set, home.card_set)
    session = Session(terms.rules, setup, kit, Shoe(terms.deck, seed), way=way)
    return Game(session, (away.computer, home.computer))


def foreseen(game: Game, kit: Kit) -> Result:
    """What a game that has yet to be played will likely take out of its starters."""
    setup, parts = game.session.setup, []
    for side, lineup in zip(Side, setup.lineups, strict=True):
        stints = [Stint(man, at, False, {"PA": 4}) for man, at in lineup.order if at is not P]
        stints.append(Stint(lineup.pitcher, P, True, {"P_OUTS": A_START}))
        rest = games_of_rest(game.session.rules, kit, side, lineup.pitcher, A_START)
        parts.append(Part(stints, Absences({lineup.pitcher: rest}, {})))
    away, home = setup.teams
    return Result((away.id, home.id), (0, 0), 0, False, Source.PLAYED, parts.copy)
