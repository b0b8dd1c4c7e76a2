"""The tables and notes under the grid. What does not fit goes on to the next page."""

from collections.abc import Iterator

from hotstove.printing.lettering import wrapped
from hotstove.printing.marks import (
    BLACK,
    GREY,
    LIGHT,
    TINT,
    Align,
    Box,
    Mark,
    across,
    down,
    rectangle,
    text,
)
from hotstove.printing.scorecard.card import Listing, Notes, Panel
from hotstove.printing.scorecard.cell import letter_key, number_key

_HEAD, _LOWEST_ROW = 12.0, 8.8
_NOTE_SIZES, _LEADING, _PAD = (7.6, 7.0, 6.4), 1.22, 4.0


def set_panel(panel: Panel, box: Box) -> tuple[list[Mark], Panel | None]:
    """Its marks, and whatever is left over."""
    head, body = box.cut_top(_HEAD)
    rest: Panel | None
    if isinstance(panel, Listing):
        marks, rest = _listing(panel, head, body)
    else:
        marks, rest = _notes(panel, head, body)
    marks += [across(head, head.bottom, 0.55, GREY), rectangle(box, edge=BLACK, weight=0.8)]
    return [rectangle(head, TINT), *marks], rest


def _listing(listing: Listing, head: Box, body: Box) -> tuple[list[Mark], Listing | None]:
    room = int(body.height / _LOWEST_ROW)
    lines = body.rows(max(min(len(listing.rows), room), int(body.height / listing.row_height)))
    marks = list(_row(_spread(listing), head, tuple(filter(None, listing.header)), 7.3, bold=True))
    marks += [across(line, line.y, 0.3, LIGHT) for line in lines[1:]]
    strips = zip(body.columns(*listing.widths), listing.header, strict=True)
    for strip, heading in list(strips)[listing.words :]:
        marks.append(down(strip, strip.x, 0.3, GREY if heading and not listing.keyed else LIGHT))
    for line, row in zip(lines, listing.rows, strict=False):
        marks += _row(listing, line, row, min(8.3, line.height * 0.82))
    for line, key in zip(lines, listing.keyed, strict=False):
        marks += (number_key if key.isdigit() else letter_key)((line.x + 7, line.middle[1]), key)
    rest = listing._replace(rows=listing.rows[room:], keyed=listing.keyed[room:])
    return marks, rest if rest.rows else None


def _spread(listing: Listing) -> Listing:
    widths: list[float] = []
    for heading, width in zip(listing.header, listing.widths, strict=True):
        widths.append(width if heading else widths.pop() + width)
    return listing._replace(widths=tuple(widths))


def _row(
    listing: Listing, line: Box, row: tuple[str, ...], size: float, bold: bool = False
) -> Iterator[Mark]:
    for place, (box, words) in enumerate(zip(line.columns(*listing.widths), row, strict=False)):
        if place >= listing.words:
            color = GREY if words == "0" else BLACK
            yield text(box.inset(1), words, size, bold, Align.CENTER, color)
        elif place:
            yield text(box.inset(1), words, size if bold else size - 1, bold)
        else:
            yield text(box.cut_left(14 if listing.keyed else _PAD)[1], words, size, bold)


def _notes(notes: Notes, head: Box, body: Box) -> tuple[list[Mark], Notes | None]:
    body = body.inset(_PAD, 2)
    for size in _NOTE_SIZES:
        lines = [line for x in notes.paragraphs for line in wrapped(x, body.width, size)]
        room = int(body.height / (size * _LEADING))
        if len(lines) <= room:
            break
    marks: list[Mark] = [text(head.inset(_PAD), notes.title, 7.3, True)]
    marks += [text(box, line, size) for box, line in zip(body.rows(room), lines, strict=False)]
    return marks, notes._replace(paragraphs=lines[room:]) if lines[room:] else None
