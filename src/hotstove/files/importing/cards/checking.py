"""Checks the cells of one card, and makes the card and its fielding ratings."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import islice, product

from hotstove.baseball.field import P, Position
from hotstove.baseball.wording import listed
from hotstove.errors import BadInput
from hotstove.files.importing.cards.headings import (
    RawCard,
    code_of,
    glove_ratings,
    range_headings,
    results,
)
from hotstove.files.importing.cells import NO_CELL, Cells, Report, SheetCell
from hotstove.files.importing.names import read_positions, with_position_codes
from hotstove.files.io.sheets import readable
from hotstove.files.io.spreadsheet_dates import pairs_behind, ranges_behind
from hotstove.tabletop.cards.expected import EXPECTED
from hotstove.tabletop.cards.player_cards import GLOVES, Card, CardKind, glove_name
from hotstove.tabletop.cards.ratings import ASSUMED, Scale, ScaleForm
from hotstove.tabletop.charts.chart import Band, Column
from hotstove.tabletop.charts.reading import Reading
from hotstove.tabletop.ruleset import Ruleset

Faces = tuple[str, ...]
Gloves = dict[str, dict[str, str]]  # A card's fielding ratings, by position.
_GloveCells = dict[str, dict[str, SheetCell]]  # The cells that those are read from.
_RETYPE = "Format the column as text, and type it again"
_MOST_TRIES = 4096
_THROUGH = re.compile(r"(?<=\d) ?(?:-+|to|\.\.) ?(?=\d)", re.IGNORECASE)
GAMES = "G"
_POSITION = r"(?P<at>[123]B|SS|[LCRO]F|IF|DH|PH|PR|UT|SP|RP|P|C)(?![A-Z])"
_PLACE = re.compile(rf"{_POSITION}(?:[-: ]*\(?(?P<games>[0-9]{{1,3}})\)?(?![0-9B]))?")
_LONGEST_TEXT = 200


def checked_card(raw: RawCard, report: Report) -> Card | None:
    """The card, or None if it has a problem."""
    rules, kind, before = raw.rules, raw.kind, len(report.problems)
    ratings: dict[str, str] = {}
    for name, scale in rules.scales(kind).items():
        if own := _own_ranges(raw, name, report):
            ratings |= {name: rules.sheet_style().blank[name], **own}
        elif name in raw.cells:
            ratings[name] = read_rating(rules, name, scale, raw.cells[name], report)
        else:
            ratings[name] = average_rating(rules, name, scale)
            report.note(f"The {kind.name.lower()} cards have no {name}, so an average stands in.")
    if fit := re.search(r"\bfit=([0-9a-f./]{1,60})", raw.cell("counts").text):
        ratings[EXPECTED] = fit[1].replace("/", " ")
    shape = raw.shape or rules.card_readings[0]
    bands = _grid(raw, shape, report) if raw.shape else _ranges(raw, report)
    return None if len(report.problems) > before else Card(ratings, Column(kind, "", shape, bands))


def _tidy_span(text: str) -> str:
    return _THROUGH.sub("-", text)


@cache
def average_rating(rules: Ruleset, name: str, scale: Scale) -> str:
    """What stands in for a rating that the sheet does not give."""
    style = rules.sheet_style()
    if name not in style.average:
        return style.blank[name]
    return next(filter(scale.holds, style.average[name].split())) + ASSUMED


def read_rating(rules: Ruleset, name: str, scale: Scale, cell: SheetCell, report: Report) -> str:
    """The rating in a cell, or nothing if it has a problem."""
    if cell.text in scale.values and scale.form is ScaleForm.ONE:
        return cell.text
    style, text = rules.sheet_style(), _tidy_span(cell.value)
    mark = ASSUMED if text.endswith(ASSUMED) else ""
    text = text.removesuffix(ASSUMED)
    if text in ("", "-") and (mark or name in style.blank):
        return average_rating(rules, name, scale) if mark else style.blank[name]
    if nearest := style.nearest.get(name, {}).get(text.upper()):
        report.note(f"{cell.place}: the game has no {name} {text}, so it is read as {nearest}.")
        return nearest + mark
    spelled = {k.casefold(): v for k, v in style.spellings.get(name, {}).items()}
    bare = re.sub(rf"^{re.escape(name)}[ :]*", "", text, flags=re.IGNORECASE)
    spellings = [spelled.get(text.casefold(), text), bare, re.sub(r"^0(?=\d)|-(?=0$)", "", text)]
    if found := readable(spellings, scale.read):
        return found[0] + mark
    dates = list(dict.fromkeys(readable(ranges_behind(text), scale.read)))
    if len(dates) == 1:
        report.recover(cell, dates[0])
        return dates[0]
    if dates or (pairs_behind(text) and not re.fullmatch(r"\d+([-.]\d+)?", text)):
        report.problem(cell, _date_fault(cell, dates))
    else:
        words = scale.values and not scale.values[-1][0].isdigit()
        hint = f"one of {', '.join(scale.values)}" if words else scale.hint
        report.problem(cell, f"{name} must be {hint}, not {cell.quoted}")
    return ""


def _date_fault(cell: SheetCell, readings: list[str]) -> str:
    which = f"it may have been {' or '.join(readings)}" if readings else "no reading of it fits"
    return f"a spreadsheet has made the date {cell.quoted}, and {which}. {_RETYPE}"


def _own_ranges(raw: RawCard, rating: str, report: Report) -> dict[str, str]:
    """A rating's ranges: in columns, or in one cell, as `2B 11-24 3B 25` or `11-24/25/26`."""
    parts = raw.rules.sheet_style().own_ranges.get(rating)
    if not parts:
        return {}
    cells = {name: raw.cell(name) for name in parts.values()}
    if not any(cell.text for cell in cells.values()):
        cell, footer = (raw.cell(name) for name in (rating, "fielding"))
        if found := re.search(rf"\b{rating} (.+)", footer.value, re.IGNORECASE):
            cell = footer._replace(text=found[1])
        text = _tidy_span(cell.value).upper()
        pieces = re.split(rf"(?:{rating})?-?({'|'.join(parts)})[ :=]*", text)
        spans = dict(zip(pieces[1::2], pieces[2::2], strict=True))
        if not spans:
            pieces = re.split(r" ?[/,;|] ?| ", text)
            spans = dict(zip(parts, pieces, strict=True)) if len(pieces) == len(parts) else {}
        if not spans:
            return {}
        for part, name in parts.items():
            cells[name] = cell._replace(text=spans.get(part, "").strip(" ,;/|"))
    reading = raw.rules.card_readings[0]
    chosen = _settled(reading, cells, report, whole=False)
    return {name: reading.span(chosen.get(name, ())) for name in cells}


