"""The booklet: how to play, every code and chart, the house rules and our rulings."""

import dataclasses
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from hotstove.printing.colors import BLACK, DARK, GREY, LIGHT, TINT
from hotstove.printing.job import Paper, PrintedPage, PrintJob
from hotstove.printing.marks import Box, Mark, placed, rectangle, text
from hotstove.printing.typeface import CENTER, LEFT, RIGHT, width_of, wrapped
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.charts.chart import Chart, Layout, Origin
from hotstove.tabletop.charts.table import (
    DEPTHS,
    MARKS,
    RESULT,
    THE_SAME,
    ChartTable,
    Kind,
    TableCell,
    column_widths,
    groups,
    key_to_marks,
    lay_out,
    marks_in_words,
    origins_in,
    spread,
)
from hotstove.tabletop.editing.chart_edits import describe, house_rules_in
from hotstove.tabletop.ruleset import Guide, Ruleset

# Headings, paragraphs and tables, set in columns over as many pages as they need

SIZE = 9.0
CHANGED = MARKS[Origin.HOUSE]
_LEADING, _PAD, _BETWEEN_BLOCKS = 1.22, 1.7, 10.0
_SQUEEZE = 1.4
_SHORT_TABLE = 230
_INDENT = 4.0  # More space before a column of words, so that it never touches the last.
_KEPT_WHOLE = 0.42  # A block that takes up to this share of a column is never split.


class Strip(NamedTuple):
    """A piece that cannot be split, laid out from the top left corner."""

    height: float
    marks: Sequence[Mark] = ()
    leads: bool = False  # It stays with the next.
    heading: "Strip | None" = None  # Repeated if this comes at the top of a column.


class Block(NamedTuple):
    """A titled part of the booklet, such as one chart."""

    title: str
    strips: Sequence[Strip]


def lines_in(
    box: Box, words: str, size: float, *, bold: bool = False, align: float = LEFT, ink: str = BLACK
) -> Strip:
    """Wrapped text, from the top of `box`. A word that is a little too wide is narrowed."""
    longest = max(width_of(word, size, bold) for word in words.split(" "))
    width = longest if box.width < longest < box.width * _SQUEEZE else box.width
    step, marks = size * _LEADING, []
    for n, line in enumerate(wrapped(words, width, size, bold)):
        room = Box(box.x, box.y + n * step, box.width, step)
        marks.append(text(room, line, size, bold=bold, align=align, color=ink))
    return Strip(len(marks) * step, marks)


def title(width: float, words: str, aside: str = "") -> Strip:
    line = Box(0, 0, width, 16)
    room = width - width_of(aside, 8) - 4
    name = text(line._replace(width=room), words, 12.5, bold=True)
    beside = text(line, aside, 8, align=RIGHT, color=DARK)
    return Strip(20, [name, beside, line.rule_across(16.5, 0.9)], leads=True)


def paragraph(width: float, words: str, size: float = SIZE - 0.5, color: str = DARK) -> Strip:
    strip = lines_in(Box(0, 0, width, 0), words, size, ink=color)
    return strip._replace(height=strip.height + 3, leads=True)


def _inside(cell: Box, align: float, words: str) -> Box:
    """The part of a table's cell that its text may fill. A lone word, centred, may have more."""
    if align != LEFT:
        return cell.inset(_PAD if " " in words else 0.7)
    return (cell.cut_left(_INDENT)[1] if cell.x else cell).inset(_PAD)


def table_row(
    widths: Sequence[float],
    cells: Sequence[str],
    size: float = SIZE,
    aligns: Sequence[float] = (LEFT, LEFT),
    bold: Collection[int] = (0,),
    changed: Collection[int] = (),
) -> Strip:
    """A row of a table. The cells that are `changed` are boxed."""
    boxes = Box(0, _PAD, sum(widths), 0).split(*widths)
    parts = []
    for place, (box, words) in enumerate(zip(boxes, cells, strict=True)):
        heavy = place in bold or place in changed
        inside = _inside(box, aligns[place], words)
        parts.append(lines_in(inside, words, size, bold=heavy, align=aligns[place]))
    height = max(part.height for part in parts) + 2 * _PAD
    frames = [rectangle(boxes[x]._replace(y=0, height=height), TINT, BLACK, 0.7) for x in changed]
    rule = Box(0, 0, sum(widths), 0).rule_across(height, 0.4, LIGHT)
    return Strip(height, [rule, *frames, *(mark for part in parts for mark in part.marks)])


