"""The pages and tables that are about games: a day's, one box score, and the play-offs."""

from collections.abc import Iterator, Sequence
from datetime import date

from hotstove.baseball.scoring import tables
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.scoring.tables import BoxTable
from hotstove.league.pages.page import (
    BracketSeries,
    BracketSlot,
    Link,
    PageContent,
    PageKind,
    PageSection,
)
from hotstove.league.plan import Fixture
from hotstove.league.playoffs import PlayoffSeries
from hotstove.league.results import GameStatus
from hotstove.league.season import Season
from hotstove.league.stats.table import CellKind, StatColumn, StatRow, StatTable, headed

_STATUS = {
    GameStatus.UNPLAYED: "To play",
    GameStatus.UNFINISHED: "Unfinished",
    GameStatus.DAMAGED: "Damaged",
}


def short_date(day: date) -> str:
    return f"{day:%b} {day.day}"


def long_date(day: date) -> str:
    return f"{day:%A, %B} {day.day}, {day.year}"


def day_of(season: Season, fixture: Fixture, short: bool = False) -> str:
    """A game's date in words or, since a series has no calendar, its number."""
    if not season.plan.schedule:
        return f"Game {season.fixtures.index(fixture) + 1}"
    day = short_date(fixture.date) if short else long_date(fixture.date)
    return f"{day}, game {fixture.of_the_day} of two" if fixture.of_the_day else day


def about(season: Season, fixture: Fixture) -> str:
    """The line under a game's title: its day, and any note."""
    note = fixture.note if season.plan.schedule else f"best of {season.plan.bracket.best_of[0]}"
    return " · ".join(filter(None, (day_of(season, fixture), note)))


def _score(season: Season, fixture: Fixture, runs: Sequence[int]) -> str:
    """A final score, with the winners first."""
    sides = sorted(zip(runs, fixture.teams, strict=True), key=lambda side: -side[0])
    return ", ".join(f"{season.plan.club(team).code} {scored}" for scored, team in sides)


def _games(season: Season, title: str, fixtures: list[Fixture]) -> StatTable:
    rows, plan = [], season.plan
    for fixture in fixtures:
        result, status = season.result(fixture.number), season.status(fixture.number)
        score = _score(season, fixture, result.runs) if result else _STATUS[status]
        mine = next((team for team in fixture.teams if team in plan.managed), "")
        names = (plan.club(team).name for team in fixture.teams)
        rows.append(StatRow((*names, score), mine, game=fixture.number))
    rows.sort(key=lambda row: not row.team)
    return StatTable(title, headed("Visitors", "Home", "Game"), rows)


def _named(season: Season, fixture: Fixture) -> str:
    return f"{season.plan.title_of(fixture)} ({day_of(season, fixture, short=True)})"


def trouble(season: Season) -> tuple[str, int]:
    """Why games that were played do not count, and the game to see to. Each may be blank."""
    if problems := list(season.problems.values()):
        more = f" {len(problems) - 1} more cannot be read either." if len(problems) > 1 else ""
        return f"{problems[0][:300]}{more} The rest of the season is safe.", min(season.problems)
    if copied := next((x for x in season.fixtures if x.number in season.copied), None):
        what = f"There is a second copy of {_named(season, copied)}, as from another computer."
        return f"{what} It does not count: see that game's Earlier versions.", copied.number
    if season.over or not (uncounted := season.uncounted_playoffs()):
        return "", 0
    left = next(x for x in season.fixtures if season.status(x.number) is not GameStatus.FINAL)
    many = f"{len(uncounted)} play-off games are" if uncounted[1:] else "1 play-off game is"
    if left.playoff and season.status(left.number) is GameStatus.UNPLAYED:
        return f"{many} kept but left out, since a game before has changed or been taken back.", 0
    return f"{many} kept but left out until {_named(season, left)} is finished.", left.number


def next_day(season: Season) -> date | None:
    """The day of the first game not yet begun: an unfinished one does not stop the calendar."""
    days = (x.date for x in season.fixtures if season.status(x.number) is GameStatus.UNPLAYED)
    return next(days, None)


def _today(season: Season) -> date:
    return next_day(season) or season.today or season.fixtures[-1].date