@lru_cache(maxsize=4096)
def _readings(reading: Reading, text: str) -> tuple[list[Faces], bool, str]:
    """What a range may mean, whether it is a date, and what is wrong with it if it is none."""
    text = _tidy_span(text)
    if text.casefold() in ("-", "--", "0", "none", "x", "n/a"):
        return [()], False, ""
    try:
        return [reading.parse(re.sub("[,;]", " ", text))], False, ""
    except BadInput as error:
        if re.fullmatch(r"\d+-\d+", text) or not pairs_behind(text):
            return [], False, str(error)[:200]
    return list(dict.fromkeys(readable(ranges_behind(text), reading.parse))), True, ""


def _settled(reading: Reading, cells: Cells, report: Report, whole: bool) -> dict[str, Faces]:
    """The faces of each range. A date takes the reading that leaves no gap or overlap."""
    meant, dated = {}, {}
    for name, cell in cells.items():
        meant[name], dated[name], fault = _readings(reading, cell.value)
        if not meant[name]:
            report.problem(cell, fault or _date_fault(cell, []))

    def fits(choice: tuple[Faces, ...]) -> bool:
        faces = [face for span in choice for face in span]
        return len(faces) == len(set(faces)) and (not whole or len(faces) == len(reading.faces))

    choices = list(islice(product(*meant.values()), _MOST_TRIES))
    sound = list(filter(fits, choices))
    chosen = {}
    for place, (name, cell) in enumerate(cells.items()):
        left = list(dict.fromkeys(choice[place] for choice in sound or choices)) or meant[name]
        if len(left) > 1:
            report.problem(cell, _date_fault(cell, [reading.span(faces) for faces in left]))
        elif left:
            chosen[name] = left[0]
            if dated[name]:
                report.recover(cell, reading.span(left[0]))
    if not sound:
        _report_cover(reading, cells, chosen, report, whole and len(chosen) == len(cells))
    return chosen


