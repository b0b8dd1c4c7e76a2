"""Makes a team's Fast Action cards from its real season. docs/cards.md gives the method."""

from collections.abc import Iterator, Mapping

from hotstove.history.stats import HistoricalSeason, PlayerSeason, TeamSeason
from hotstove.rules.fast_action.cards import LAYOUTS
from hotstove.rules.fast_action.making import rating_maker
from hotstove.rules.fast_action.making.league import LeagueFit, PlayerRows, league_of
from hotstove.rules.fast_action.making.number_fit import meeting
from hotstove.rules.fast_action.making.worth import BATTERS, PITCHERS, WILD
from hotstove.rules.fast_action.readings import NUMBER
from hotstove.tabletop.cards.expected import expecting
from hotstove.tabletop.cards.player_cards import Card, CardKind, PlayerCards
from hotstove.tabletop.charts.chart import Band, Column


def make_cards(season: HistoricalSeason, team: TeamSeason) -> dict[str, PlayerCards]:
    """A team's cards, by player."""
    league, games = league_of(season, team.listing.league).for_team(team), team.games_on_record
    roster = PlayerRows.of([team], league.targets, league.norms, league.e_shares)
    batting = _batting_cards(league, roster, games)
    pitching = _pitching_cards(league, roster, games)
    return {
        player: PlayerCards(
            bat, arm, rating_maker.fielding_ratings(man, league.norms, games, league.e_steps)
        )
        for (player, man), bat, arm in zip(team.players.items(), batting, pitching, strict=True)
    }


def _batting_cards(league: LeagueFit, roster: PlayerRows, games: int) -> Iterator[Card]:
    counts, batters = roster.fit_batters(league.pitcher, league.batters_lean)
    given = meeting(batters, league.pitcher)
    for man, row, line in zip(roster.men, counts.tolist(), given, strict=True):
        numbers, bats = dict(zip(BATTERS, row, strict=True)), man.player.bats
        ratings = rating_maker.batting_ratings(man, league.norms, games, numbers["K"])
        infield = min({"A": 2, "B": 1, "C": 1}.get(ratings["OBR"], 0), numbers["1B8"] // 3)
        numbers |= _by_field("1B", numbers["1B8"] - infield, bats) | {"1BF": infield}
        numbers |= _by_field("2B", numbers["2B8"], bats)
        card = Card(ratings, _laid_out(CardKind.BATTING, man, numbers))
        yield expecting(card, league.targets.batting_rates(man, line))


def _pitching_cards(league: LeagueFit, roster: PlayerRows, games: int) -> Iterator[Card]:
    arms = roster.fit_pitchers(league.batter)
    given = meeting(league.batter, arms.pitchers)
    rows = zip(arms.top.tolist(), arms.numbers.tolist(), arms.wild.tolist(), strict=True)
    for man, (top, row, wild), line in zip(roster.men, rows, given, strict=True):
        numbers = dict(zip((*PITCHERS, *WILD), row + wild, strict=True))
        infield = min(numbers["1B8"], 1)
        numbers |= _by_field("1B", numbers["1B8"] - infield, "S") | {"1BF": infield}
        ratings = rating_maker.pitching_ratings(man, top, games)
        card = Card(ratings, _laid_out(CardKind.PITCHING, man, numbers))
        yield expecting(card, league.targets.pitching_rates(man, line)) if man.pitching else card


def _by_field(hit: str, count: int, bats: str) -> dict[str, int]:
    """Thirds, with what is left over going to the side that he pulls to."""
    fields = {"R": "789", "L": "987"}.get(bats, "879")
    return {hit + field: (count + 2 - place) // 3 for place, field in enumerate(fields)}


def _laid_out(kind: CardKind, player: PlayerSeason, numbers: Mapping[str, int]) -> Column:
    """From 11 up in the card's order. What is left is OUT."""
    *results, out = LAYOUTS[kind].results
    bands, start = [], 0
    for result in results:
        bands.append(Band(NUMBER.faces[start : start + numbers[result]], result))
        start += numbers[result]
    return Column(kind, player.player.id, NUMBER, [*bands, Band(NUMBER.faces[start:], out)])
