"""Proofreads a page of marks for text that is clipped, cut short, too small or run together."""

from collections.abc import Iterable, Iterator

from hotstove.printing.marks import SMALLEST_TYPE, Box, Mark, Text

_SLACK = 0.05


def faults(marks: Iterable[Mark], page: Box) -> Iterator[str]:
    """Each in words. `page` is as much of the sheet as a printer can reach."""
    texts = [(mark.ink, mark) for mark in marks if isinstance(mark, Text) and mark.words.strip()]
    texts.sort(key=lambda pair: pair[0].y)
    for place, (ink, mark) in enumerate(texts):
        if not (_inside(ink, mark.box) and _inside(ink, page)):
            yield f"'{mark.words}' is clipped"
        if mark.words.endswith("…"):
            yield f"'{mark.words}' is cut short"
        if mark.size < SMALLEST_TYPE:
            yield f"'{mark.words}' is too small"
        left, right, bottom = ink.x + _SLACK, ink.right - _SLACK, ink.bottom - _SLACK
        for other, neighbour in texts[place + 1 :]:
            if other.y >= bottom:
                break
            if other.x < right and left < other.x + other.width:
                yield f"'{mark.words}' runs into '{neighbour.words}'"


def _inside(inner: Box, outer: Box) -> bool:
    return (
        min(inner.x - outer.x, inner.y - outer.y) > -_SLACK
        and min(outer.right - inner.right, outer.bottom - inner.bottom) > -_SLACK
    )
