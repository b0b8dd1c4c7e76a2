"""Makes a team's cards from its real season."""

from hotstove.history.stats import Season, TeamSeason
from hotstove.tabletop.cards import PlayerCards


def make_cards(season: Season, team: TeamSeason) -> dict[str, PlayerCards]:
    from hotstove.rules.fast_action import card_fit  # numpy is slow to import.

    return card_fit.make_cards(season, team)