def _report_cover(
    reading: Reading, cells: Cells, chosen: Mapping[str, Faces], report: Report, whole: bool
) -> None:
    """Reports the ranges that overlap and, if they should be `whole`, any gap."""
    owners: dict[str, str] = {}
    for name, faces in chosen.items():
        if twice := [face for face in faces if face in owners or faces.count(face) > 1]:
            others = listed(dict.fromkeys(owners.get(face, name) for face in twice))
            report.problem(cells[name], f"{reading.span(set(twice))} overlaps {others}")
        owners |= dict.fromkeys(faces, name)
    gap = [face for face in reading.faces if face not in owners]
    if gap and whole:
        after = (owners[face] for face in reading.faces[reading.places[gap[0]] :] if face in owners)
        cell = cells[next(after, list(cells)[-1])]
        report.problem(cell, f"there is a gap: {reading.span(gap)} has no result")


def _ranges(raw: RawCard, report: Report) -> list[Band]:
    own, kind = results(raw.rules, raw.kind), raw.kind.name.lower()
    for heading in range_headings(raw.rules):
        if heading not in own and raw.cell(heading).value not in ("", "-", "0"):
            report.problem(raw.cell(heading), f"a {kind} card has no {heading}")
    cells = {heading: raw.cells[heading] for heading in own if heading in raw.cells}
    if not cells:
        report.problem(raw.place, f"the sheet has no columns for a {kind} card")
        return []
    chosen = _settled(raw.rules.card_readings[0], cells, report, whole=True)
    return [Band(faces, own[heading]) for heading, faces in chosen.items()]


def _grid(raw: RawCard, shape: Reading, report: Report) -> list[Band]:
    rules, kind, bands = raw.rules, raw.kind, []
    if shape.places.keys() - raw.codes.keys():
        missing = [row for row, faces in shape.lines() if set(faces) - raw.codes.keys()]
        report.problem(raw.place, f"the card that starts here lacks row {listed(missing)}")
    for face, cell in raw.codes.items():
        if code := code_of(rules, kind, cell.text):
            bands.append(Band((face,), code))
        else:
            codes = " ".join(rules.layouts[kind].results)
            report.problem(cell, f"{cell.quoted} is no {kind.name.lower()} code. They are {codes}")
    return bands


def read_gloves(raw: RawCard, report: Report) -> tuple[Gloves, list[Position]]:
    """A card's fielding ratings, from text such as `C-120 E3 TA` and from columns.

    With them come his positions, the usual one first.
    """
    rules = raw.rules
    given, games = _from_text(raw, report)
    if raw.kind is CardKind.PITCHING:
        given.setdefault(P.code, {})
    elif "fielding" not in raw.cells:  # Then he plays wherever his ratings would apply.
        rated = {name for name in glove_ratings(rules) if _column(raw, name).text}
        field = [at for at in GLOVES if at != P.code]
        exact = [at for at in field if rated == rules.scales(at).keys()]
        given = {at: {} for at in exact or field}
    if given and raw.cell("games").value.isdecimal():
        next(iter(given.values())).setdefault(GAMES, raw.cell("games"))
    for name in glove_ratings(rules):
        _from_column(raw, name, given, report)
    gloves: Gloves = {}
    for at, ratings in given.items():
        gloves[at] = {GAMES: ratings[GAMES].value[:4]} if GAMES in ratings else {}
        for name, scale in rules.scales(at).items():
            cell = ratings.get(name)
            value = read_rating(rules, name, scale, cell, report) if cell else None
            gloves[at][name] = average_rating(rules, name, scale) if value is None else value
    return gloves, sorted(games, key=lambda at: -games[at])


