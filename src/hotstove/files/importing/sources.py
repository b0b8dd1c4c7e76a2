"""Reads a file or pasted text, whatever its format or encoding, and tells what it holds."""

import codecs
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from hotstove.baseball.wording import counted, listed
from hotstove.errors import BadInput
from hotstove.files.charts.chart_file import ChartSet, is_chart_set, parse_chart_sets
from hotstove.files.charts.deck_sheet import parse_deck
from hotstove.files.importing import card_sheets
from hotstove.files.importing.cells import MOST_CARDS, Report, Sheet, SheetRow, check_cards, plain
from hotstove.files.importing.names import Person, read_roster
from hotstove.files.importing.stat_tables import StatHeader, StatLine, read_table, stat_headers
from hotstove.files.io.plain_text import csv_text
from hotstove.files.io.sheets import HEADER_WITHIN, LARGEST_SHEET, OLD_WORKBOOK, ZIP, split_rows
from hotstove.files.io.storage import read_bytes, within_limit
from hotstove.files.io.text import Decoded, NotText, decode_clean
from hotstove.files.io.workbook import read_workbook
from hotstove.files.teams import team_format
from hotstove.files.teams.team_store import LARGEST_TEAM
from hotstove.rules import RULESETS
from hotstove.tabletop.cards.own_team import OwnTeam
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.ruleset import Ruleset

LARGEST_FILE = 10_000_000
MOST_ROWS, MOST_COLUMNS = 20_000, 500
_PICTURES = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_RULE = re.compile(r":?[-=_]{3,}:?")  # A line drawn under the headings.
_SAVE_AS = "Save it as xlsx or CSV, and import that file."
USUAL_ENCODING = "cp1252"
ENCODINGS = {
    USUAL_ENCODING: "Western (Windows)",
    "mac-roman": "Western (Mac)",
    "cp850": "Western (DOS)",
    "cp1250": "Central European (Windows)",
    "mac-latin2": "Central European (Mac)",
    "iso8859-2": "Central European (ISO)",
    "cp852": "Central European (DOS)",
    "cp1257": "Baltic (Windows)",
    "cp1254": "Turkish (Windows)",
    "cp1253": "Greek (Windows)",
    "cp1251": "Cyrillic (Windows)",
    "cp932": "Japanese (Windows)",
    "cp949": "Korean (Windows)",
    "gbk": "Chinese, simplified (Windows)",
    "cp950": "Chinese, traditional (Windows)",
    "utf-16-le": "Unicode (UTF-16 LE)",
    "utf-16-be": "Unicode (UTF-16 BE)",
}
# Python has these, but no file is written in them.
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7", "undefined")
_CELL = re.compile(r'[^\t;,|"\r\n<>]+')
_ACCENT = re.compile(r"[^\x00-\x7f\s\ufeff]")
_OPENED_AS_WINDOWS = re.compile("[ÂÃ][\xa0-\xbf\u2018\u2030]")  # What becomes of é or Ñ in UTF-8.
_LONGEST_SHOWN = 60
CardHeader = tuple[Ruleset, dict[str, int]]
MOST_LINES, MOST_DECKS = 20_000, 20  # In one import. The lines are those of statistics.
_OUR_JSON = re.compile(
    rb'[\s\xef\xbb\xbf\xfe\xff]*\{.*?"format"\s*:\s*"(hotstove-[a-z-]+)"', re.DOTALL
)
_UNKNOWN = (
    "it holds no player cards, season statistics, deck or charts that can be recognised. "
    "Check that its header row is there"
)


class ImportFile(NamedTuple):
    """A file to import, or pasted text."""

    name: str
    content: bytes


def _text_in(source: ImportFile, encoding: str | None) -> Decoded:
    """A file's text. `encoding` is only for a file that is not Unicode. Raises BadInput."""
    name, content = source
    if content.startswith(OLD_WORKBOOK):
        raise BadInput(f"{name} is an old Excel workbook, or has a password. {_SAVE_AS}")
    within_limit(name, content, LARGEST_SHEET)
    if content.startswith(_PICTURES):
        raise BadInput(f"{name} is neither a spreadsheet nor text.")
    try:
        found = decode_clean(name, content)
        if found.is_unicode or not encoding:
            return found
    except NotText:
        if not encoding:
            raise
    return decode_clean(name, content, encoding)