def table_heading(
    widths: Sequence[float],
    cells: Sequence[str],
    size: float = 8,
    aligns: Sequence[float] = (LEFT,),
) -> Strip:
    """A row of headings."""
    boxes = Box(0, _PAD, sum(widths), 0).split(*widths)
    parts = [
        lines_in(_inside(box, align, words), words, size, bold=True, align=align)
        for box, words, align in zip(boxes, cells, aligns, strict=True)
    ]
    height = max(part.height for part in parts) + 2 * _PAD
    marks = (mark for part in parts for mark in part.marks)
    return Strip(height, [rectangle(Box(0, 0, sum(widths), height), TINT), *marks], leads=True)


def flow(blocks: Iterable[Block], columns: Sequence[Box]) -> tuple[list[list[Mark]], list[int]]:
    """The pages that the blocks fill, and the page of each from 0. `columns` are one page's."""
    pages: list[list[Mark]] = [[]]
    starts: list[int] = []
    count, y, depth = 0, 0.0, columns[0].height

    def put(strip: Strip) -> None:
        nonlocal y
        column = columns[count % len(columns)]
        pages[-1] += placed(strip.marks, (column.x, column.y + y))
        y += strip.height

    for block in blocks:
        whole = sum(strip.height for strip in block.strips) <= _KEPT_WHOLE * depth
        for place, run in enumerate([block.strips] if whole else _runs(block.strips)):
            if y and y + sum(strip.height for strip in run) > depth:
                count, y = count + 1, 0.0
                if count % len(columns) == 0:
                    pages.append([])
                if place:
                    put(title(columns[0].width, block.title, "continued"))
                    put(run[0].heading or Strip(0))
            if not place:
                starts.append(len(pages) - 1)
            for strip in run:
                put(strip)
        y += _BETWEEN_BLOCKS
    return pages, starts


def _runs(strips: Sequence[Strip]) -> Sequence[Sequence[Strip]]:
    """The parts that are never split. A line or two is not left alone at either end."""
    runs: list[list[Strip]] = [[]]
    for count, strip in enumerate(strips, 1):
        runs[-1].append(strip)
        if not strip.leads and 5 <= count <= len(strips) - 3:
            runs.append([])
    return runs


def kept_together(strips: Sequence[Strip], most: float = _SHORT_TABLE) -> list[Strip]:
    """The strips, bound so that they are never split if they are no higher than `most`."""
    if sum(strip.height for strip in strips) > most:
        return list(strips)
    return [*(strip._replace(leads=True) for strip in strips[:-1]), strips[-1]]


# The booklet

_MARGIN, _GUTTER, _FOOT = 32, 16, 18
_FIRST_PAGE = 2  # Of those after "How to play".
_OPENING_SIZES = (12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8)


def booklet_job(
    rules: Ruleset, charts: Mapping[str, Chart], switches: frozenset[str], paper: Paper
) -> PrintJob:
    """The booklet for these `charts`, with their house rules marked and listed."""
    pages = [PrintedPage.of(marks.copy) for marks in booklet_pages(rules, charts, switches, paper)]
    return PrintJob(f"{rules.title} charts", paper, pages)


