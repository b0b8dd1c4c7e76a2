"""One game between any two teams."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from hotstove.baseball.lineups import check_lineup
from hotstove.baseball.record import Setup
from hotstove.baseball.team import LeagueRules, Lineup
from hotstove.files.house_rules import charts_for
from hotstove.files.team_store import open_team
from hotstove.history.seasons import load_team
from hotstove.league.card_sets import CardSet as CardSet
from hotstove.league.card_sets import make_card_set as make_card_set
from hotstove.league.own_teams import own_card_set
from hotstove.manager.game import Game
from hotstove.tabletop.deck import Deck, Shoe
from hotstove.tabletop.kit import Kit
from hotstove.tabletop.own_team import is_own
from hotstove.tabletop.ruleset import Ruleset
from hotstove.tabletop.session import Session
from hotstove.tabletop.ways import Way

_own_sets: dict[tuple[Ruleset, str], CardSet] = {}


class Entrant(NamedTuple):
    """One side of a game that is about to start."""

    card_set: CardSet
    lineup: Lineup
    reserves: tuple[str, ...]
    computer: bool = False


def card_set(rules: Ruleset, team_id: str) -> CardSet:
    """A built-in team, or a user's as its file now stands. Raises BadInput."""
    if not is_own(team_id):
        return _built_in_set(rules, team_id)
    team, made = open_team(team_id), _own_sets.get((rules, team_id))
    if made is None or made.own is not team:
        made = _own_sets[rules, team_id] = own_card_set(rules, team)
    return made


@lru_cache(maxsize=32)
def _built_in_set(rules: Ruleset, team_id: str) -> CardSet:
    return make_card_set(rules, load_team(team_id))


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
    session = Session(rules, setup, kit, Shoe(deck or rules.deck(), seed), way=way)
    return Game(session, (away.computer, home.computer))


def computer_game(
    rules: Ruleset,
    away: str,
    home: str,
    switches: frozenset[str],
    seed: int,
    deck: Deck | None = None,
) -> Game:
    """The home team's league rules, and a starter drawn for each side by his real starts."""
    league = card_set(rules, home).league_rules
    random = Random(f"{seed} starters")

    def entrant(team_id: str) -> Entrant:
        source = card_set(rules, team_id)
        rotation = source.staff.rotation
        lines = (source.profiles[player].pitching for player in rotation)
        starter = random.choices(rotation, [1 + (x.starts if x else 0) for x in lines])[0]
        lineup = source.usual_lineup(league, starter)
        return Entrant(source, lineup, source.usual_reserves(lineup), computer=True)

    return new_game(rules, (entrant(away), entrant(home)), league, switches, seed, deck)


def classic_game(rules: Ruleset, away: str, home: str, switches: frozenset[str], seed: int) -> Game:
    """Ace against ace, with the computer managing the visitors."""
    league = card_set(rules, home).league_rules

    def entrant(team_id: str, computer: bool) -> Entrant:
        source = card_set(rules, team_id)
        lineup = source.usual_lineup(league)
        return Entrant(source, lineup, source.usual_reserves(lineup), computer)

    return new_game(rules, (entrant(away, True), entrant(home, False)), league, switches, seed)
