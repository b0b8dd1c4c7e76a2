"""The games of a schedule or game log, matched to our clubs and players."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from hotstove.baseball.field import DH, P
from hotstove.baseball.lineups import check_lineup
from hotstove.baseball.team import LeagueRules, Lineup, Player, Spot, Team
from hotstove.baseball.wording import counted
from hotstove.errors import BadInput, IllegalMove
from hotstove.files.io.plain_text import one_line
from hotstove.files.retrosheet.schedules.game_log import Starters
from hotstove.files.retrosheet.schedules.games import ListedGame
from hotstove.history.club_names import ClubNames
from hotstove.history.league_rules import double_headers_were_short
from hotstove.history.stats import TeamSeason
from hotstove.history.team_search import words_of
from hotstove.league.plan import Fixture

_ANY_RULES = LeagueRules(designated_hitter=True, pitcher_as_dh=True)
_MAJORS = {"AL", "NL"}
_MOST_STRANGERS = 30  # Named for one club.


def real_fixtures(
    path: Path, games: Sequence[ListedGame], wanted: Sequence[TeamSeason], lineups: bool
) -> tuple[tuple[Fixture, ...], list[str]]:
    """A file's games between the wanted teams, and notes on unmatched men. Raises BadInput."""
    rosters = {team.listing.id: _LogRoster(team) for team in wanted}
    fixtures: list[Fixture] = []
    for game, (away, home) in zip(games, _clubs(games, wanted[0].listing.year), strict=True):
        if away == home:
            raise BadInput(f"{game.where}: a club cannot play itself.")
        if away in rosters and home in rosters:
            fixture = Fixture(len(fixtures) + 1, game.date, (away, home), note=game.note)
            if game.one_of_two:
                fixture = _shortened(fixture)
            if lineups:
                visitors, hosts = (side.starters for side in game.sides)
                real = rosters[away].lineup(visitors), rosters[home].lineup(hosts)
                fixture = fixture._replace(lineups=real)
            fixtures.append(fixture)
    if not fixtures:
        raise BadInput(f"{path} has no games between the clubs of this season.")
    return _with_double_headers(fixtures), [x for team in rosters.values() for x in team.notes()]


def _clubs(games: Sequence[ListedGame], year: int) -> Iterator[list[str]]:
    """The ids of each game's two clubs. Raises BadInput."""
    names = ClubNames(year)
    meant = {(x.team, x.league) for game in games for x in game.sides}
    sure = {found[0].league for key in meant if len(found := names.meant_by(*key)) == 1}
    for game in games:
        pair = []
        for side in game.sides:
            clubs, written = names.meant_by(side.team, side.league), one_line(side.team[:40])
            # Among AL and NL clubs, "Detroit" is the Tigers and not the Negro Leagues' Stars.
            if sure and sure <= _MAJORS:
                clubs = [club for club in clubs if club.league in _MAJORS] or clubs
            if not clubs:
                raise BadInput(f'{game.where}: {year} had no club "{written}".')
            if len(clubs) > 1:
                choices = " or ".join(f"{club.name} ({club.id[5:]})" for club in clubs[:5])
                raise BadInput(
                    f'{game.where}: "{written}" may be the {choices}. '
                    "Write the club's whole name, or that code."
                )
            pair.append(clubs[0].id)
        yield pair


def _shortened(game: Fixture) -> Fixture:
    """A game as half of a double-header, which in some years was of seven innings."""
    if game.innings or not double_headers_were_short(game.date):
        return game
    return game._replace(innings=7, note=". ".join(filter(None, ("Seven innings", game.note))))


def _with_double_headers(fixtures: Sequence[Fixture]) -> tuple[Fixture, ...]:
    days = [(game.date, frozenset(game.teams)) for game in fixtures]
    games, so_far, marked = Counter(days), Counter[object](), []
    for game, day in zip(fixtures, days, strict=True):
        so_far[day] += 1
        marked.append(_shortened(game._replace(of_the_day=so_far[day])) if games[day] > 1 else game)
    return tuple(marked)


class _LogRoster:
    """Matches the names in a game log to one club's players, and counts those that fail."""

    def __init__(self, season: TeamSeason) -> None:
        listing, men = season.listing, season.players.values()
        players = {man.player.id: man.player for man in men}
        self._team = Team(listing.id, listing.name, listing.nickname, players)
        self._ids = {man.retrosheet_id: man.player.id for man in men if man.retrosheet_id}
        self._names: dict[tuple[str, ...], list[str]] = {}
        for player in players.values():
            self._names.setdefault(tuple(words_of(player.name)), []).append(player.id)
        self._found: dict[str, str] = {}  # By the name in the log.
        self._strangers: Counter[str] = Counter()
        self._without = 0

    def _man(self, key: str, name: str) -> str:
        """Our id for a man, found by his id or else his name. Empty if he is not one of ours."""
        if key in self._ids:
            return self._ids[key]
        if name not in self._found:
            namesakes = self._names.get(tuple(words_of(name)), [])
            self._found[name] = namesakes[0] if len(namesakes) == 1 else ""
        return self._found[name]

    def lineup(self, side: Starters) -> Lineup | None:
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
        """Whether a lineup is legal once its unknown men are replaced."""
        order = tuple(Spot(x or f"?{at}", at) for x, at in lineup.order)
        named = Lineup(order, lineup.pitcher or f"?{P}")
        men = {man: Player(man, "", man) for man in named.players}
        try:
            check_lineup(Team("", "", "", men), named, _ANY_RULES)
        except IllegalMove:
            return False
        return sum(spot.position is DH for spot in order) <= 1

    def notes(self) -> list[str]:
        club = self._team.name
        notes = [
            f"{name[:80]} has no card with the {club}, and is replaced in {counted(games, 'game')}."
            for name, games in islice(self._strangers.items(), _MOST_STRANGERS)
        ]
        if (more := len(self._strangers) - _MOST_STRANGERS) > 0:
            notes.append(f"{more:,} more have no card with the {club}, and are replaced.")
        if self._without:
            missing = (
                f"The log has no usable lineup for the {club} in {counted(self._without, 'game')}."
            )
            notes.append(f"{missing} The computer picks one.")
        return notes
