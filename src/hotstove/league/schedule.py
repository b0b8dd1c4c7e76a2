"""A season's games: a balanced schedule, or a real one matched to our clubs and players."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import islice
from math import ceil
from pathlib import Path
from random import Random

from hotstove.baseball.field import DH, P
from hotstove.baseball.team import LeagueRules, Lineup, Player, Spot, Team
from hotstove.baseball.wording import counted
from hotstove.errors import BadInput
from hotstove.files.io.plain_text import one_line
from hotstove.files.retrosheet.schedule import ListedGame, Starters
from hotstove.history.league_rules import double_headers_were_short
from hotstove.history.stats import TeamSeason
from hotstove.history.team_search import ClubNames, words_of
from hotstove.league.plan import Fixture, SeasonClub
from hotstove.league.usage.lineups import is_legal

Pair = tuple[str, str]
_DAYS_FOR_A_GAME = 1.1
_LONGEST_STAY = 4
_ANY_RULES = LeagueRules(designated_hitter=True, pitcher_as_dh=True)
_MAJORS = {"AL", "NL"}
_MOST_STRANGERS = 30  # Named for one club.


def balanced_schedule(
    clubs: Sequence[SeasonClub], lengths: Mapping[str, int], opening: date, interleague: int = 0
) -> tuple[Fixture, ...]:
    """A schedule. Each club gets its length, where the others' allow, and half of it at home."""
    days = _days(_visits(_meetings(clubs, lengths, interleague)))
    return tuple(
        Fixture(number, opening + timedelta(day), teams)
        for number, (day, teams) in enumerate(sorted(days), 1)
    )


def _pair(a: str, b: str) -> Pair:
    return (a, b) if a < b else (b, a)


