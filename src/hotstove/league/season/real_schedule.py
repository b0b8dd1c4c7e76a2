"""The games of a Retrosheet schedule or game log, matched to our clubs and players."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from hotstove.baseball.lineups import check_lineup
from hotstove.baseball.team import LeagueRules, Lineup, Spot, Team
from hotstove.baseball.terms import DH, P
from hotstove.errors import BadInput, IllegalMove
from hotstove.files.retrosheet.schedule import Listed, ListedSide
from hotstove.history.search import words_of
from hotstove.history.stats import TeamSeason
from hotstove.league.season.plan import Fixture

_ANY_RULES = LeagueRules(designated_hitter=True, pitcher_as_dh=True)
# Clubs that Retrosheet's files and the season statistics have called by different ids.
_ALIASES = {"ANA": "LAA", "LAA": "ANA", "ATH": "OAK", "OAK": "ATH", "MIA": "FLO", "FLO": "MIA"}


def real_fixtures(
    path: Path,
    games: Sequence[Listed],
    everyone: Sequence[TeamSeason],
    wanted: Sequence[TeamSeason],
    lineups: bool,
) -> tuple[tuple[Fixture, ...], list[str]]:
    """With notes on the men who could not be matched. Raises BadInput."""
    known = {x.listing.id.partition("-")[2]: x for x in everyone}
    known |= {x.retrosheet_id: x for x in everyone if x.retrosheet_id}
    rosters = {team.listing.id: _Roster(team) for team in wanted}
    fixtures: list[Fixture] = []
    for game in games:
        teams = []
        for side in game.sides:
            team = known.get(side.team) or known.get(_ALIASES.get(side.team, ""))
            if team is None:
                year = everyone[0].listing.year
                raise BadInput(f'{path}, line {game.line}: {year} had no club "{side.team[:20]}".')
            teams.append(team.listing.id)
        away, home = teams
        if away == home:
            raise BadInput(f"{path}, line {game.line}: a club cannot play itself.")
        if away in rosters and home in rosters:
            fixture = Fixture(len(fixtures) + 1, game.date, (away, home), note=game.note)
            if lineups:
                real = rosters[away].lineup(game.sides[0]), rosters[home].lineup(game.sides[1])
                fixture = fixture._replace(lineups=real)
            fixtures.append(fixture)
    if not fixtures:
        raise BadInput(f"{path} has no games between the clubs of this season.")
    return _with_double_headers(fixtures), [x for team in rosters.values() for x in team.notes()]


def _with_double_headers(fixtures: Sequence[Fixture]) -> tuple[Fixture, ...]:
    days = [(game.date, frozenset(game.teams)) for game in fixtures]
    games, so_far, marked = Counter(days), Counter[object](), []
    for game, day in zip(fixtures, days, strict=True):
        so_far[day] += 1
        marked.append(game._replace(of_the_day=so_far[day]) if games[day] > 1 else game)
    return tuple(marked)


class _Roster:
    def __init__(self, season: TeamSeason) -> None:
        listing, men = season.listing, season.players.values()
        players = {man.player.id: man.player for man in men}
        self._team = Team(listing.id, listing.name, listing.nickname, players)
        self._ids = {man.retrosheet_id: man.player.id for man in men if man.retrosheet_id}
        self._strangers: Counter[str] = Counter()
        self._without = 0

    def _man(self, key: str, name: str) -> str:
        """By his id, or else his name. Empty if he is not one of ours."""
        if key not in self._ids or not key:
            words = words_of(name)
            found = [x.id for x in self._team.players.values() if words_of(x.name) == words]
            self._ids[key] = found[0] if len(found) == 1 else ""
        return self._ids[key]

    def lineup(self, side: ListedSide) -> Lineup | None:
        if not (side.order or any(side.pitcher)):
            self._without += 1
            return None
        men = {side.pitcher, *((key, name) for key, name, _ in side.order)}
        self._strangers.update(sorted(y or x for x, y in men if (x or y) and not self._man(x, y)))
        pitcher = self._man(*side.pitcher)
        order = tuple(Spot(self._man(key, name), at) for key, name, at in side.order)
        pitcher = next((x.player for x in order if x.position is P), pitcher)
        if not self._can_play(Lineup(order, pitcher)):
            self._without += 1
            return Lineup((), pitcher)
        return Lineup(order, pitcher)

    def _can_play(self, lineup: Lineup) -> bool:
        """Once its unknown men are replaced."""
        order = tuple(Spot(x or f"?{at}", at) for x, at in lineup.order)
        named = Lineup(order, lineup.pitcher or f"?{P}")
        anyone = next(iter(self._team.players.values()))
        men = {man: anyone._replace(id=man) for man in named.players}
        try:
            check_lineup(Team("", "", "", men), named, _ANY_RULES)
        except IllegalMove:
            return False
        return sum(spot.position is DH for spot in order) <= 1

    def notes(self) -> list[str]:
        club = self._team.name
        notes = [
            f"{name[:80]} has no card with the {club}, and is replaced in {_games(games)}."
            for name, games in self._strangers.items()
        ]
        missing = f"The log has no usable lineup for the {club} in {_games(self._without)}."
        return notes + [f"{missing} The computer picks one."] * bool(self._without)


def _games(count: int) -> str:
    return f"{count} game{'s' * (count > 1)}"