def _text_sheet(name: str, text: str) -> Sheet:
    """The table in a text, or in a web page. Raises BadInput."""
    if text.lstrip().startswith("<") and re.search("<table", text, re.IGNORECASE):
        page = _WebPage()  # Baseball-Reference's "Excel workbook" is one.
        page.feed(text)
        return _sheet(name, enumerate(page.rows, 1))
    return _sheet(name, split_rows(name, text.replace("\0", "")))


def _sheet(name: str, rows: Iterable[tuple[int, list[str]]]) -> Sheet:
    lines = []
    for number, row in rows:
        cells = [cell.strip().strip("\u200b") for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            raise BadInput(f"{name}, row {number}: the limit is {MOST_COLUMNS} columns.")
        if any(cell and not _RULE.fullmatch(cell) for cell in cells):
            lines.append(SheetRow(number, cells))
        if len(lines) > MOST_ROWS:
            raise BadInput(f"{name} has more rows than the limit of {MOST_ROWS:,}.")
    return Sheet(name, lines)


class _WebPage(HTMLParser):
    """Gathers the rows of a web page's tables."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self._in_cell = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr":
            self.rows.append([])
            self._in_cell = False
        elif tag in ("td", "th") and self.rows:
            self.rows[-1].append("")
            self._in_cell = True

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "table"):
            self._in_cell = False

    def handle_data(self, data: str) -> None:
        if self._in_cell:
            self.rows[-1][-1] += data


def encoding_named(name: str) -> str:
    """Python's name, from any of its spellings or from our plain words. Raises BadInput."""
    plain_words = {words.casefold(): encoding for encoding, words in ENCODINGS.items()}
    try:
        encoding = codecs.lookup(plain_words.get(name.casefold(), name)).name
        if encoding not in _NOT_FOR_FILES and "Name".encode(encoding):
            return encoding
    except (LookupError, ValueError):
        pass
    usual = ", ".join(f"{encoding} for {words}" for encoding, words in list(ENCODINGS.items())[:4])
    raise BadInput(f'There is no encoding named "{name[:40]}". The usual ones are {usual}.')


def encoding_in_words(encoding: str) -> str:
    return ENCODINGS.get(encoding, encoding)


def _accented(text: str) -> list[str]:
    """The cells that another encoding would read otherwise."""
    cells = (x for x in _CELL.findall(text) if not x.isascii() and _ACCENT.search(x))
    return list(dict.fromkeys(cell.strip()[:_LONGEST_SHOWN] for cell in cells))


def garbled(names: Iterable[str]) -> list[str]:
    """Names that were spoilt before the file was saved, so that no encoding puts them right."""
    return [name.strip()[:_LONGEST_SHOWN] for name in names if _OPENED_AS_WINDOWS.search(name)]


@dataclass
class Contents:
    """What the files of one import hold, gathered as each is read."""

    report: Report
    titles: list[str]  # Words that may name a year or a league.
    statistics: list[StatLine] = field(default_factory=list)
    tables: set[str] = field(default_factory=set)  # Of statistics, whether sound or not.
    spare_fielding: list[StatLine] = field(default_factory=list)  # From batting tables.
    roster: list[Person] = field(default_factory=list)
    cards: list[card_sheets.RawCard] = field(default_factory=list)
    teams: list[OwnTeam] = field(default_factory=list)  # From their own files.
    decks: list[tuple[Ruleset, Deck]] = field(default_factory=list)
    charts: list[ChartSet] = field(default_factory=list)
    unread: bool = False  # Some file could not be read, so nothing can be called missing.

    def add(self, file: Path | ImportFile, encoding: str | None) -> None:
        """Adds what a file holds, or else reports why it cannot be read."""
        try:
            if isinstance(file, Path):
                file = ImportFile(str(file), read_bytes(file, LARGEST_FILE))
            self._read(file, encoding)
        except BadInput as error:
            self.report.problems += str(error).split("\n")
            self.unread = True

    def game(self, named: Ruleset | None) -> Ruleset | None:
        """The game that the cards are for. Raises BadInput unless it is one, and any `named`."""
        games = {card.rules: "cards" for card in self.cards}
        if len(games) > 1:
            both = listed(rules.title for rules in RULESETS.values() if rules in games)
            raise BadInput(f"These are cards for {both}. Import one game's cards at a time.")
        for rules, what in ({rules: "deck" for rules, _ in self.decks} | games).items():
            if named and rules is not named:
                these = "These are cards" if what == "cards" else "This is a deck"
                raise BadInput(f"{these} for {rules.title}, and not for {named.title}.")
        return next(iter(games), None)

    def check_mixture(self, has_cards: bool) -> None:
        """Raises BadInput for files that do not make one team together."""
        if has_cards and self.tables:
            raise BadInput("A team is made from cards or from statistics. These files hold both.")
        if self.teams and (has_cards or self.tables):
            raise BadInput("A team's own file is whole. Import it without cards or statistics.")
        if self.roster and not self.tables and not self.unread:
            advice = "Add the team's batting and pitching tables."
            raise BadInput(f"A roster has no statistics. {advice}")
        if self.roster and has_cards:
            raise BadInput("A roster goes with statistics. Import cards without it.")

    def _read(self, source: ImportFile, encoding: str | None) -> None:
        self.titles.append(Path(source.name).name)
        # Without its NULs, the start of a file is the same in any of Unicode's encodings.
        if kind := _OUR_JSON.match(source.content[:8000].replace(b"\0", b"")[:2000]):
            self._read_our_json(kind[1].decode(), source)
            return
        if source.content.startswith(ZIP):
            book = read_workbook(*source)
            sheets = [_sheet(f"{source.name}, sheet {title}", rows) for title, rows in book]
        elif is_chart_set(text := self._text(source, encoding)):
            self._read_charts(source.name, text)
            return
        else:
            sheets = [_text_sheet(source.name, text)]
        sheets = [sheet for sheet in sheets if sheet.lines]
        unknown = [sheet.name for sheet in sheets if not self._read_sheet(sheet)]
        if len(unknown) == len(sheets):
            raise BadInput(f"{source.name}: {_UNKNOWN if sheets else 'it is empty'}.")
        for name in unknown:
            self.report.note(f"{name} is passed over, as it holds nothing that can be recognised.")

    def _found(self, place: str, what: str) -> None:
        self.report.found.append(f"{place}: {what}")

    def _text(self, source: ImportFile, encoding: str | None) -> str:
        try:
            decoded = _text_in(source, encoding)
        except NotText:
            self.report.not_unicode = True
            raise
        # The choice stays on offer once it is made, even if it was UTF-16.
        if decoded.encoding == encoding or not decoded.is_unicode:
            names = _accented(decoded.text)
            self.report.accented += names
            self.report.not_unicode |= bool(names or encoding)
        return decoded.text

    def _read_our_json(self, kind: str, source: ImportFile) -> None:
        name, content = source
        if kind.endswith("-game"):
            raise BadInput(f"{name} is a saved game. Open it, as there is nothing to import.")
        if kind != team_format.FORMAT:
            raise BadInput(f"{name} belongs in Hot Stove's data folder, and is not imported.")
        team = team_format.read_team(name, within_limit(name, content, LARGEST_TEAM))
        self.teams.append(team)
        self._found(name, f"a team of {counted(len(team.players), 'player')}")

    def _read_charts(self, name: str, text: str) -> None:
        sets = parse_chart_sets(name, text)
        self.charts += sets
        for note in (note for found in sets for note in found.notes):
            self.report.note(note)
        self._found(name, f"{listed(x.rules.title for x in sets)} charts")

    def _read_sheet(self, sheet: Sheet) -> bool:
        """Tries each kind of sheet in turn. False if it holds nothing that we know."""
        top = sheet.lines[:HEADER_WITHIN]
        maybe = [line.cells for line in top if any("chart" in title for title in line.titles)]
        if is_chart_set(csv_text(maybe)):
            self._read_charts(sheet.name, _as_csv(sheet))
            return True
        for rules in RULESETS.values():
            # A few of a deck's fields will do: one with a column missing must be told so.
            fields, few = set(map(plain, rules.deck_fields)), min(len(rules.deck_fields), 6)
            if any(
                len(fields & {*x.titles}) >= few and not card_sheets.names_players(x) for x in top
            ):
                self._read_deck(rules, sheet)
                return True
        if self._read_tables(sheet):
            return True
        for rules in RULESETS.values():
            if self._add_cards(sheet, card_sheets.unheaded_cards(rules, sheet, self.report)):
                return True
        if people := read_roster(sheet):
            self.roster += people
            self._found(sheet.name, f"the names and hands of {counted(len(people), 'player')}")
        return bool(people)

    def _read_deck(self, rules: Ruleset, sheet: Sheet) -> None:
        deck = parse_deck(sheet.name, _as_csv(sheet), rules)
        self.decks.append((rules, deck))
        if len(self.decks) > MOST_DECKS:
            raise BadInput(f"No more than {MOST_DECKS} decks can be imported at once.")
        self._found(sheet.name, f"a {rules.title} deck of {len(deck.cards)} cards")

    def _read_tables(self, sheet: Sheet) -> bool:
        """Reads each table of cards or statistics that has a header. A sheet may hold several."""
        tables: list[tuple[SheetRow, Sequence[CardHeader | StatHeader], list[SheetRow]]] = []
        for above, line in zip([None, *sheet.lines], sheet.lines, strict=False):
            if tables and tables[-1][0].cells == line.cells:
                continue
            if (headers := _headers(line, above)) and not (tables and tables[-1][1] == headers):
                tables.append((line, headers, []))
            elif not tables:
                self.titles += [text[:200] for text in line.filled[:3]]
            elif not headers:
                tables[-1][2].append(line)
        for top, headers, body in tables:
            for header in headers:
                if isinstance(header, StatHeader):
                    self._add_statistics(sheet, top, header, body)
                else:
                    rules, columns = header
                    self._add_cards(
                        sheet, card_sheets.rows_of_cards(rules, sheet, columns, body, self.report)
                    )
            if not body:
                self.report.problem(sheet.place(top), "there is nothing under this header")
        return bool(tables)

    def _add_statistics(
        self, sheet: Sheet, top: SheetRow, header: StatHeader, body: list[SheetRow]
    ) -> None:
        if len(self.statistics) + len(self.spare_fielding) + len(body) > MOST_LINES:
            most = f"{MOST_LINES:,} rows of statistics"
            raise BadInput(f"No more than {most} can be imported at once.")
        lines = list(read_table(sheet, top, header, body, self.report))
        if header.spare:
            self.spare_fielding += lines
            return
        self.statistics += lines
        self.tables.add(header.table)
        self.unread |= header.mixed
        size = counted(len({line.name.key for line in lines}), "player")
        self._found(sheet.name, f"{header.table} statistics of {size}")

    def _add_cards(self, sheet: Sheet, found: Iterable[card_sheets.RawCard]) -> bool:
        """Adds these cards. False if there are none."""
        cards = list(islice(found, MOST_CARDS + 1))
        check_cards(len(self.cards) + len(cards))
        self.cards += cards
        kinds = [card.kind for card in cards]
        sizes = [counted(n, f"{x.name.lower()} card") for x in CardKind if (n := kinds.count(x))]
        if cards:
            self._found(sheet.name, f"{listed(sizes)} for {cards[0].rules.title}")
        return bool(cards)


def _as_csv(sheet: Sheet) -> str:
    """A sheet as text again, with each row on the line of its number."""
    width = max(len(line.cells) for line in sheet.lines)
    pieces, last = [], 0
    for place, line in enumerate(sheet.lines):
        # The header is made as wide as any row, so that notes beside the table are passed over.
        padding = [""] * (width - len(line.cells)) if place < HEADER_WITHIN else []
        pieces += ["\n" * (line.number - last - 1), row := csv_text([[*line.cells, *padding]])]
        last = line.number + row.count("\n") - 1
    return "".join(pieces)


def _headers(line: SheetRow, above: SheetRow | None) -> Sequence[CardHeader | StatHeader]:
    for rules in RULESETS.values():
        if columns := card_sheets.range_header(rules, line):
            return [(rules, columns)]
    return stat_headers(line, above)