def booklet_pages(
    rules: Ruleset, charts: Mapping[str, Chart], switches: frozenset[str], paper: Paper
) -> list[list[Mark]]:
    area = paper.sheet().inset(_MARGIN, _MARGIN)
    body, foot = area.cut_top(area.height - _FOOT, 6)
    columns = [x.inset(_GUTTER / 2) for x in body.inset(-_GUTTER / 2).columns(2)]
    width = columns[0].width
    opening, *guides = rules.guides()
    blocks = [
        *(_guide(guide, width) for guide in guides),
        *(chart_block(rules, chart, width) for chart in charts.values()),
        *_house_rules(rules, charts, width),
        _rulings(rules, width),
    ]
    # The contents take the same room whatever their page numbers, so the first try finds them.
    _, (_, *starts) = flow([_contents(blocks, [0] * len(blocks), width), *blocks], columns)
    pages, _ = flow([_contents(blocks, starts, width), *blocks], columns)
    pages.insert(0, _how_to_play(rules, _with_pages(opening, blocks, starts), switches, body))
    key = marks_in_words(origins_in(x for chart in charts.values() for x in lay_out(chart)))
    for number, marks in enumerate(pages, 1):
        if key:  # A chart may run on past the page that has its own key.
            marks.append(text(foot, f"Marked cells: {key}", 8, align=CENTER, color=DARK))
        marks.append(text(foot, f"{rules.title} · Hot Stove", 8, color=DARK))
        marks.append(text(foot, f"Page {number} of {len(pages)}", 8, align=RIGHT, color=DARK))
    return pages


def _with_pages(guide: Guide, blocks: Sequence[Block], starts: Sequence[int]) -> Guide:
    """The guide with the page of each chart that it names. One word counts only as `X chart`."""
    pages = {
        block.title if " " in block.title else f"{block.title} chart": start + _FIRST_PAGE
        for block, start in zip(blocks, starts, strict=True)
    }
    longest_first = "|".join(map(re.escape, sorted(pages, key=len, reverse=True)))
    titles = re.compile(rf"\b({longest_first})\b( chart)?")
    entries = (
        (name, titles.sub(lambda found: f"{found[0]} (p.\u00a0{pages[found[1]]})", words))
        for name, words in guide.entries
    )
    return guide._replace(entries=tuple(entries))


def _how_to_play(rules: Ruleset, guide: Guide, switches: frozenset[str], box: Box) -> list[Mark]:
    """The first page, in the largest type that fits."""
    heading, box = box.cut_top(34, 8)
    marks: list[Mark] = [
        text(heading, f"{guide.title} {rules.title}", 25, bold=True),
        box.rule_across(heading.bottom, 1.5),
    ]
    entries = [*guide.entries, *_options(rules, switches)]
    about = f"{guide.about} Page {_FIRST_PAGE} says where each chart and list is."
    for size in _OPENING_SIZES:
        strips = [paragraph(box.width, about, size), Strip(4)]
        strips += (table_row([98, box.width - 98], entry, size=size) for entry in entries)
        if sum(strip.height + size / 2 for strip in strips) <= box.height:
            break
    y = box.y
    for strip in strips:
        marks += placed(strip.marks, (box.x, y))
        y += strip.height + size / 2
    return marks


def _options(rules: Ruleset, switches: frozenset[str]) -> list[tuple[str, str]]:
    on = ", ".join(x.title for x in rules.switches if x.key in switches)
    off = ", ".join(x.title for x in rules.switches if x.key not in switches)
    return [entry for entry in (("Options on", on), ("Options off", off)) if entry[1]]


def _contents(blocks: Sequence[Block], starts: Sequence[int], width: float) -> Block:
    strips, line = [title(width, "Where to look", "page")], Box(0, 0, width, 11.5)
    for block, start in sorted(zip(blocks, starts, strict=True), key=lambda x: x[0].title.lower()):
        name, page = line.cut_left(width - 20)
        number = text(page, str(start + _FIRST_PAGE), SIZE, bold=True, align=RIGHT)
        rule = line.rule_across(line.bottom, 0.25, LIGHT)
        strips.append(Strip(line.height, [rule, text(name, block.title, SIZE), number]))
    return Block("Where to look", strips)


def _guide(guide: Guide, width: float) -> Block:
    first = min(max(width_of(name, SIZE, True) for name, _ in guide.entries) + 9, 58)
    rows = (table_row([first, width - first], entry) for entry in guide.entries)
    return Block(guide.title, [title(width, guide.title), paragraph(width, guide.about), *rows])


