"""A team's cards as text, CSV and JSON."""

import json
import re
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence

from hotstove.files.plain_text import as_text, csv_text, one_line
from hotstove.tabletop.cards import NO_RECORD, CardFace
from hotstove.tabletop.chart import Column
from hotstove.tabletop.dice import Grid

Faces = Sequence[CardFace]

ROW, CODE, EVERY_ROW = "row", "code", "all"  # A grid's headings, and the row of a one-code card.
_WHO = ("team", "player", "name", "first", "last", "card", "bats", "throws", "fielding")
_ON_EVERY_LINE = ("team", "player", "name", "card")


def _kind(face: CardFace) -> str:
    return face.kind.name.lower()


def _across(grid: Column) -> list[str]:
    reading = grid.reading
    if isinstance(reading, Grid):
        return [f"{reading.columns.name} {face}" for face in reading.columns.faces]
    return [CODE]


def _codes(grid: Column) -> dict[str, list[str]]:
    return {row: [grid[face] for face in faces] for row, faces in grid.reading.lines()}


def _grid_text(grid: Column) -> list[str]:
    reading = grid.reading
    label = (reading.rows if isinstance(reading, Grid) else reading).label
    rows = [[label, *_across(grid)], *([row, *codes] for row, codes in _codes(grid).items())]
    return [
        f"  {row:>{len(label)}}  {''.join(f'{code:7}' for code in codes)}".rstrip()
        for row, *codes in rows
    ]


def _text(team: str, faces: Faces) -> str:
    blocks = []
    for face in faces:
        spans = () if face.grid else face.ranges
        # A line is never broken at a NUL, so it keeps a name with its value.
        lines = [
            "  ".join(f"{name}\0{value}" for name, value in face.ratings),
            "  ".join(f"{result}\0{span}" for result, span in spans if span),
            ", ".join(glove.replace(" ", "\0") for glove in face.fielding),
            face.expected,
            f"Estimated from the era: {', '.join(face.estimated)}" * bool(face.estimated),
        ]
        wrapper = textwrap.TextWrapper(98, "  ", "  ", break_on_hyphens=False)
        body = [wrapper.fill(line).replace("\0", " ") for line in lines if line]
        title = f"{one_line(face.player.name)}, {_kind(face)} ({face.hand}): {face.season}"
        blocks.append("\n".join([title, *body, *(_grid_text(face.grid) if face.grid else ())]))
    return "\n\n".join([one_line(team), *blocks]) + "\n"


def _counts(face: CardFace) -> str:
    """The season behind a card, from which an imported team gets its lineup and rotation."""
    real = face.real
    line = real and (real.pitching if _kind(face) == "pitching" else real.batting)
    if not real or not line or NO_RECORD in real.estimated:
        return ""
    counts = line._asdict() | {at.code: games for at, games in sorted(real.games.items())}
    counts["fit"] = face.fit.replace(" ", "/")  # It lapses by itself if the card is changed.
    return " ".join(f"{name}={count}" for name, count in counts.items() if count)


def _grid_lines(face: CardFace, grid: Column) -> Iterator[dict[str, str]]:
    results = [result for result, span in face.ranges if span]
    if len(results) == 1:
        yield {ROW: EVERY_ROW, CODE: results[0]}
        return
    for row, codes in _codes(grid).items():
        # A spreadsheet would take 2+ for the number 2, and nothing could tell the two apart.
        safe = (re.sub(r"^(\d+[+-])$", r"'\1", code) for code in codes)
        yield {ROW: row, **dict(zip(_across(grid), safe, strict=True))}


def _csv(team: str, faces: Faces) -> str:
    """A row a card, or a row for each row of its grid.

    A result that shares its name with a rating is headed `PB result`.
    """
    ratings = list(dict.fromkeys(name for face in faces for name, _ in face.ratings))
    results: dict[str, None] = {}
    rows = []
    for face in faces:
        player = face.player
        who = (team, player.id, player.name, player.first, player.last, _kind(face))
        about = (player.bats, player.throws, ", ".join(face.fielding))
        cells = dict(zip(_WHO, (*who, *about), strict=True))
        cells |= {"season": face.season, "estimated": " ".join(face.estimated)}
        cells = {name: as_text(cell) for name, cell in cells.items()}
        cells |= {**dict(face.ratings), "counts": _counts(face), "expected": face.expected}
        ranges = {f"{x} result" if x in ratings else x: span for x, span in face.ranges}
        for line in _grid_lines(face, face.grid) if face.grid else [ranges]:
            results |= dict.fromkeys(line)
            rows.append(cells | line)
            cells = {name: cells[name] for name in _ON_EVERY_LINE}
    headings = [*_WHO, *ratings, *results, "season", "estimated", "counts", "expected"]
    return csv_text([headings, *([row.get(name, "") for name in headings] for row in rows)])


def _json(team: str, faces: Faces) -> str:
    cards = [
        {
            "player": face.player.id,
            "name": face.player.name,
            "first": face.player.first,
            "last": face.player.last,
            "card": _kind(face),
            "bats": face.player.bats,
            "throws": face.player.throws,
            "ratings": dict(face.ratings),
            **(
                {"read": face.grid.reading.name, "grid": _codes(face.grid)}
                if face.grid
                else {"ranges": dict(face.ranges)}
            ),
            "fielding": face.fielding,
            "season": face.season,
            "estimated": face.estimated,
            "counts": _counts(face),
            "expected": face.expected,
        }
        for face in faces
    ]
    return json.dumps({"team": team, "cards": cards}, indent=1, ensure_ascii=False) + "\n"


CARD_FORMATS: Mapping[str, Callable[[str, Faces], str]] = {
    "text": _text,
    "csv": _csv,
    "json": _json,
}
