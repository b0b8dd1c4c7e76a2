"""Tells from its content what a file holds, and reads it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from hotstove.errors import BadInput
from hotstove.files.charts.chart_file import ChartSet
from hotstove.files.charts.chart_sets import is_chart_set, parse_chart_sets
from hotstove.files.charts.decks import parse_deck
from hotstove.files.importing.cards import headings
from hotstove.files.importing.cards.checking import kind_of
from hotstove.files.importing.cards.grid_blocks import grids
from hotstove.files.importing.cards.headings import RawCard
from hotstove.files.importing.cards.ranges import rows_of_cards
from hotstove.files.importing.cells import (
    MOST_CARDS,
    Report,
    Sheet,
    SheetRow,
    check_cards,
    counted,
    listed,
    plain,
)
from hotstove.files.importing.sources import (
    ImportFile,
    accented,
    text_in,
    text_sheet,
    workbook_sheets,
)
from hotstove.files.importing.stats.rosters import Person, read_roster
from hotstove.files.importing.stats.tables import StatHeader, StatLine, read_table, stat_headers
from hotstove.files.io.plain_text import csv_text
from hotstove.files.io.storage import within_limit
from hotstove.files.io.text import NotText, head_of
from hotstove.files.teams import team_format
from hotstove.files.teams.team_store import LARGEST_TEAM
from hotstove.rules import RULESETS
from hotstove.tabletop.cards.own_team import OwnTeam
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.play.deck import Deck
from hotstove.tabletop.ruleset import Ruleset

CardHeader = tuple[Ruleset, dict[str, int]]

MOST_LINES, MOST_DECKS = 20_000, 20  # In one import. The lines are those of statistics.
_HEADER_WITHIN, _HEAD, _CHART_HEAD = 50, 2000, 20_000
_OUR_JSON = re.compile(r'\s*\{.*?"format"\s*:\s*"(hotstove-[a-z-]+)"', re.DOTALL)
_UNKNOWN = (
    "it holds no player cards, season statistics, deck or charts that can be recognised. "
    "Check that its header row is there"
)


@dataclass
class Contents:
    statistics: list[StatLine] = field(default_factory=list)
    tables: set[str] = field(default_factory=set)  # Of statistics, whether sound or not.
    spare_fielding: list[StatLine] = field(default_factory=list)  # From batting tables.
    roster: list[Person] = field(default_factory=list)
    cards: list[RawCard] = field(default_factory=list)
    teams: list[OwnTeam] = field(default_factory=list)  # From their own files.
    decks: list[tuple[Ruleset, Deck]] = field(default_factory=list)
    charts: list[ChartSet] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)  # Words that may name a year or a league.
    unread: bool = False  # Some file could not be read, so nothing can be called missing.


def read_source(
    source: ImportFile, encoding: str | None, contents: Contents, report: Report
) -> None:
    """Raises BadInput."""
    contents.titles.append(Path(source.name).name)
    if kind := _OUR_JSON.match(head_of(source.content, _HEAD)):
        _read_our_json(kind[1], source, contents, report)
        return
    if source.is_workbook:
        sheets = workbook_sheets(source)
    else:
        text = _text(source, encoding, report)
        if is_chart_set(text[:_CHART_HEAD].encode()):
            _read_charts(ImportFile(source.name, text.encode()), contents, report)
            return
        sheets = [text_sheet(source.name, text)]
    sheets = [sheet for sheet in sheets if sheet.lines]
    unknown = [sheet.name for sheet in sheets if not _read_sheet(sheet, contents, report)]
    if len(unknown) == len(sheets):
        raise BadInput(f"{source.name}: {_UNKNOWN if sheets else 'it is empty'}.")
    for name in unknown:
        report.note(f"{name} is passed over, as it holds nothing that can be recognised.")


def _text(source: ImportFile, encoding: str | None, report: Report) -> str:
    try:
        decoded = text_in(source, encoding)
    except NotText:
        report.not_unicode = True
        raise
    # The choice stays on offer once it is made, even if it was UTF-16.
    if decoded.encoding == encoding or not decoded.is_unicode:
        names = accented(decoded.text)
        report.accented += names
        report.not_unicode |= bool(names or encoding)
    return decoded.text


def _read_our_json(kind: str, source: ImportFile, contents: Contents, report: Report) -> None:
    if kind.endswith("-game"):
        raise BadInput(f"{source.name} is a saved game. Open it, as there is nothing to import.")
    if kind != team_format.FORMAT:
        raise BadInput(f"{source.name} belongs in Hot Stove's data folder, and is not imported.")
    team = team_format.read_team(source.name, within_limit(*source, LARGEST_TEAM))
    contents.teams.append(team)
    report.found.append(f"{source.name}: a team of {counted(len(team.players), 'player')}")


def _as_source(sheet: Sheet) -> ImportFile:
    """As text again, with each row on the line of its number."""
    width = max(len(line.cells) for line in sheet.lines)
    pieces, last = [], 0
    for place, line in enumerate(sheet.lines):
        # The header is made as wide as any row, so that notes beside the table are passed over.
        padding = [""] * (width - len(line.cells)) if place < _HEADER_WITHIN else []
        pieces += ["\n" * (line.number - last - 1), row := csv_text([[*line.cells, *padding]])]
        last = line.number + row.count("\n") - 1
    text = "".join(pieces)
    return ImportFile(sheet.name, text.encode(errors="replace"))


def _read_charts(source: ImportFile, contents: Contents, report: Report) -> None:
    sets = parse_chart_sets(*source)
    contents.charts += sets
    report.found.append(f"{source.name}: {listed(x.rules.title for x in sets)} charts")


def _read_sheet(sheet: Sheet, contents: Contents, report: Report) -> bool:
    """False if it holds nothing that we know."""
    top = sheet.lines[:_HEADER_WITHIN]
    maybe = [line.cells for line in top if any("chart" in title for title in line.titles)]
    if is_chart_set(csv_text(maybe).encode(errors="replace")):
        _read_charts(_as_source(sheet), contents, report)
        return True
    for rules in RULESETS.values():
        if any(_heads_a_deck(rules, line) for line in top):
            _read_deck(rules, sheet, contents, report)
            return True
    return (
        _read_tables(sheet, contents, report)
        or _read_unheaded(sheet, contents, report)
        or _read_roster(sheet, contents, report)
    )


def _heads_a_deck(rules: Ruleset, line: SheetRow) -> bool:
    """A few of its fields will do, so that a deck with a column missing is told so."""
    named = set(map(plain, rules.deck_fields)).intersection(line.titles)
    return len(named) >= min(len(rules.deck_fields), 6) and not headings.names_players(line)


def _read_deck(rules: Ruleset, sheet: Sheet, contents: Contents, report: Report) -> None:
    deck = parse_deck(*_as_source(sheet), rules)
    contents.decks.append((rules, deck))
    if len(contents.decks) > MOST_DECKS:
        raise BadInput(f"No more than {MOST_DECKS} decks can be imported at once.")
    report.found.append(f"{sheet.name}: a {rules.title} deck of {len(deck.cards)} cards")


def _headers(line: SheetRow, above: SheetRow | None) -> Sequence[CardHeader | StatHeader]:
    for rules in RULESETS.values():
        if columns := headings.range_header(rules, line):
            return [(rules, columns)]
    return stat_headers(line, above)


def _read_tables(sheet: Sheet, contents: Contents, report: Report) -> bool:
    """One sheet may hold several tables, each under its own header."""
    tables: list[tuple[SheetRow, Sequence[CardHeader | StatHeader], list[SheetRow]]] = []
    for above, line in zip([None, *sheet.lines], sheet.lines, strict=False):
        if tables and tables[-1][0].cells == line.cells:
            continue
        if (headers := _headers(line, above)) and not (tables and tables[-1][1] == headers):
            tables.append((line, headers, []))
        elif not tables:
            contents.titles += [text[:200] for text in line.filled[:3]]
        elif not headers:
            tables[-1][2].append(line)
    for top, headers, body in tables:
        for header in headers:
            if isinstance(header, StatHeader):
                _add_statistics(sheet, top, header, body, contents, report)
            else:
                cards = rows_of_cards(header[0], sheet, header[1], body, report)
                _add_cards(sheet, cards, contents, report)
        if not body:
            report.problem(sheet.place(top), "there is nothing under this header")
    return bool(tables)


def _add_statistics(
    sheet: Sheet,
    top: SheetRow,
    header: StatHeader,
    body: list[SheetRow],
    contents: Contents,
    report: Report,
) -> None:
    if len(contents.statistics) + len(contents.spare_fielding) + len(body) > MOST_LINES:
        raise BadInput(f"No more than {MOST_LINES:,} rows of statistics can be imported at once.")
    lines = list(read_table(sheet, top, header, body, report))
    if header.spare:
        contents.spare_fielding += lines
        return
    contents.statistics += lines
    contents.tables.add(header.table)
    contents.unread |= header.mixed
    size = counted(len({line.name.key for line in lines}), "player")
    report.found.append(f"{sheet.name}: {header.table} statistics of {size}")


def _read_roster(sheet: Sheet, contents: Contents, report: Report) -> bool:
    if people := read_roster(sheet):
        contents.roster += people
        report.found.append(
            f"{sheet.name}: the names and hands of {counted(len(people), 'player')}"
        )
    return bool(people)


def _read_unheaded(sheet: Sheet, contents: Contents, report: Report) -> bool:
    for rules in RULESETS.values():
        if columns := headings.by_position(rules, sheet.lines):
            cards = rows_of_cards(rules, sheet, columns, sheet.lines, report)
        else:
            cards = grids(rules, sheet, report)
        if _add_cards(sheet, cards, contents, report):
            return True
    return False


def _add_cards(sheet: Sheet, found: Iterable[RawCard], contents: Contents, report: Report) -> bool:
    """Whether there were any."""
    cards = list(islice(found, MOST_CARDS + 1))
    check_cards(len(contents.cards) + len(cards))
    contents.cards += cards
    kinds = list(map(kind_of, cards))
    sizes = [counted(n, f"{x.name.lower()} card") for x in CardKind if (n := kinds.count(x))]
    if cards:
        report.found.append(f"{sheet.name}: {listed(sizes)} for {cards[0].rules.title}")
    return bool(cards)
