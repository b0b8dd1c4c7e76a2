"""The one way to start a game between two teams."""

from typing import NamedTuple

from hotstove.baseball.lineups import check_lineup
from hotstove.baseball.record import Setup
from hotstove.baseball.team import LeagueRules, Lineup
from hotstove.files.charts.house_rules import charts_for
from hotstove.game.game import Game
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


def kit_for(
    rules: Ruleset, setup: Setup, sources: tuple[CardSet, CardSet], switches: frozenset[str]
) -> Kit:
    """Today's charts, and the cards of the men who are dressed."""
    cards, profiles = [], []
    for source, team in zip(sources, setup.teams, strict=True):
        cards.append({player: source.cards[player] for player in team.players})
        profiles.append({player: source.profiles[player] for player in team.players})
    ratings = (sources[0].team_ratings, sources[1].team_ratings)
    charts = charts_for(rules)
    return Kit((cards[0], cards[1]), (profiles[0], profiles[1]), charts, switches, ratings)


def new_game(
    rules: Ruleset,
    sides: tuple[Entrant, Entrant],
    league: LeagueRules,
    switches: frozenset[str],
    seed: int,
    deck: Deck | None = None,
    way: Way = Way.APP,
) -> Game:
    """Raises IllegalMove if a lineup cannot take the field."""
    teams = []
    for source, lineup, reserves, _ in sides:
        check_lineup(source.team(), lineup, league)
        dressed = [*(spot.player for spot in lineup.order), lineup.pitcher, *reserves]
        teams.append(source.team(dressed))
    away, home = sides
    setup = Setup((teams[0], teams[1]), (away.lineup, home.lineup), league)
    kit = kit_for(rules, setup, (away.card_set, home.card_set), switches)
    session = Session(rules, setup, kit, DrawPile(deck or rules.deck(), seed), way=way)
    return Game(session, (away.computer, home.computer))
