"""A season as a small web site: plain files that need no server and load nothing from outside."""

import hashlib
import re
import shutil
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from html import escape
from pathlib import Path

from hotstove.bundled import resource
from hotstove.errors import BadInput, Cancelled
from hotstove.files.io.storage import cause_of, rename, unused_path
from hotstove.files.retrosheet.notice import NOTICE
from hotstove.league.pages import page as pages
from hotstove.league.pages.page import (
    BracketSeries,
    Link,
    PageContent,
    PageKind,
    PageSection,
    PennantRace,
    TableLinks,
    link_of,
)
from hotstove.league.pages.season_pages import SeasonPages, menu_of
from hotstove.league.results import GameStatus
from hotstove.league.stats.table import StatRow, StatTable

_WIDTH, _HEIGHT, _LEFT, _RIGHT, _EDGE = 960, 420, 44, 170, 24  # Of a graph.
_ALL_BOX_SCORES = 400  # A web site of more games is whole only for the user's own teams.


def safe_name(text: str, otherwise: str = "Season") -> str:
    """A name for a file or folder that any system accepts."""
    name = re.sub(r"[^\w-]+", " ", text).lstrip(" -")[:48].strip() or otherwise
    return f"{name} 1" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", name) else name


def page_name(link: Link) -> str:
    """No two pages share one, even on a disk that ignores letter case."""
    if link.topic is PageKind.TODAY:
        return "index.html"
    key = " ".join(filter(None, (link.team, link.player)))
    plain = re.sub(r"[^a-z0-9]+", "-", key.lower())[:40]
    mark = hashlib.sha256(repr((link.team, link.player)).encode()).hexdigest()[:8] * bool(key)
    return "-".join(filter(None, (link.topic, plain, mark, str(link.game or "")))) + ".html"


def write_folder(parent: Path, name: str, files: Iterable[tuple[str, str]]) -> Path:
    """Makes a new folder, which has its name only once it is whole. Raises BadInput."""
    draft = unused_path(parent / f"{safe_name(name)} unfinished")
    try:
        draft.mkdir()
        try:
            for file, text in files:
                (draft / file).write_bytes(text.encode(errors="replace"))
            rename(draft, folder := unused_path(parent / safe_name(name)))
        except BaseException:
            shutil.rmtree(draft, ignore_errors=True)
            raise
    except OSError as error:
        raise BadInput(f"Nothing can be written in {parent}: {cause_of(error)}.") from None
    return folder


class Site:
    """`has` are the pages that it will hold. Nothing else is linked to."""

    def __init__(self, title: str, menu: Mapping[Link, str], has: Container[Link], footer: str):
        self._title, self._menu, self._has, self._footer = title, menu, has, footer

    def files(self, content: Iterable[PageContent]) -> Iterator[tuple[str, str]]:
        for name in ("site.css", "site.js"):
            yield name, resource("site", name).read_text(encoding="utf-8")
        for page in content:
            yield page_name(page.link), self._html(page)

    def _html(self, page: PageContent) -> str:
        links = (
            f'<a href="{page_name(x)}"{" class=here" * (x == page.link)}>{escape(words)}</a>'
            for x, words in self._menu.items()
        )
        title, titled = escape(self._title), len(page.sections) > 1
        parts = [
            '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{escape(page.title)} · {title}</title>",
            '<link rel="stylesheet" href="site.css"><script defer src="site.js"></script></head>',
            f"<body><header><strong>{title}</strong><nav>{''.join(links)}</nav></header>",
            f"<main><h1>{escape(page.title)}</h1><p>{escape(page.about)}</p>",
        ]
        for section in page.sections:
            parts.append(f"<h2>{escape(section.title)}</h2>" * titled)
            parts += self._section(section, page.directory)
        footer = f"<footer>Replayed with Hot Stove. {escape(self._footer)}</footer>"
        return "\n".join([*parts, f"</main>{footer}</body></html>\n"])

    def _section(self, section: PageSection, directory: TableLinks) -> Iterator[str]:
        if section.race:
            yield f"<section>{_graph(section.race)}</section>"
        if section.bracket:
            rounds = list(zip(pages.columns_of(section.bracket), section.bracket, strict=True))
            yield "<div class=bracket>"
            for number in sorted({at for at, _ in rounds}):
                yield f"<div>{''.join(self._series(x) for at, x in rounds if at == number)}</div>"
            yield "</div>"
        tables = [self._table(table, directory) for table in section.tables]
        if section.wide_first:
            yield tables.pop(0)
        if cut := section.first_column:
            tables = [f"<div>{''.join(stack)}</div>" for stack in (tables[:cut], tables[cut:])]
        yield from (f"<div class=across{section.across}>", *tables, "</div>")

    def _linked(self, text: str, link: Link | None) -> str:
        there = link is not None and link in self._has
        return f'<a href="{page_name(link)}">{escape(text)}</a>' if link and there else escape(text)

    def _series(self, series: BracketSeries) -> str:
        seats = "".join(
            f"<tr{' class=mine' * x.through}><td class=w>{self._linked(x.name, x.link)}"
            f"<td>{'' if x.wins is None else x.wins}"
            for x in series.seats
        )
        return f"<section><h3>{escape(series.title)}</h3><table>{seats}</table></section>"

    def _table(self, table: StatTable, directory: TableLinks) -> str:
        kinds = [
            " class=w" if pages.is_words(table, n) else " class=r" * column.real
            for n, column in enumerate(table.columns)
        ]

        def line(row: StatRow) -> str:
            cells = ["<tfoot>" * pages.is_total(table, row), "<tr"]
            cells.append(" class=mine>" if row.team in directory.mine else ">")
            for n, (column, cell) in enumerate(zip(table.columns, row.cells, strict=True)):
                cells.append(f"<td{kinds[n]}>")
                cells.append(self._linked(column.show(cell), directory.link(table, row, n)))
            return "".join(cells)

        head = "".join(
            f"<th{x}>{escape(y.name)}" for x, y in zip(kinds, table.columns, strict=True)
        )
        body = "\n".join([f"<table><thead><tr>{head}<tbody>", *map(line, table.rows), "</table>"])
        title = f"<h3>{escape(table.title)}</h3>" * bool(table.title)
        note = escape(pages.note_of(table))
        return f"<section>{title}{body * bool(table.rows)}<p>{note}</p></section>"