def _house_rules(rules: Ruleset, charts: Mapping[str, Chart], width: float) -> Iterator[Block]:
    rows = [
        table_row([70, width - 70], [ours.title, describe(ours, charts[name], difference)])
        for name, ours in rules.model_for(charts).items()
        for difference in house_rules_in(ours, charts[name])
    ]
    if rows:
        about = f"Your changes are already in these charts, each marked {CHANGED}."
        yield Block("House rules", [title(width, "House rules"), paragraph(width, about), *rows])


def _rulings(rules: Ruleset, width: float) -> Block:
    about = "The sources break off or say nothing on these points. The answers are Hot Stove's own."
    strips = [title(width, "Our rulings"), paragraph(width, about)]
    for ruling in rules.rulings():
        name = lines_in(Box(0, 0, width, 0), f"{ruling.key}. {ruling.title}", SIZE, bold=True)
        words = paragraph(width, ruling.text, SIZE, BLACK)
        strips += [name._replace(leads=True), words._replace(leads=False)]
    return Block("Our rulings", strips)


# A chart, as its board or sheet has it

_MOST_ACROSS = 6  # A chart with more columns than this is not printed as so many lists.
_SLACK, _AIR, _BETWEEN_TABLES = 5, 5, 4
_TIER_SIZE = 6.5
_TALLEST = 660  # Of a table that is sure to fit in a column, under its chart's title.
_SHORT_CHART = 420  # Up to this height, a chart's tables all stay in one column.
_EITHER_DEPTH = "Where a row has only one result, it is for the infield back or in."
_NO_BREAK = re.compile(r"(?<=[A-Za-z]) (?=\d\b)|(?<=[A-Z]) (?=[A-E]\b)|(?<=\d,) (?=red )")


def chart_block(rules: Ruleset, chart: Chart, width: float) -> Block:
    chart = _with_codes(rules, chart)
    many = len(groups(chart)) > _MOST_ACROSS
    if many and 0 < len(chart.legend) <= _MOST_ACROSS:
        chart = dataclasses.replace(chart, layout=Layout.RANGES)
    tables = list(map(_unbroken, lay_out(chart)))
    origin = "ours, not the publisher's" if chart.origin is Origin.OURS else chart.origin
    strips = [title(width, chart.title, origin), paragraph(width, chart.about)]
    if key := key_to_marks(chart, origins_in(tables)):
        strips.append(paragraph(width, f"{key}."))
    if any(table.across[1:] == DEPTHS for table in tables):
        strips.append(paragraph(width, _EITHER_DEPTH))
    if chart.layout is Layout.RANGES:
        strips.append(table_heading([width], [f"Read: {chart.reading.label}"]))
    half = (width - _GUTTER / 2) / 2
    if len(tables) > _MOST_ACROSS and all(len(result) <= 3 for result in chart.results):
        parts = [[_run_on(table, width) for table in tables]]
    elif len(tables) > 1 and all(_is_short(table, half) for table in tables):
        pairs = (tables[first : first + 2] for first in range(0, len(tables), 2))
        parts = [[_abreast(pair, half)] for pair in pairs]
    else:
        # One of several tables is looked for by its heading, and so is not split.
        most = _TALLEST if len(tables) > 1 else _SHORT_TABLE
        parts = [kept_together(_table(table, width), most) for table in tables]
    for place, part in enumerate(parts):
        strips += [Strip(_BETWEEN_TABLES, leads=True), *part] if place else part
    return Block(chart.title, kept_together(strips, _SHORT_CHART) if len(tables) > 1 else strips)


def _with_codes(rules: Ruleset, chart: Chart) -> Chart:
    """The chart with a batter's codes kept in its legend, since the reader looks them up next."""
    codes = rules.layouts[CardKind.BATTING].results
    legend = {
        result: f"{result}: {words}" if codes.get(result) == words != result.lower() else words
        for result, words in chart.legend.items()
    }
    return dataclasses.replace(chart, legend=legend)


def _unbroken(table: ChartTable) -> ChartTable:
    """The table with no place for a line to break inside `CD 2`, `OBR A` or `11, red 6`."""
    rows = (
        tuple(cell._replace(text=_NO_BREAK.sub("\u00a0", cell.text)) for cell in row)
        for row in table.rows
    )
    return table._replace(rows=tuple(rows))