def _from_text(raw: RawCard, report: Report) -> tuple[_GloveCells, dict[Position, int]]:
    rules, cell = raw.rules, raw.cell("fielding")
    text = with_position_codes(cell.value)
    for footer in rules.sheet_style().own_ranges:
        text = re.sub(rf"\b{footer} .*", "", text)
    if len(text) > _LONGEST_TEXT:
        report.problem(cell, f"this is too long for positions, at over {_LONGEST_TEXT} letters")
        return {}, {}
    rated = "|".join(sorted(glove_ratings(rules), key=len, reverse=True))
    rating = re.compile(rf"(?P<name>{rated})[ :=]*(?P<value>[+-]? ?[0-9]+\??|-?[A-Z]\b\??)")
    given: _GloveCells = {}
    games: dict[Position, int] = {}
    at = [P.code] if raw.kind is CardKind.PITCHING else []
    while text := text.lstrip(" ,;/|-\n"):
        found = rating.match(text)
        open_at = [x for x in at if found and found["name"] in rules.scales(x)]
        if found and open_at and found["name"] not in given.get(open_at[0], {}):
            value = found["value"].replace(" ", "")
            if not any(x.startswith("-") for x in rules.scales(open_at[0])[found["name"]].values):
                value = value.removeprefix("-")  # E-4
            for glove in open_at:
                given.setdefault(glove, {})[found["name"]] = cell._replace(text=value)
        elif place := _PLACE.match(text):
            found, count = place, int(place["games"] or 0)
            places = read_positions(place["at"])
            games |= dict.fromkeys(places, count)
            at = list(dict.fromkeys(glove_name(x) for x in places if x <= Position.RIGHT_FIELD))
            for glove in at:
                earlier = int(given.setdefault(glove, {}).get(GAMES, NO_CELL).text or 0)
                given[glove] |= {GAMES: SheetCell(str(earlier + count))} if place["games"] else {}
        elif not found:
            shortstop = {GAMES: "140"} | dict.fromkeys(rules.scales("SS"), "1")
            example = rules.fielding_text("SS", shortstop)
            report.problem(cell, f"'{text[:20]}' is no position or rating. Write it as {example}")
            break
        text = text[found.end() :]
    return given, games


def _column(raw: RawCard, name: str) -> SheetCell:
    """A rating's cell. One column may serve for two ratings, as `IF or OF` does."""
    named = (cell for key, cell in raw.cells.items() if name in key and name in key.split())
    return next((cell for cell in named if cell.text), NO_CELL)


def _from_column(raw: RawCard, name: str, given: _GloveCells, report: Report) -> None:
    """Adds a column's rating: `2` at every position that has it, and `2/SS` at that one alone."""
    rules, cell = raw.rules, _column(raw, name)
    text = re.sub(rf"^{name}[ :]*", "", cell.value.upper())
    placed = list(re.finditer(rf"([+-]?[0-9])[-/:( ]*{_POSITION}", text))
    if not placed:
        for at in (at for at in given if text and name in rules.scales(at)):
            given[at].setdefault(name, cell)
    for found in placed:
        for position in read_positions(found["at"]):
            if glove_name(position) in given:
                given[glove_name(position)][name] = cell._replace(text=found[1])
            elif position <= Position.RIGHT_FIELD and found["at"] != "IF":
                report.note(f"{cell.place}: he does not play {found['at']}, so it is passed over.")
