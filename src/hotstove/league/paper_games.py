"""Begins a paper game between any two teams."""

from hotstove.baseball.paper import PaperGame, PaperSide
from hotstove.league.exhibition import card_set
from hotstove.tabletop.ruleset import Ruleset


def blank_paper_game(rules: Ruleset, away: str, home: str) -> PaperGame:
    """Whole rosters, usual lineups and the home team's league rules. Raises BadInput."""
    sources = card_set(rules, away), card_set(rules, home)
    league = sources[1].league_rules
    first, second = (PaperSide.starting(x.team(), x.usual_lineup(league)) for x in sources)
    return PaperGame((first, second), league)