def _graph(race: PennantRace) -> str:
    scale, last = pages.race_scale(race), max(len(race.days) - 1, 1)
    right, bottom = _WIDTH - _RIGHT, _HEIGHT - _EDGE

    def x(day: int) -> float:
        return round(_LEFT + day / last * (right - _LEFT), 1)

    def y(margin: int) -> float:
        return round(bottom - (margin - scale[0]) / (scale[-1] - scale[0]) * (bottom - _EDGE), 1)

    parts = [f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="Games over .500">']
    for margin in scale:
        color, words = ("#ddd6c6", f"{margin:+}") if margin else ("#626b78", ".500")
        parts.append(f'<path d="M{_LEFT} {y(margin)}H{right}" stroke="{color}"/>')
        parts.append(f'<text x="{_LEFT - 6}" y="{y(margin) + 4}" text-anchor="end">{words}</text>')
    for day in range(1, len(race.days), -(-last // 8)):
        spot = f'x="{x(day)}" y="{_HEIGHT - 4}" text-anchor="middle"'
        parts.append(f"<text {spot}>{escape(race.days[day])}</text>")
    gap = min(15, (bottom - _EDGE) / max(len(race.runners), 1))
    places = pages.spaced([y(runner.margins[-1]) for runner in race.runners], gap, bottom)
    for n, (runner, place) in enumerate(zip(race.runners, places, strict=True)):
        color = pages.LINE_COLORS[n % len(pages.LINE_COLORS)]
        points = " ".join(f"{x(day)},{y(margin)}" for day, margin in enumerate(runner.margins))
        pen = f'fill="none" stroke="{color}" stroke-width="{3 if runner.mine else 1.6}"'
        parts.append(f'<polyline points="{points}" {pen}/>')
        name = f'x="{right + 8}" y="{place + 4:.1f}" style="fill:{color}"'
        parts.append(f"<text {name}>{escape(runner.name)}</text>")
    return "".join([*parts, "</svg>"])


def write_site(book: SeasonPages, parent: Path, progress: Callable[[int, int], object]) -> Path:
    """Returns its new folder. Raises BadInput, or Cancelled if `progress` returns False."""
    season, plan, menu = book.season, book.season.plan, menu_of(book.season)
    played = [x for x in season.fixtures if season.status(x.number) is GameStatus.FINAL]
    if long := len(played) > _ALL_BOX_SCORES:
        played = [x for x in played if x.playoff or plan.managed.intersection(x.teams)]
    rows = (*book.stats.batting().rows, *book.stats.pitching().rows)
    links = dict.fromkeys(
        [*menu, *(Link(PageKind.TEAM, club.id) for club in plan.clubs)]
        + [link for row in rows if (link := link_of(row))]
        + [Link(PageKind.GAME, game=fixture.number) for fixture in played]
    )

    def pages() -> Iterator[PageContent]:
        for done, link in enumerate(links):
            if progress(done, len(links)) is False:
                raise Cancelled
            brief = long and bool(link.player) and link.team not in plan.managed
            page = book.page(link, splits=not brief)
            yield page._replace(sections=page.sections[:1]) if brief else page

    footer = "Real statistics are from the Lahman Baseball Database (SABR, CC BY-SA 3.0)."
    footer += f" {NOTICE}" * any(any(fixture.lineups) for fixture in plan.schedule)
    files = Site(plan.name, menu, links, footer).files(pages())
    return write_folder(parent, f"{plan.name} web site", files)
