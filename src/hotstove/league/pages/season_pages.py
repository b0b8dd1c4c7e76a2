"""A season's pages, made from its tables."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property

from hotstove.league.pages import games
from hotstove.league.pages.page import (
    Contender,
    Link,
    PageContent,
    PageKind,
    PageSection,
    PennantRace,
    TableLinks,
)
from hotstove.league.plan import SeasonClub
from hotstove.league.season import Season
from hotstove.league.stats.figures import CATEGORIES
from hotstove.league.stats.season_tables import SeasonTables
from hotstove.league.stats.table import StatRow, StatTable, headed
from hotstove.tabletop.cards.player_cards import Role

_TITLES = {
    PageKind.TODAY: "Today",
    PageKind.SCHEDULE: "Schedule",
    PageKind.STANDINGS: "Standings",
    PageKind.RACE: "Pennant race",
    PageKind.LEADERS: "Leaders",
    PageKind.PLAYERS: "Players",
    PageKind.TEAMS: "Teams",
    PageKind.FEATS: "Feats",
    PageKind.PLAYOFFS: "Play-offs",
    PageKind.TRADES: "Trades",
}
_NOT_FOR_A_SERIES = (PageKind.STANDINGS, PageKind.RACE, PageKind.PLAYOFFS, PageKind.TRADES)


def menu_of(season: Season) -> dict[Link, str]:
    """The pages in a season's menu, with their titles."""
    left_out = () if season.plan.schedule else _NOT_FOR_A_SERIES
    return {Link(topic): title for topic, title in _TITLES.items() if topic not in left_out}


