"""One game between any two teams."""

from random import Random

from hotstove.baseball.paper import PaperGame, PaperSide
from hotstove.game.game import Game
from hotstove.league.games.start import Entrant, new_game
from hotstove.league.usage.rotation import drawn_starter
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
    """A game for the computer to play, by the home league's rules, with starters drawn by lot."""
    league = card_set(rules, home).league_rules
    random = Random(f"{seed} starters")
    visitors, hosts = (
        Entrant.usual(source, league, drawn_starter(source, random), computer=True)
        for source in (card_set(rules, away), card_set(rules, home))
    )
    return new_game(rules, (visitors, hosts), league, switches, seed, deck)


def classic_game(rules: Ruleset, away: str, home: str, switches: frozenset[str], seed: int) -> Game:
    """A game of ace against ace, with the computer managing the visitors."""
    league = card_set(rules, home).league_rules
    visitors = Entrant.usual(card_set(rules, away), league, computer=True)
    hosts = Entrant.usual(card_set(rules, home), league)
    return new_game(rules, (visitors, hosts), league, switches, seed)


def blank_paper_game(rules: Ruleset, away: str, home: str) -> PaperGame:
    """A paper game with whole rosters and usual lineups, yet to be filled in. Raises BadInput."""
    sources = card_set(rules, away), card_set(rules, home)
    league = sources[1].league_rules
    first, second = (PaperSide.starting(x.team(), x.usual_lineup(league)) for x in sources)
    return PaperGame((first, second), league)
