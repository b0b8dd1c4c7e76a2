"""A lineup that the owner made out earlier, fitted to his team as it is today."""

from hotstove.baseball.lineups import check_lineup
from hotstove.baseball.team import LeagueRules, Lineup, Spot
from hotstove.errors import IllegalMove
from hotstove.files.teams.lineup_store import SavedLineup
from hotstove.teams.card_set import CardSet, in_owners_order


def for_today(
    source: CardSet, league: LeagueRules, kept: SavedLineup
) -> tuple[Lineup, tuple[str, ...]] | None:
    """The lineup and its reserves, or None if too little of it is left.

    A man who has gone is replaced in his slot, and one who has joined the team dresses.
    """
    lineup = kept.lineup
    if sum(player in source.profiles for player in lineup.players) * 2 <= len(lineup.players):
        return None
    if not _is_legal(source, lineup, league):
        lineup = _mended(source, lineup, league)
    if not _is_legal(source, lineup, league):
        return None
    reserves = [*kept.reserves, *sorted(kept.lineup.players)]
    if kept.left_out is not None:
        reserves += [x for x in source.usual_reserves(lineup) if x not in kept.left_out]
    here = (x for x in reserves if x in source.profiles and x not in lineup.players)
    return lineup, tuple(dict.fromkeys(here))


def _is_legal(source: CardSet, lineup: Lineup, league: LeagueRules) -> bool:
    try:
        check_lineup(source.team(), lineup, league)
    except IllegalMove:
        return False
    return True


def _mended(source: CardSet, lineup: Lineup, league: LeagueRules) -> Lineup:
    men = source.profiles
    usual = source.usual_lineup(league, lineup.pitcher if lineup.pitcher in men else None)
    order = [Spot(player if player in men else "", at) for player, at in lineup.order]
    return in_owners_order(usual, order, men)