def _meetings(
    clubs: Sequence[SeasonClub], lengths: Mapping[str, int], interleague: int
) -> Counter[Pair]:
    leagues: dict[str, list[SeasonClub]] = {}
    for club in clubs:
        leagues.setdefault(club.league, []).append(club)
    met: Counter[Pair] = Counter()
    need = dict(lengths)
    if interleague and len(leagues) == 2:
        small, large = sorted(leagues.values(), key=len)
        # A step round the larger league that spreads the games evenly over it.
        stride = len(small) if len(small) % 2 else len(small) - 1
        if len(large) == len(small):
            stride = 1
        for n in range(interleague * len(small)):
            # Series of two, against each club of the other league in turn.
            turn, place = divmod(n // 2, len(small))
            a, b = small[place].id, large[(place + turn * stride) % len(large)].id
            met[_pair(a, b)] += 1
            need[a] -= 1
            need[b] -= 1
    for members in leagues.values():
        _fill(members, lengths, need, met)
    # A club that is alone in its league, or outlasted it, finds games among others like it.
    _fill([club for club in clubs if need[club.id] > 1], lengths, need, met)
    for club in clubs:
        if need[club.id] == lengths[club.id]:
            others = (x.id for x in clubs if x is not club)
            met[_pair(club.id, min(others, key=lengths.__getitem__))] += lengths[club.id]
    return +met


def _fill(
    clubs: Sequence[SeasonClub],
    lengths: Mapping[str, int],
    need: dict[str, int],
    met: Counter[Pair],
) -> None:
    """The neediest club takes whomever it has met least. Odd games go to division rivals."""
    division = {club.id: club.division for club in clubs}
    while len(wanting := [team for team in division if need[team] > 0]) > 1:
        a = max(wanting, key=lambda team: need[team] / lengths[team])
        b = min(
            (met[_pair(a, x)] / lengths[x], division[x] != division[a], -need[x], x)
            for x in wanting
            if x != a
        )[-1]
        met[_pair(a, b)] += 1
        need[a] -= 1
        need[b] -= 1
    for a in wanting:  # The last club takes a game from each of two who met often.
        while need[a] > 1:
            pairs = [x for x in met if met[x] and a not in x and division.keys() >= set(x)]
            if not pairs:
                break
            b, c = max(pairs, key=lambda x: 2 * met[x] - met[_pair(a, x[0])] - met[_pair(a, x[1])])
            met.update({(b, c): -1, _pair(a, b): 1, _pair(a, c): 1})
            need[a] -= 2


def _visits(met: Counter[Pair]) -> Counter[Pair]:
    """Games by visitor and host. A walk along the odd games evens them out."""
    visits: Counter[Pair] = Counter()
    odd: dict[str, list[str]] = {}
    for (a, b), games in met.items():
        visits[a, b] = visits[b, a] = games // 2
        if games % 2:
            odd.setdefault(a, []).append(b)
            odd.setdefault(b, []).append(a)
    while any(odd.values()):
        here = max(odd, key=lambda team: (len(odd[team]) % 2, len(odd[team])))
        while odd[here]:
            there = odd[here].pop()
            odd[there].remove(here)
            visits[here, there] += 1
            here = there
    return +visits


def _days(visits: Counter[Pair]) -> list[tuple[int, Pair]]:
    """Each day, the clubs that are furthest behind begin a series. None runs ahead of time."""
    random, total = Random(0), Counter[str]()
    series: dict[str, dict[str, list[tuple[Pair, int]]]] = {}
    for (a, b), games in visits.items():
        total.update({a: games, b: games})
        both = series.setdefault(a, {}).setdefault(b, [])
        series.setdefault(b, {})[a] = both
        stays = max(round(games / 3), ceil(games / _LONGEST_STAY))
        both += [((a, b), (games + n) // stays) for n in range(stays)]
        random.shuffle(both)
    span = _DAYS_FOR_A_GAME * max(total.values(), default=0)
    left, free_on, last_met = total.copy(), Counter[str](), dict[str, str]()
    stand = Counter[str]()  # Series at home, less those on the road.
    days: list[tuple[int, Pair]] = []
    day = 0

    def behind(team: str) -> float:
        """In games."""
        return left[team] - total[team] * (1 - day / span)

    while left.total():
        free = sorted((x for x in total if left[x] and free_on[x] <= day), key=behind, reverse=True)
        for a in free:
            rivals = [x for x in free if series[a].get(x) and free_on[x] <= day]
            if day < 0.85 * span and len(series[a]) > 2:
                rivals = [x for x in rivals if last_met.get(a) != x]
            if free_on[a] > day or not rivals or behind(a) < 0:
                continue
            b = max(rivals, key=lambda x: len(series[a][x]) + behind(x) / 3 + random.random())
            stay = min(series[a][b], key=lambda x: stand[x[0][1]] - stand[x[0][0]])
            series[a][b].remove(stay)
            teams, games = stay
            days += [(day + n, teams) for n in range(games)]
            last_met[a], last_met[b] = b, a
            for team, way in zip(teams, (-1, 1), strict=True):
                left[team] -= games
                free_on[team] = day + games
                stand[team] += way
        day += 1
    return days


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
        self._club, men = season.listing.name, season.players.values()
        self._ids = {man.retrosheet_id: man.player.id for man in men if man.retrosheet_id}
        self._names: dict[tuple[str, ...], list[str]] = {}
        for man in men:
            self._names.setdefault(tuple(words_of(man.player.name)), []).append(man.player.id)
        self._by_name: dict[str, str] = {}  # By the name in the log.
        self._strangers: Counter[str] = Counter()
        self._games_unusable = 0

    def _man(self, key: str, name: str) -> str:
        """Our id for a man, found by his id or else his name. Empty if he is not one of ours."""
        if key in self._ids:
            return self._ids[key]
        if name not in self._by_name:
            namesakes = self._names.get(tuple(words_of(name)), [])
            self._by_name[name] = namesakes[0] if len(namesakes) == 1 else ""
        return self._by_name[name]

    def lineup(self, side: Starters) -> Lineup | None:
        if not (side.order or any(side.pitcher)):
            self._games_unusable += 1
            return None
        men = {side.pitcher, *((key, name) for key, name, _ in side.order)}
        self._strangers.update(sorted(y or x for x, y in men if (x or y) and not self._man(x, y)))
        pitcher = self._man(*side.pitcher)
        order = tuple(Spot(self._man(key, name), at) for key, name, at in side.order)
        pitcher = next((x.player for x in order if x.position is P), pitcher)
        if not self._can_play(Lineup(order, pitcher)):
            self._games_unusable += 1
            return Lineup((), pitcher)
        return Lineup(order, pitcher)

    def _can_play(self, lineup: Lineup) -> bool:
        """Whether a lineup is legal once its unknown men are replaced."""
        order = tuple(Spot(x or f"?{at}", at) for x, at in lineup.order)
        named = Lineup(order, lineup.pitcher or f"?{P}")
        men = {man: Player(man, "", man) for man in named.players}
        hitters = sum(spot.position is DH for spot in order)
        return is_legal(Team("", "", "", men), named, _ANY_RULES) and hitters <= 1

    def notes(self) -> list[str]:
        club = self._club
        notes = [
            f"{name[:80]} has no card with the {club}, and is replaced in {counted(games, 'game')}."
            for name, games in islice(self._strangers.items(), _MOST_STRANGERS)
        ]
        if (more := len(self._strangers) - _MOST_STRANGERS) > 0:
            notes.append(f"{more:,} more have no card with the {club}, and are replaced.")
        if self._games_unusable:
            lost = counted(self._games_unusable, "game")
            missing = f"The log has no usable lineup for the {club} in {lost}."
            notes.append(f"{missing} The computer picks one.")
        return notes