def _widths(table: ChartTable, room: float) -> list[float]:
    # Ranges beside words are given room first, or the words would take it all.
    slack = _SLACK + (_AIR / 2 if Kind.WORDS in table.kinds else 0)

    def measure(words: str, kind: Kind | None) -> float:
        if kind is None:
            return width_of(words, _TIER_SIZE if table.above else SIZE, True) + slack / 2
        bold = kind is Kind.NAME or words.endswith(CHANGED)
        return width_of(words, SIZE, bold) + (_SLACK + _INDENT if kind is Kind.WORDS else slack)

    return column_widths([table], measure, room)


def _is_short(table: ChartTable, half: float) -> bool:
    """Whether it has a few rows, which read well in half of a column."""
    return len(table.across) == 2 and len(table.rows) <= 6 and sum(_widths(table, 999)) < 1.4 * half


def _table(table: ChartTable, width: float) -> list[Strip]:
    widths = spread(
        _widths(table, width), table.kinds, width, _AIR if Kind.WORDS in table.kinds else width
    )
    if by_depth := table.across[1:] == DEPTHS:
        widths[1:] = [sum(widths[1:]) / 2] * 2
    aligns = [CENTER if kind is Kind.RANGE else LEFT for kind in table.kinds]
    bold = [x for x, kind in enumerate(table.kinds) if kind is Kind.NAME]
    headings, bars, is_list = [], list[float](), table.across[1:] == (RESULT,)
    if table.title and not is_list:
        headings.append(table_heading([width], [table.title], SIZE + 0.5))
    if table.above:
        upper, shares = table.upper_tier(widths)
        headings.append(table_heading(shares, upper, SIZE, [CENTER] * len(upper)))
        bars = list(accumulate(shares[:-1]))
    if table.title and is_list:
        headings.append(table_heading(widths, [table.across[0], table.title], SIZE, aligns))
    else:
        headings.append(table_heading(widths, table.across, _TIER_SIZE if bars else 8, aligns))
    heading, rows = _stacked(headings)._replace(leads=True), []
    for cells in table.rows:
        shares, lines = widths, bars
        if by_depth and _is_one_result(*cells[1:]):
            cells, shares = cells[:2], [widths[0], sum(widths[1:])]
        elif by_depth:
            lines = [sum(widths[:2])]
        changed = [x for x, cell in enumerate(cells) if cell.origin is Origin.HOUSE]
        row = table_row(shares, [cell.marked for cell in cells], SIZE, aligns, bold, changed)
        rules = (Box(0, 0, width, row.height).rule_down(x, 0.4, GREY) for x in lines)
        rows.append(row._replace(marks=[*rules, *row.marks], heading=heading))
    if len(table.across) > 3:  # It is read across, and so never split.
        rows = kept_together(rows, most=500)
    return [heading, *kept_together(rows[:4]), *rows[4:]]


def _is_one_result(back: TableCell, drawn_in: TableCell) -> bool:
    """Whether one sentence can run under both depths, and so take half the lines."""
    return drawn_in.marked in (THE_SAME, back.marked)


def _stacked(strips: Iterable[Strip], left: float = 0) -> Strip:
    marks: list[Mark] = []
    y = 0.0
    for strip in strips:
        marks += placed(strip.marks, (left, y))
        y += strip.height
    return Strip(y, marks)


def _abreast(tables: Sequence[ChartTable], half: float) -> Strip:
    sides = [_stacked(_table(x, half), n * (half + _GUTTER / 2)) for n, x in enumerate(tables)]
    return Strip(max(x.height for x in sides), [mark for x in sides for mark in x.marks])


def _run_on(table: ChartTable, width: float) -> Strip:
    """A list as one paragraph."""
    cells = [f"{draws.text}:\u00a0{result.marked}" for draws, result in table.rows]
    if len(cells) == 1:
        cells = [table.rows[0][1].marked]
    return table_row([36, width - 36], [table.title, "  ·  ".join(cells)])
