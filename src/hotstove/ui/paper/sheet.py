"""The text in a paper game's grids, and the lines that it stands for."""

import dataclasses
import re
from collections.abc import Iterable, Sequence

from hotstove.baseball.field import POSITION_BY_CODE, Position
from hotstove.baseball.names import split_name
from hotstove.baseball.paper import BATTING, PITCHING, PaperLine, PaperSide
from hotstove.baseball.team import Player, Team
from hotstove.baseball.wording import innings_pitched
from hotstove.errors import BadInput
from hotstove.notation.substitutions import plain_name
from hotstove.tabletop.cards.own_team import LONGEST_NAME, new_id

# A column is known by its count's name in a box score, or by one of these.
SLOT, NAME, POSITIONS, OUTS, DECISION = "#", "Player", "Pos", "P_OUTS", "W"
BATTING_COLUMNS = (SLOT, NAME, POSITIONS, *BATTING)
PITCHING_COLUMNS = (NAME, *PITCHING, DECISION)
_MOST_NAMED = 6

_DECISIONS = {"W": "W", "L": "L", "S": "SV", "SV": "SV"}
_POSITIONS = POSITION_BY_CODE | {f"{x:d}": x for x in Position if x <= 9}
_THIRDS = {"⅓": ".1", "⅔": ".2", " 1/3": ".1", " 2/3": ".2", ",": "."}

Cells = Sequence[str]


def heading_of(column: str) -> str:
    return {OUTS: "IP", DECISION: "W/L/S"}.get(column, column.removeprefix("P_"))


def format_count(column: str, count: int) -> str:
    return innings_pitched(count) if column == OUTS else str(count)


class RosterNames:
    """A team's men by the names in the grids. A name that it does not know is a new man."""

    def __init__(self, team: Team) -> None:
        self._team = team
        self._men: dict[str, Player] = {}
        for man in team.players.values():
            namesakes = sum(x.name == man.name for x in team.players.values()) > 1
            self._men[team.short_names[man.id] if namesakes else man.name] = man

    @property
    def names(self) -> list[str]:
        return [name for name, man in self._men.items() if man.id in self._team.players]

    def name_of(self, player: str) -> str:
        return next((name for name, man in self._men.items() if man.id == player), "")

    def is_new(self, name: str) -> bool:
        return bool(name) and name not in self.names

    def _matches(self, text: str) -> list[str]:
        word = plain_name(text)
        men = [(x, plain_name(x), plain_name(self._men[x].last)) for x in self.names]
        found = [name for name, whole, last in men if word in (whole, last)]
        found = found or [name for name, _, last in men if last.startswith(word)]
        return found or [name for name, whole, _ in men if whole.startswith(word)]

    def hint(self, text: str) -> str:
        return ", ".join(self._matches(text)[:_MOST_NAMED]) or "A new man, who is not on the roster"

    def full_name(self, text: str) -> str:
        """The name of the man who is meant, or a new one. Raises BadInput if several may be."""
        typed = " ".join(text.split())[:LONGEST_NAME]
        if not typed or typed in self._men:
            return typed
        if not any(map(str.isalpha, typed)):
            raise BadInput("This is the place for his name.")
        if len(found := self._matches(typed)) > 1:
            raise BadInput(f"Which one? {self.hint(typed)}.")
        return found[0] if found else typed.title() if typed.islower() else typed

    def player(self, name: str) -> str:
        """The id of the man of that name, who is added if he is new."""
        if name and name not in self._men:
            first, last = split_name(name)
            self._men[name] = Player(new_id(name, (x.id for x in self._men.values())), first, last)
        return self._men[name].id if name else ""

    def team(self, lines: Iterable[PaperLine]) -> Team:
        """The team, with the new men who have a line."""
        used = {line.player for line in lines}
        new = {man.id: man for man in self._men.values() if man.id in used}
        return dataclasses.replace(self._team, players={**self._team.players, **new})


def normalize(column: str, text: str, roster: RosterNames | None = None) -> str:
    """A cell as we write it. Raises BadInput, with a sentence for the typist."""
    if column == NAME and roster:
        return roster.full_name(text)
    word = text.strip().upper()
    if not word:
        return ""
    if column == POSITIONS:
        return "-".join(position.code for position in _parse_positions(word))
    if column == DECISION:
        if word not in _DECISIONS:
            raise BadInput("A decision is W, L or S.")
        return _DECISIONS[word]
    return format_count(column, _parse_count(column, word))


def _parse_positions(text: str) -> tuple[Position, ...]:
    codes = re.findall(r"\w+", text)
    if len(codes) > len(Position) or not set(codes) <= set(_POSITIONS):
        raise BadInput(f"'{text[:20]}' is not a position, such as SS, 1B or PH-LF.")
    return tuple(_POSITIONS[code] for code in codes)


def _parse_count(column: str, text: str) -> int:
    if column != OUTS:
        if not re.fullmatch("[0-9]{1,3}", text):
            raise BadInput(f"'{text[:20]}' is not a figure from 0 to 999.")
        return int(text)
    for written, ours in _THIRDS.items():
        text = text.replace(written, ours)
    if not (found := re.fullmatch(r"([0-9]{0,2}) ?(?:\.([012]))?", text)):
        raise BadInput("Innings are typed as 7, 6.1 or 6.2, for thirds.")
    return 3 * int(found[1] or 0) + int(found[2] or 0)


def cells_of(line: PaperLine, columns: Cells, roster: RosterNames) -> list[str]:
    cells = {stat: format_count(stat, count) for stat, count in line.counts.items() if count}
    cells |= {
        SLOT: str(line.slot or 9),
        NAME: roster.name_of(line.player),
        POSITIONS: "-".join(position.code for position in line.positions),
        DECISION: next((x for x in _DECISIONS.values() if line.of(x)), ""),
    }
    return [cells.get(column, "") for column in columns]


def lines_of(rows: Iterable[Cells], columns: Cells, roster: RosterNames) -> tuple[PaperLine, ...]:
    """The lines that a grid's rows stand for. A row with no name and no figure is none."""
    lines = []
    for row in rows:
        cells = {column: text for column, text in zip(columns, row, strict=True) if text}
        slot, player = int(cells.pop(SLOT, 0)), roster.player(cells.pop(NAME, ""))
        positions, decision = _parse_positions(cells.pop(POSITIONS, "")), cells.pop(DECISION, "")
        counts = {stat: count for stat, x in cells.items() if (count := _parse_count(stat, x))}
        if decision:
            counts[decision] = 1
        if player or counts:
            lines.append(PaperLine(player, counts, slot, positions))
    return tuple(lines)


def batting_order(side: PaperSide) -> list[PaperLine]:
    """The batters' lines in order, with an empty one for any slot that has none."""
    empty = set(range(1, 10)) - {line.slot for line in side.batters}
    lines = [*side.batters, *(PaperLine("", {}, slot) for slot in empty)]
    return sorted(lines, key=lambda line: line.slot or 10)


def innings_of(row: Cells) -> tuple[int, ...]:
    """The runs by inning, up to the last that is filled in. An empty one before it had none."""
    last = max((n for n, text in enumerate(row, 1) if text), default=0)
    return tuple(int(text or 0) for text in row[:last])