def of_the_day(season: Season) -> StatTable:
    """Today's games or, when all are played, the last day's."""
    if not season.plan.schedule:
        return _games(season, "The games", list(season.fixtures))
    day = _today(season)
    return _games(season, long_date(day), [x for x in season.fixtures if x.date == day])


def latest(season: Season) -> Iterator[StatTable]:
    """The results of the day before, if there was one."""
    today = _today(season)
    before = [x for x in season.fixtures if x.date < today]
    if before and season.plan.schedule:
        day = before[-1].date
        yield _games(season, long_date(day), [x for x in before if x.date == day])


def out_of_action(season: Season) -> Iterator[StatTable]:
    """A table of who must miss the user's next game, on either side, if he has one."""
    for fixture in season.next_games(1):
        rows = []
        for team in fixture.teams:
            club = season.plan.club(team).name
            for man, (games, hurt) in season.games_out(team, fixture.number).items():
                cells = season.name_of(team, man), club, "Hurt" if hurt else "Resting", games
                rows.append(StatRow(cells, team, man))
        if rows:
            columns = headed("Player", "Team", "Why", "Games out")
            yield StatTable("Resting or hurt", columns, rows)
        else:
            yield StatTable("Resting or hurt", (), [], "Everyone is fit to play.")


def game_page(season: Season, link: Link) -> PageContent:
    """A game's box score, or else how it stands. Raises BadInput if its file cannot be read."""
    fixture, status = season.fixture(link.game), season.status(link.game)
    if status is GameStatus.FINAL:
        section = _box_score(season.box_score(link.game), fixture)
    elif status is GameStatus.UNPLAYED:
        section = PageSection("Game", [_probable_pitchers(season, fixture)], scrolls=True)
    else:
        table = StatTable(_STATUS[status], (), [], season.problems.get(link.game, "Unfinished."))
        section = PageSection("Game", [table], scrolls=True)
    return PageContent(link, season.plan.title_of(fixture), [section], about(season, fixture))


def _probable_pitchers(season: Season, fixture: Fixture) -> StatTable:
    rows = []
    for team, side in zip(fixture.teams, season.entrants(fixture.number), strict=True):
        man = side.lineup.pitcher
        rows.append(StatRow((season.name_of(team, man), season.plan.club(team).name), team, man))
    return StatTable("Probable pitchers", headed("Pitcher", "Team"), rows, "As things stand today.")


def _box_score(box: BoxScore, fixture: Fixture) -> PageSection:
    def table(title: str, made: BoxTable, team: str = "", men: Sequence[str] = ()) -> StatTable:
        rows = [
            StatRow(_with_numbers(x), team, men[n] if men else "") for n, x in enumerate(made.rows)
        ]
        if made.totals:
            rows.append(StatRow(_with_numbers(made.totals)))
        columns = (StatColumn(made.header[0], CellKind.TEXT), *map(StatColumn, made.header[1:]))
        return StatTable(title, columns, rows)

    sides = list(zip(box.sides, fixture.teams, strict=True))
    line = table(box.state.status, tables.line_score(box))
    found = [
        line._replace(note=" ".join(tables.notes(box))),
        *(table("Batting", tables.batting(x), y, [z.player for z in x.batters]) for x, y in sides),
        *(table("Pitching", tables.pitching(x), y, x.pitchers) for x, y in sides),
    ]
    return PageSection("Box score", found, across=2, wide_first=True)


def _with_numbers(cells: Sequence[str]) -> tuple[str | int, ...]:
    return tuple(int(x) if n and x.isdecimal() else x for n, x in enumerate(cells))


def bracket(season: Season) -> list[BracketSeries]:
    """The play-off series, with those of the earlier rounds first."""

    def slot(series: PlayoffSeries, place: int) -> BracketSlot:
        team = series.teams[place]
        if not team:
            return BracketSlot("To be decided")
        name, link = season.plan.club(team).name, Link(PageKind.TEAM, team)
        return BracketSlot(name, series.wins[place], team == series.winner, link)

    return [
        BracketSeries(f"{x.name} · best of {x.best_of}", (slot(x, 0), slot(x, 1)), x.fed_by)
        for x in season.matchups()
    ]