class SeasonPages:
    """Every page of a season, each made when it is wanted. Make another after any change."""

    def __init__(self, season: Season) -> None:
        self.season, self._plan = season, season.plan
        names = {name: club.id for club in self._plan.clubs for name in (club.code, club.name)}
        full_names = {club.code: club.name for club in self._plan.clubs}
        self._directory = TableLinks(names, self._plan.managed, full_names=full_names)

    @cached_property
    def stats(self) -> SeasonTables:
        return SeasonTables(self.season)

    @cached_property
    def _playoff_stats(self) -> SeasonTables:
        return SeasonTables(self.season, playoffs=True)

    def has(self, link: Link) -> bool:
        if link.topic is PageKind.GAME:
            return any(fixture.number == link.game for fixture in self.season.fixtures)
        return link in menu_of(self.season) or link.team in self._everyone

    def page(self, link: Link, splits: bool = True) -> PageContent:
        """The page at a link. A player's `splits` are slow to count. Raises BadInput."""
        page = self._page(link, splits)
        if self._plan.schedule:
            return page
        sections = [x._replace(tables=[*map(self._undated, x.tables)]) for x in page.sections]
        return page._replace(sections=sections)

    def _undated(self, table: StatTable) -> StatTable:
        """A table of a series, whose games have numbers in place of dates."""
        if not table.columns or table.columns[0].name != "Date":
            return table
        names = {x.number: games.day_of(self.season, x) for x in self.season.fixtures}
        rows = [x._replace(cells=(names.get(x.game), *x.cells[1:])) for x in table.rows]
        return table._replace(columns=(*headed("When"), *table.columns[1:]), rows=rows)

    def _page(self, link: Link, splits: bool) -> PageContent:
        directory = self._directory._replace(here=link)
        if link.topic in _TITLES:
            if link.topic is PageKind.SCHEDULE:
                latest = next((x.number for x in self.season.next_games(1, self._everyone)), 0)
                directory = directory._replace(mine=frozenset(), latest=latest)
            return PageContent(link, _TITLES[link.topic], self._sections(link.topic), "", directory)
        if link.topic is PageKind.GAME:
            page = games.game_page(self.season, link)
        else:
            page = self._player(link, splits) if link.player else self._team(link)
        return page._replace(directory=directory._replace(mine=frozenset()))

    def _sections(self, topic: PageKind) -> list[PageSection]:
        stats = self.stats
        match topic:
            case PageKind.TODAY:
                return [self._today()]
            case PageKind.SCHEDULE:
                mine = [x for x in self._plan.clubs if x.id in self._plan.managed]
                own = [PageSection(x.name, [stats.games(x.id)]) for x in mine[:4]]
                everyones = PageSection("All games", [stats.games()])
                return [*own, everyones] if self._plan.schedule else [everyones]
            case PageKind.STANDINGS:
                return [self._standings()]
            case PageKind.RACE:
                groups = self._mine_first(lambda club: club.group)
                return [PageSection(group, race=self._race(group)) for group in groups]
            case PageKind.LEADERS:
                return list(self._leaders())
            case PageKind.PLAYERS:
                return _each(Batting=stats.batting(), Pitching=stats.pitching())
            case PageKind.TEAMS:
                return _each(Batting=stats.teams_batting(), Pitching=stats.teams_pitching())
            case PageKind.FEATS:
                return _each(Feats=stats.feats())
            case PageKind.PLAYOFFS:
                return self._playoffs()
        return _each(Trades=self._trades())

    def _mine_first(self, name_of: Callable[[SeasonClub], str]) -> list[str]:
        """The names of the leagues or the divisions."""
        clubs = [club for group in self._plan.groups.values() for club in group]
        clubs.sort(key=lambda club: club.id not in self._plan.managed)
        return list(dict.fromkeys(map(name_of, clubs)))

    def _my_races_first(self) -> list[StatTable]:
        tables = dict(zip(self._plan.groups, self.stats.standings(), strict=True))
        return [tables[group] for group in self._mine_first(lambda club: club.group)]

    def _standings(self) -> PageSection:
        """The standings. A note that the divisions share is given once, at the foot."""
        *others, last = self._my_races_first()
        others = [x._replace(note="") if x.note == last.note else x for x in others]
        return PageSection("Standings", [*others, last], scrolls=True)

    def _today(self) -> PageSection:
        season, plan = self.season, self._plan
        if season.over and plan.schedule and not season.matchups():
            return self._standings()
        in_playoffs = season.over or any(x.playoff for x in season.next_games(1, self._everyone))
        tables = [games.of_the_day(season), *games.latest(season), *games.out_of_action(season)]
        if in_playoffs:
            final = [*map(_brief, self._my_races_first())] if plan.schedule else []
            shown = final if final and season.over else tables + final
            return PageSection("Today", shown, across=2, bracket=games.bracket(season))
        left, races = [*tables[:1], *tables[1:][::-1]], map(_brief, self._my_races_first())
        return PageSection("Today", [*left, *races], across=2, first_column=len(left))

    @property
    def _everyone(self) -> list[str]:
        return [club.id for club in self._plan.clubs]

    def _race(self, group: str) -> PennantRace:
        moves = self.stats.race(group)
        days: list[date] = sorted({day for margins in moves.values() for day in margins})
        contenders = []
        for team, by_day in moves.items():
            margins = [0]
            for day in days:
                margins.append(by_day.get(day, margins[-1]))
            name = self._plan.club(team).name
            contenders.append(Contender(name, margins, team in self._plan.managed))
        contenders.sort(key=lambda club: -club.margins[-1])
        return PennantRace(["", *map(games.short_date, days)], contenders)

    def _leaders(self) -> Iterator[PageSection]:
        leagues = self._mine_first(lambda club: club.league)
        for league in leagues if len(leagues) > 1 and self._plan.schedule else [None]:
            for pitching, word in enumerate(("batting", "pitching")):
                keys = (key for key, x in CATEGORIES.items() if x.pitching == pitching)
                tables = [self.stats.leaders(key, league) for key in keys]
                title = f"{league} {word}" if league else word.capitalize()
                yield PageSection(title, tables, across=3)

    def _playoffs(self) -> list[PageSection]:
        if not (bracket := games.bracket(self.season)):
            return _each(Bracket=StatTable("", (), [], "This season has no play-offs."))
        stats, every_game = self._playoff_stats, self.stats.games()
        played = every_game._replace(rows=every_game.rows[len(self._plan.schedule) :])
        rest = _each(Games=played, Batting=stats.batting(), Pitching=stats.pitching())
        return [PageSection("Bracket", bracket=bracket), *rest]

    def _trades(self) -> StatTable:
        plan = self._plan
        columns = headed("Player", "From", "To", "First day")
        rows = []
        for player, old, new, day in plan.trades:
            cells = (self.season.name_of(old, player), plan.club(old).name, plan.club(new).name)
            rows.append(StatRow((*cells, day.isoformat()), new, player))
        note = "Men who were really traded serve each team for their real share of the season."
        return StatTable("Your own trades", columns, rows, note)

    def _team(self, link: Link) -> PageContent:
        stats, team, club = self.stats, link.team, self._plan.club(link.team)
        record = stats.records[team]
        about = [f"{record.wins}-{record.losses}", club.group]
        if any(club.real):
            about.append("really {}-{}".format(*club.real))
        sections = _each(Batting=stats.batting(team), Pitching=stats.pitching(team))
        sections.append(PageSection("Use and rest", [stats.usage(team)]))
        sections += _each(Games=self.stats.games(team))
        return PageContent(link, club.name, sections, " · ".join(filter(None, about)))

    def _player(self, link: Link, splits: bool) -> PageContent:
        stats, who = self.stats, (link.player, link.team)
        tables = [*stats.player(*who), *(stats.splits(*who) if splits else ())]
        sections = [PageSection("Season", tables, scrolls=True)]
        sections += [PageSection(log.title, [log]) for log in stats.game_log(*who)]
        name = self.season.name_of(link.team, link.player)
        return PageContent(link, name, sections, self._plan.club(link.team).name)

    def roster(self, team: str) -> list[tuple[str, str]]:
        """Those who are with a club today, the busiest first, each with his real season."""
        men = []
        for man, name in self.stats.roster(team):
            real = self.season.clubs.profile(team, man)
            _, turns, _, outs = self.stats.use(team, man)
            pitcher = real.role is not Role.FIELDER
            part = ("P", real.pitching_line) if pitcher else (real.positions, real.batting_line)
            words = " · ".join(filter(None, (name, *part)))
            men.append(((pitcher, -(outs if pitcher else turns)), man, words))
        return [(man, words) for _, man, words in sorted(men)]

    def whole_season(self) -> dict[str, StatTable]:
        """Every table that covers the whole season, by a name that will do for a file."""
        groups = self.stats.standings()
        rows = [StatRow((table.title, *row.cells)) for table in groups for row in table.rows]
        return {
            "standings": StatTable("", (*headed("Division"), *groups[0].columns), rows),
            "batting": self.stats.batting(),
            "pitching": self.stats.pitching(),
            "team-batting": self.stats.teams_batting(),
            "team-pitching": self.stats.teams_pitching(),
            "games": self.stats.games(),
            "feats": self.stats.feats(),
        }


def _each(**tables: StatTable) -> list[PageSection]:
    return [PageSection(title, [table]) for title, table in tables.items()]


def _brief(table: StatTable) -> StatTable:
    wanted = ("W", "L", "PCT", "GB", "STREAK", "REAL W", "REAL L")
    kept = [n for n, x in enumerate(table.columns) if not n or x.name.upper() in wanted]
    rows = [row._replace(cells=tuple(row.cells[n] for n in kept)) for row in table.rows]
    return StatTable(table.title, tuple(table.columns[n] for n in kept), rows)
