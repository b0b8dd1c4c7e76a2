"""The booklet: how to play, every code and chart, the house rules and our rulings."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from hotstove.printing.colors import BLACK, DARK, LIGHT
from hotstove.printing.envelope.charts import chart_block
from hotstove.printing.envelope.flow import (
    CHANGED,
    SIZE,
    Block,
    Strip,
    flow,
    lines_in,
    paragraph,
    table_row,
    title,
)
from hotstove.printing.job import Paper, PrintedPage, PrintJob
from hotstove.printing.lettering import width_of
from hotstove.printing.marks import RIGHT, Box, Mark, across, placed, text
from hotstove.tabletop.charts.chart import Chart
from hotstove.tabletop.charts.edits import describe, differences
from hotstove.tabletop.ruleset import Guide, Ruleset

_MARGIN, _GUTTER, _FOOT = 32, 16, 18
_FIRST_PAGE = 2  # Of those after "How to play".
_OPENING_SIZES = (12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, 8)


def booklet_job(
    rules: Ruleset, charts: Mapping[str, Chart], switches: frozenset[str], paper: Paper
) -> PrintJob:
    """The booklet. A cell of `charts` that is not as the game has it is marked as a house rule."""

    def pages() -> Iterator[PrintedPage]:
        for marks in booklet_pages(rules, charts, switches, paper):
            yield PrintedPage.of(partial(iter, marks))

    return PrintJob(f"{rules.title} charts", paper, pages())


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
    starts = flow([_contents(blocks, [0] * len(blocks), width), *blocks], columns).starts[1:]
    pages = flow([_contents(blocks, starts, width), *blocks], columns).pages
    pages.insert(0, _how_to_play(rules, _with_pages(opening, blocks, starts), switches, body))
    for number, marks in enumerate(pages, 1):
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
        across(box, heading.bottom, 1.5),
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
        rule = across(line, line.bottom, 0.25, LIGHT)
        strips.append(Strip(line.height, [rule, text(name, block.title, SIZE), number]))
    return Block("Where to look", strips)


def _guide(guide: Guide, width: float) -> Block:
    first = min(max(width_of(name, SIZE, True) for name, _ in guide.entries) + 9, 58)
    rows = (table_row([first, width - first], entry) for entry in guide.entries)
    return Block(guide.title, [title(width, guide.title), paragraph(width, guide.about), *rows])


def _house_rules(rules: Ruleset, charts: Mapping[str, Chart], width: float) -> Iterator[Block]:
    rows = [
        table_row([70, width - 70], [ours.title, describe(ours, charts[name], difference)])
        for name, ours in rules.charts().items()
        for difference in differences(ours, charts[name])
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
