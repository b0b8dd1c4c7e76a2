"""One game between any two teams."""

from random import Random

from hotstove.baseball.paper import PaperGame, PaperSide
from hotstove.game.game import Game
from hotstove.league.games.start import Entrant, new_game
from hotstove.tabletop.play.deck import Deck
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams.catalog import card_set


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


def blank_paper_game(rules: Ruleset, away: str, home: str) -> PaperGame:
    """Whole rosters, usual lineups and the home team's league rules. Raises BadInput."""
    sources = card_set(rules, away), card_set(rules, home)
    league = sources[1].league_rules
    first, second = (PaperSide.starting(x.team(), x.usual_lineup(league)) for x in sources)
    return PaperGame((first, second), league)
