"""Every page of a season, made when it is wanted from one snapshot of its statistics."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property
from pathlib import Path

from hotstove.league.pages import games
from hotstove.league.pages.page import Directory, Link, Page, Race, Runner, Section, Topic
from hotstove.league.season.club_tables import ClubTables
from hotstove.league.season.plan import Club, Fixture, Plan
from hotstove.league.season.season import Season
from hotstove.league.season.stats import CATEGORIES, Stats
from hotstove.league.season.table import Column, Kind, Row, Table, texts
from hotstove.tabletop.cards import Role

_TITLES = {
    Topic.TODAY: "Today",
    Topic.SCHEDULE: "Schedule",
    Topic.STANDINGS: "Standings",
    Topic.RACE: "Pennant race",
    Topic.LEADERS: "Leaders",
    Topic.PLAYERS: "Players",
    Topic.TEAMS: "Teams",
    Topic.FEATS: "Feats",
    Topic.PLAYOFFS: "Play-offs",
    Topic.TRADES: "Trades",
}


def menu_of(season: Season) -> dict[Link, str]:
    series = not season.plan.schedule
    left_out = (Topic.STANDINGS, Topic.RACE, Topic.PLAYOFFS, Topic.TRADES) if series else ()
    return {Link(topic): title for topic, title in _TITLES.items() if topic not in left_out}


class Book:
    def __init__(self, season: Season) -> None:
        self.season, self._plan = season, season.plan
        names = {name: club.id for club in self._plan.clubs for name in (club.code, club.name)}
        full_names = {club.code: club.name for club in self._plan.clubs}
        self._directory = Directory(names, self._plan.managed, full_names=full_names)

    @cached_property
    def _clubs(self) -> ClubTables:
        """Far quicker than `stats`, which a season need not wait for as it opens."""
        return ClubTables(self.season)

    @cached_property
    def stats(self) -> Stats:
        return Stats(self.season, playoffs=not self._plan.schedule)

    @cached_property
    def _playoff_stats(self) -> Stats:
        return Stats(self.season, playoffs=True)

    def has(self, link: Link) -> bool:
        if link.topic is Topic.GAME:
            return any(fixture.number == link.game for fixture in self.season.fixtures)
        return link in menu_of(self.season) or link.team in self._everyone

    def page(self, link: Link, splits: bool = True) -> Page:
        """Splits are slow, since they read the games. Raises BadInput."""
        page = self._page(link, splits)
        if self._plan.schedule:
            return page
        sections = [x._replace(tables=[*map(self._undated, x.tables)]) for x in page.sections]
        return page._replace(sections=sections)

    def _undated(self, table: Table) -> Table:
        """The games of a series have numbers, and no dates."""
        if not table.columns or table.columns[0].name != "Date":
            return table
        names = {x.number: games.day_of(self.season, x) for x in self.season.fixtures}
        rows = [x._replace(cells=(names.get(x.game), *x.cells[1:])) for x in table.rows]
        return table._replace(columns=(Column("When", Kind.TEXT), *table.columns[1:]), rows=rows)

    def _page(self, link: Link, splits: bool) -> Page:
        directory = self._directory._replace(here=link)
        if link.topic in _TITLES:
            if link.topic is Topic.SCHEDULE:
                directory = directory._replace(mine=frozenset(), latest=self._next_number)
            return Page(link, _TITLES[link.topic], self._sections(link.topic), "", directory)
        if link.topic is Topic.GAME:
            page = games.game_page(self.season, link)
        else:
            page = self._player(link, splits) if link.player else self._team(link)
        return page._replace(directory=directory._replace(mine=frozenset()))

    def _sections(self, topic: Topic) -> list[Section]:
        clubs = self._clubs
        match topic:
            case Topic.TODAY:
                return [self._today()]
            case Topic.SCHEDULE:
                mine = (x for x in self._plan.clubs if x.id in self._plan.managed)
                own = [Section(x.name, [clubs.games(x.id)]) for x in mine if self._plan.schedule]
                return [*own[:4], Section("All games", [clubs.games()])]
            case Topic.STANDINGS:
                return [self._standings()]
            case Topic.RACE:
                return [
                    Section(group, race=self._race(group))
                    for group in self._mine_first(lambda x: x.group)
                ]
            case Topic.LEADERS:
                return list(self._leaders())
            case Topic.PLAYERS:
                return _each(Batting=self.stats.batting(), Pitching=self.stats.pitching())
            case Topic.TEAMS:
                return _each(
                    Batting=self.stats.teams_batting(), Pitching=self.stats.teams_pitching()
                )
            case Topic.FEATS:
                return _each(Feats=clubs.feats())
            case Topic.PLAYOFFS:
                return self._playoffs()
        return _each(Trades=self._trades())

    @property
    def _next_number(self) -> int:
        return next((x.number for x in self.season.next_games(1, self._everyone)), 0)

    def _mine_first(self, name_of: Callable[[Club], str]) -> list[str]:
        """The names of the leagues or the divisions."""
        clubs = [club for group in self._plan.groups.values() for club in group]
        clubs.sort(key=lambda club: club.id not in self._plan.managed)
        return list(dict.fromkeys(map(name_of, clubs)))

    def _my_races_first(self) -> list[Table]:
        tables = dict(zip(self._plan.groups, self._clubs.standings(), strict=True))
        return [tables[group] for group in self._mine_first(lambda club: club.group)]

    def _standings(self) -> Section:
        """A note that the divisions share is given once, at the foot."""
        *others, last = self._my_races_first()
        others = [x._replace(note="") if x.note == last.note else x for x in others]
        return Section("Standings", [*others, last], scrolls=True)

    def _today(self) -> Section:
        season, plan = self.season, self._plan
        if season.over and plan.schedule and not season.matchups():
            return self._standings()
        in_playoffs = season.over or any(x.playoff for x in season.next_games(1, self._everyone))
        tables = [games.of_the_day(season), *games.latest(season), *games.out_of_action(season)]
        if in_playoffs:
            final = [*map(_brief, self._my_races_first())] if plan.schedule else []
            return Section(
                "Today",
                tables * (not final or not season.over) + final,
                2,
                bracket=games.bracket(season),
            )
        left, races = [*tables[:1], *tables[1:][::-1]], map(_brief, self._my_races_first())
        return Section("Today", [*left, *races], 2, first_column=len(left))

    @property
    def _everyone(self) -> list[str]:
        return [club.id for club in self._plan.clubs]

    def _race(self, group: str) -> Race:
        moves = {team: dict(days) for team, days in self._clubs.race(group).items()}
        days: list[date] = sorted({day for margins in moves.values() for day in margins})
        runners = []
        for team, by_day in moves.items():
            margins = [0]
            for day in days:
                margins.append(by_day.get(day, margins[-1]))
            runners.append(Runner(self._plan.club(team).name, margins, team in self._plan.managed))
        runners.sort(key=lambda runner: -runner.margins[-1])
        return Race(["", *map(games.short_date, days)], runners)

    def _leaders(self) -> Iterator[Section]:
        leagues = self._mine_first(lambda club: club.league)
        for league in leagues if len(leagues) > 1 and self._plan.schedule else [None]:
            for pitching, word in enumerate(("batting", "pitching")):
                keys = (key for key, x in CATEGORIES.items() if x.pitching == pitching)
                title = f"{league} {word}" if league else word.capitalize()
                yield Section(title, [self.stats.leaders(key, league) for key in keys], 3)

    def _playoffs(self) -> list[Section]:
        if not (bracket := games.bracket(self.season)):
            return _each(Bracket=Table("", (), [], "This season has no play-offs."))
        stats = self._playoff_stats
        games_there = stats.games().rows[len(self._plan.schedule) :]
        rest = _each(
            Games=stats.games()._replace(rows=games_there),
            Batting=stats.batting(),
            Pitching=stats.pitching(),
        )
        return [Section("Bracket", bracket=bracket), *rest]

    def _trades(self) -> Table:
        plan = self._plan
        columns = texts("Player", "From", "To", "First day")
        rows = []
        for player, old, new, day in plan.trades:
            cells = (self.season.name_of(old, player), plan.club(old).name, plan.club(new).name)
            rows.append(Row((*cells, day.isoformat()), new, player))
        note = "Men who were really traded serve each team for their real share of the season."
        return Table("Your own trades", columns, rows, note)

    def _team(self, link: Link) -> Page:
        stats, team, club = self.stats, link.team, self._plan.club(link.team)
        results = [
            self.season.result(x.number)
            for x in self.season.fixtures
            if _counts(x, team, self._plan)
        ]
        winners = [result.winner for result in results if result and result.winner]
        about = [f"{winners.count(team)}-{len(winners) - winners.count(team)}", club.group]
        about.append("really {}-{}".format(*club.real) * any(club.real))
        sections = _each(Batting=stats.batting(team), Pitching=stats.pitching(team))
        sections += [Section("Use and rest", [stats.usage(team)]), *_each(Games=stats.games(team))]
        return Page(link, club.name, sections, " · ".join(filter(None, about)))

    def _player(self, link: Link, splits: bool) -> Page:
        stats, who = self.stats, (link.player, link.team)
        tables = [*stats.player(*who), *(stats.splits(*who) if splits else ())]
        sections = [Section("Season", tables, scrolls=True)]
        sections += [Section(log.title, [log]) for log in stats.game_log(*who)]
        name = self.season.name_of(link.team, link.player)
        return Page(link, name, sections, self._plan.club(link.team).name)

    def roster(self, team: str) -> list[tuple[str, str]]:
        """Those who are with a club today, the busiest first, each with his real season."""
        clubs, men = self.season.clubs, []
        for man, name in self.stats.roster(team):
            real = clubs.roster(clubs.traded[team].get(man, team)).source.profiles[man]
            _, turns, _, outs = self.stats.use(team, man)
            pitcher = real.role is not Role.FIELDER
            part = ("P", real.pitching_line) if pitcher else (real.positions, real.batting_line)
            words = " · ".join(filter(None, (name, *part)))
            men.append(((pitcher, -(outs if pitcher else turns)), man, words))
        return [(man, words) for _, man, words in sorted(men)]

    def write_csv(self, folder: Path) -> Path:
        self.stats.export(folder)
        return folder


def _counts(fixture: Fixture, team: str, plan: Plan) -> bool:
    return team in fixture.teams and fixture.playoff != bool(plan.schedule)


def _each(**tables: Table) -> list[Section]:
    return [Section(title, [table]) for title, table in tables.items()]


def _brief(table: Table) -> Table:
    wanted = ("W", "L", "PCT", "GB", "STREAK", "REAL W", "REAL L")
    kept = [n for n, x in enumerate(table.columns) if not n or x.name.upper() in wanted]
    rows = [row._replace(cells=tuple(row.cells[n] for n in kept)) for row in table.rows]
    return Table(table.title, tuple(table.columns[n] for n in kept), rows)
