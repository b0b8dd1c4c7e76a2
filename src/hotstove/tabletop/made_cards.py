"""The cards that are made from the statistics of a user's team."""

from collections.abc import Mapping

from hotstove.history.seasons import load_season
from hotstove.history.stats import TeamListing, TeamSeason
from hotstove.tabletop.cards import NO_FIELDING, PlayerCards
from hotstove.tabletop.own_team import OwnTeam
from hotstove.tabletop.ruleset import Ruleset
from hotstove.tabletop.stand_ins import assumed


def made_cards(rules: Ruleset, record: TeamSeason) -> Mapping[str, PlayerCards]:
    """By player. Fielding ratings that rest on no record are marked as assumed."""
    cards = dict(rules.make_cards(load_season(record.listing.year), record))
    for player, man in record.players.items():
        if NO_FIELDING in man.estimated:
            cards[player] = cards[player]._replace(fielding=assumed(rules, cards[player]).fielding)
    return cards


def cards_from_statistics(rules: Ruleset, team: OwnTeam) -> Mapping[str, PlayerCards]:
    """For each man who has a season, whatever cards he has of his own."""
    seasons = {man.player.id: man.season for man in team.players if man.season}
    if not team.year or not seasons:
        return {}
    listing = TeamListing(team.id, team.year, team.name, team.nickname, team.league, 0, 0, 0)
    return made_cards(rules, TeamSeason(listing, seasons))
