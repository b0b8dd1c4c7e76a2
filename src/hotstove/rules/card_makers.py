"""The games' card makers. They import numpy, so only code that makes cards imports this."""

from collections.abc import Mapping

from hotstove.baseball.team import Player
from hotstove.history.scouting import scouted
from hotstove.history.seasons import load_season
from hotstove.history.stats import HistoricalSeason, TeamListing, TeamSeason
from hotstove.rules.fast_action.making import card_maker as fast_action
from hotstove.rules.red_blue.making import card_maker as red_blue
from hotstove.tabletop.cards.own_team import OwnTeam
from hotstove.tabletop.cards.player_cards import NO_FIELDING, PlayerCards
from hotstove.tabletop.cards.ratings import ASSUMED
from hotstove.tabletop.ruleset import Ruleset
from hotstove.tabletop.stand_ins import stand_in

CARD_MAKERS = {"fast-action": fast_action.make_cards, "red-blue": red_blue.make_cards}


def make_cards(
    rules: Ruleset, season: HistoricalSeason, team: TeamSeason
) -> dict[str, PlayerCards]:
    """A team's cards by player, fitted to their real lines in their league's `season`."""
    return CARD_MAKERS[rules.name](season, scouted(season, team)) if team.players else {}


def cards_from_record(rules: Ruleset, record: TeamSeason) -> Mapping[str, PlayerCards]:
    """The cards of a user's team. Fielding that rests on no record is average, and assumed."""
    cards = make_cards(rules, load_season(record.listing.year), record)
    for player, man in record.players.items():
        if NO_FIELDING in man.estimated:
            gloves = {
                at: {**glove, **_average_glove(rules, man.player, at)}
                for at, glove in cards[player].fielding.items()
            }
            cards[player] = cards[player]._replace(fielding=gloves)
    return cards


def _average_glove(rules: Ruleset, player: Player, at: str) -> dict[str, str]:
    """A stand-in's, without the ratings that only some men earn."""
    blank, usual = rules.sheet_style().blank, stand_in(rules, player).fielding[at]
    return {name: blank[name] + ASSUMED if name in blank else x for name, x in usual.items()}


def cards_from_statistics(rules: Ruleset, team: OwnTeam) -> Mapping[str, PlayerCards]:
    """The cards of each man who has a season, whatever cards he has of his own."""
    seasons = {man.player.id: man.season for man in team.players if man.season}
    if not team.year or not seasons:
        return {}
    listing = TeamListing(team.id, team.year, team.name, team.nickname, team.league, 0, 0, 0)
    return cards_from_record(rules, TeamSeason(listing, seasons))
