"""Sets headings, paragraphs and tables in columns, over as many pages as they need."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from hotstove.printing.colors import BLACK, DARK, LIGHT, TINT
from hotstove.printing.lettering import width_of, wrapped
from hotstove.printing.marks import CENTER, LEFT, RIGHT, Box, Mark, across, placed, rectangle, text

SIZE = 9.0
CHANGED = "†"
_LEADING, _PAD, _BETWEEN_BLOCKS = 1.22, 2.0, 11.0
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


class Flowed(NamedTuple):
    """Blocks, once they are set on pages."""

    pages: list[list[Mark]]
    starts: list[int]  # The page of each block, from 0.


def lines_in(
    box: Box, words: str, size: float, *, bold: bool = False, align: float = LEFT, ink: str = BLACK
) -> Strip:
    """Wrapped text, from the top of `box`, whatever its height."""
    step, marks = size * _LEADING, []
    for n, line in enumerate(wrapped(words, box.width, size, bold)):
        room = Box(box.x, box.y + n * step, box.width, step)
        marks.append(text(room, line, size, bold=bold, align=align, color=ink))
    return Strip(len(marks) * step, marks)


def title(width: float, words: str, aside: str = "") -> Strip:
    line = Box(0, 0, width, 16)
    room = width - width_of(aside, 8) - 4
    name = text(line._replace(width=room), words, 12.5, bold=True)
    beside = text(line, aside, 8, align=RIGHT, color=DARK)
    return Strip(20, [name, beside, across(line, 16.5, 0.9)], leads=True)


def paragraph(width: float, words: str, size: float = SIZE - 0.5, color: str = DARK) -> Strip:
    strip = lines_in(Box(0, 0, width, 0), words, size, ink=color)
    return strip._replace(height=strip.height + 3, leads=True)


def table_row(
    widths: Sequence[float],
    cells: Sequence[str],
    centred: bool = False,
    changed: Collection[int] = (),
    size: float = SIZE,
) -> Strip:
    """A row whose first cell names it. The cells that are `changed` are boxed."""
    boxes = Box(0, _PAD, sum(widths), 0).split(*widths)
    parts = []
    for place, (box, words) in enumerate(zip(boxes, cells, strict=True)):
        if place in changed:
            words += CHANGED
        bold, align = place == 0 or place in changed, CENTER if centred and place else LEFT
        parts.append(lines_in(box.inset(_PAD), words, size, bold=bold, align=align))
    height = max(part.height for part in parts) + 2 * _PAD
    frames = [rectangle(boxes[x]._replace(y=0, height=height), TINT, BLACK, 0.7) for x in changed]
    rule = across(Box(0, 0, sum(widths), 0), height, 0.4, LIGHT)
    return Strip(height, [rule, *frames, *(mark for part in parts for mark in part.marks)])


def table_heading(
    widths: Sequence[float], cells: Sequence[str], size: float = 8, align: float = CENTER
) -> Strip:
    """A row of headings. A word that is too wide for its column is narrowed, and not broken."""
    boxes, step = Box(0, _PAD, sum(widths), 0).split(*widths), size * _LEADING
    marks: list[Mark] = []
    deepest = 1
    for place, (box, words) in enumerate(zip(boxes, cells, strict=True)):
        inner = box.inset(_PAD if place == 0 else 0.7)
        longest = max(width_of(word, size, True) for word in words.split(" "))
        lines = wrapped(words, max(inner.width, longest), size, True)
        deepest = max(deepest, len(lines))
        for n, line in enumerate(lines):
            room = inner._replace(y=_PAD + n * step, height=step)
            marks.append(text(room, line, size, bold=True, align=align if place else LEFT))
    height = deepest * step + 2 * _PAD
    return Strip(height, [rectangle(Box(0, 0, sum(widths), height), TINT), *marks], leads=True)


def flow(blocks: Iterable[Block], columns: Sequence[Box]) -> Flowed:
    """Sets the blocks one after another. `columns` are those of one page."""
    flowed, count, y = Flowed([[]], []), 0, 0.0
    depth = columns[0].height

    def put(strip: Strip) -> None:
        nonlocal y
        column = columns[count % len(columns)]
        flowed.pages[-1] += placed(strip.marks, (column.x, column.y + y))
        y += strip.height

    for block in blocks:
        whole = sum(strip.height for strip in block.strips) <= _KEPT_WHOLE * depth
        for place, run in enumerate([block.strips] if whole else _runs(block.strips)):
            if y and y + sum(strip.height for strip in run) > depth:
                count, y = count + 1, 0.0
                if count % len(columns) == 0:
                    flowed.pages.append([])
                if place:
                    put(title(columns[0].width, block.title, "continued"))
                    put(run[0].heading or Strip(0))
            if not place:
                flowed.starts.append(len(flowed.pages) - 1)
            for strip in run:
                put(strip)
        y += _BETWEEN_BLOCKS
    return flowed


def _runs(strips: Sequence[Strip]) -> list[Sequence[Strip]]:
    """The parts that are never split. A line or two is not left alone at either end."""

    def may_end(count: int, strip: Strip) -> bool:
        return not strip.leads and 5 <= count <= len(strips) - 3

    ends = [n for n, strip in enumerate(strips, 1) if n == len(strips) or may_end(n, strip)]
    return [strips[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def kept_together(strips: Sequence[Strip], most: float = 230) -> list[Strip]:
    """The strips, bound so that they are never split if they are no higher than `most`."""
    if sum(strip.height for strip in strips) > most:
        return list(strips)
    return [*(strip._replace(leads=True) for strip in strips[:-1]), strips[-1]]
