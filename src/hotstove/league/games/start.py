"""The one way to start a game between two teams."""

import secrets
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hotstove.baseball.lineups import check_lineup
from hotstove.baseball.record import Setup
from hotstove.baseball.team import LeagueRules, Lineup, Team
from hotstove.game.equipment import Equipment, TeamCards
from hotstove.game.game import Game
from hotstove.game.seats import Seats, seats_of
from hotstove.league.new_plans import season_equipment
from hotstove.manager.forecaster import Forecaster
from hotstove.tabletop.play.deck import Deck, DrawPile
from hotstove.tabletop.play.kit import Kit
from hotstove.tabletop.play.session import Session
from hotstove.tabletop.play.ways import Way
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams.card_set import CardSet


class Entrant(NamedTuple):
    """One side of a game that is about to start."""

    card_set: CardSet
    lineup: Lineup
    reserves: tuple[str, ...]
    computer: bool = False

    @classmethod
    def usual(
        cls,
        source: CardSet,
        league: LeagueRules,
        starter: str | None = None,
        computer: bool = False,
    ) -> "Entrant":
        """A team's usual lineup and reserves, behind `starter` or else its ace."""
        lineup = source.usual_lineup(league, starter)
        return cls(source, lineup, source.usual_reserves(lineup), computer)

    def team(self) -> Team:
        """The men who dress."""
        batters = [spot.player for spot in self.lineup.order]
        return self.card_set.team([*batters, self.lineup.pitcher, *self.reserves])


def new_seed() -> int:
    """A seed for a game or a season that the user has not given one."""
    return secrets.randbelow(1_000_000_000)


def setup_of(sides: Sequence[Entrant], league: LeagueRules) -> Setup:
    """The setup of a game between two sides, whose lineups are taken on trust."""
    away, home = sides
    return Setup((away.team(), home.team()), (away.lineup, home.lineup), league)


def checked_setup(sides: Sequence[Entrant], league: LeagueRules) -> Setup:
    """As `setup_of`, but raises IllegalMove if a lineup cannot take the field."""
    for side in sides:
        check_lineup(side.card_set.team(), side.lineup, league)
    return setup_of(sides, league)


def start_game(
    equipment: Equipment,
    setup: Setup,
    teams: Sequence[TeamCards],
    seats: Seats,
    seed: int,
    way: Way = Way.APP,
) -> Game:
    """A game before its first pitch. Exhibitions, series and seasons all begin theirs here."""
    pile = DrawPile(equipment.deck, seed)
    game = Game(Session(equipment.rules, setup, equipment.kit(teams), pile, way=way), seats)
    game.sharp = Forecaster()
    return game


def kit_for(
    rules: Ruleset, setup: Setup, sources: tuple[CardSet, CardSet], switches: frozenset[str]
) -> Kit:
    """Today's charts, and the cards of the men who are dressed."""
    return season_equipment(rules, switches).kit(dressed_cards(setup, sources))


def dressed_cards(setup: Setup, sources: Iterable[CardSet]) -> list[TeamCards]:
    """Each side's cards, for only the men who are on its team in this game."""
    return [x.team_cards(team.players) for x, team in zip(sources, setup.teams, strict=True)]


def new_game(
    rules: Ruleset,
    sides: tuple[Entrant, Entrant],
    league: LeagueRules,
    switches: frozenset[str],
    seed: int,
    deck: Deck | None = None,
    way: Way = Way.APP,
) -> Game:
    """An exhibition, on today's charts. Raises IllegalMove if a lineup cannot take the field."""
    away, home = sides
    setup = checked_setup(sides, league)
    teams = dressed_cards(setup, (away.card_set, home.card_set))
    equipment = season_equipment(rules, switches, deck)
    return start_game(equipment, setup, teams, seats_of((away.computer, home.computer)), seed, way)
