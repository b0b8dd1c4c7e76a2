"""The lineup, the play-by-play and the box score, as item models."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile, zip_longest
from operator import is_
from typing import NamedTuple

from PySide6.QtCore import QObject

from hotstove.baseball.field import Side
from hotstove.baseball.narration.play_by_play import describe
from hotstove.baseball.play import Play
from hotstove.baseball.record import Entry, GameCalled, Overruling, Topic
from hotstove.baseball.scoring import tables
from hotstove.baseball.scoring.box import BoxLine, BoxScore
from hotstove.tabletop.play.corrections import is_corrected
from hotstove.tabletop.play.session import Session
from hotstove.ui.common.glossary import DECISIONS, POSITIONS, STATISTICS, explain
from hotstove.ui.common.rows import Cell, Row, RowsModel
from hotstove.ui.game.panels.judgments import concerns, explained
from hotstove.ui.theme import style

_PITCHERS_TOPICS = (Topic.RUN, Topic.WIN, Topic.LOSS, Topic.SAVE)


class BattingOrderModel(RowsModel):
    """A batting order, with each man's day. A row's key is its player."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(("Slot", "Batter", "Bats", "Position", "Today"), parent)

    def show(self, box: BoxScore, side: Side) -> None:
        state, team = box.state, box.sides[side]
        club, rows = state.clubs[side], []
        for slot, (player, position) in enumerate(club.lineup.order):
            due = slot == club.turns % 9 and not state.over
            up = due and side is state.batting
            man = team.team.players[player]
            cells = (
                Cell(str(slot + 1), style.CENTER, style.MUTED, 12),
                Cell(team.team.short_names[player], bold=due),
                Cell(man.bats, color=style.MUTED, size=11),
                Cell(position.code, color=style.MUTED, size=12),
                Cell(_day(team.lines[player]), size=12),
            )
            fill, tip = (
                style.PALE_GOLD if up else None,
                f"{man.name} {cells[-1].text}\nClick for his card",
            )
            rows.append(Row(tuple(cell._replace(fill=fill, tip=tip) for cell in cells), player))
        self.set_rows(rows)


def _day(line: BoxLine) -> str:
    stats = line.stats
    feats = [
        f"{stats[stat]} {stat}" if stats[stat] > 1 else stat
        for stat in ("HR", "3B", "2B", "SB", "BB", "HBP")
        if stats[stat]
    ]
    return ", ".join([f"{stats['H']}-{stats['AB']}"] * bool(stats["PA"]) + feats)


def entry_words(session: Session, number: int) -> str:
    """An entry in words. The official scorer's rulings have none."""
    entry, (before, after) = session.entries[number], session.situations[number : number + 2]
    official = isinstance(entry, Overruling) and entry.official
    return "" if official else describe(before.state, entry, after.state)


class _ListedEntry(NamedTuple):
    entry: Entry
    half: tuple[int, Side] | None  # Of the latest heading.
    text: str
    rows: list[Row]


class PlaysModel(RowsModel):
    """Play-by-play under a heading for each half-inning. A row's key is its entry's number.

    Held entries come last, and are numbered on. `with_end` adds a row to insert at, after the rest.
    """

    def __init__(self, parent: QObject | None = None, with_end: bool = False) -> None:
        super().__init__(("Play",), parent)
        self._with_end = with_end
        self._told: list[_ListedEntry] = []

    def show(self, session: Session) -> None:
        entries, kept = session.entries[: session.played], self._told
        same = map(is_, entries, (x.entry for x in kept))
        del kept[sum(takewhile(bool, same)) :]
        for number in range(len(kept), len(entries)):
            kept.append(self._tell(session, number))
        self.set_rows([*(row for x in kept for row in x.rows), *self._last_rows(session)])

    def _tell(self, session: Session, number: int) -> _ListedEntry:
        entry, state = session.entries[number], session.situations[number].state
        half, rows = self._told[-1].half if number else None, []
        if (state.inning, state.batting) != half and not isinstance(entry, Overruling | GameCalled):
            half = (state.inning, state.batting)
            heading = f"{state.half} · {state.setup.nickname(state.batting)}"
            color = style.SIDE_COLORS[state.batting]
            rows.append(Row((Cell(heading, color=color, size=12, bold=True),)))
        text = entry_words(session, number)
        text += " (Corrected)" * (self._with_end and is_corrected(entry))
        if text:
            play = entry if isinstance(entry, Play) else None
            scores = bool(play and play.scorers(state.outs))
            rows.append(
                Row((Cell(text, color=style.INK if play else style.MUTED, bold=scores),), number)
            )
        return _ListedEntry(entry, half, text, rows)

    def _last_rows(self, session: Session) -> Iterator[Row]:
        if session.held:
            yield Row((Cell("Held for repair", color=style.RED, size=12, bold=True),))
        elif self._with_end and not session.state.over:
            yield Row((Cell("The end of the record", color=style.BLUE, size=12),), session.played)
        half = session.state.half
        for number, held in enumerate(session.held, session.played):
            then = replace(session.state, inning=held.inning, batting=held.batting).half
            if held.inning and then != half:
                half = then
                yield Row(
                    (Cell(f"From the {half.lower()}", color=style.MUTED, size=12, bold=True),)
                )
            color = style.RED if number == session.played else style.MUTED
            yield Row((Cell(held.words, color=color),), number)

    def text(self, number: int) -> str:
        return self._told[number].text


class BoxModel(RowsModel):
    """A side's lines, or both sides'. A row's key is its side and its player."""

    def __init__(self, parent: QObject | None = None, roomy: bool = False) -> None:
        super().__init__([""] * (8 if roomy else 7), parent)
        self._roomy = roomy

    def show(self, box: BoxScore, sides: tuple[Side, ...]) -> None:
        rows = []
        for side in sides:
            team, roomy = box.sides[side], self._roomy
            heading = Cell(color=style.SIDE_COLORS[side], size=11, bold=True)
            batters = [line.player for line in team.batters]
            parts = [
                (tables.batting(team, roomy), batters, (Topic.RBI,)),
                (tables.pitching(team, roomy), team.pitchers, _PITCHERS_TOPICS),
                *([(tables.fielding(team), [], ())] if roomy else []),
            ]
            for table, players, topics in parts:
                rows.append(self._row(table.header, heading))
                for texts, player in zip_longest(table.rows, players):
                    calls = (x for x in box.judgments if x.side is side and x.topic in topics)
                    why = "\n".join(explained(x) for x in calls if concerns(x) == player)
                    line = self._row(texts, Cell(size=12, tip=why))
                    rows.append(line._replace(key=player and (side, player)))
                if table.totals:
                    rows.append(self._row(table.totals, Cell(size=12, bold=True)))
        self.set_rows(rows)

    def help_for(self, row: int, column: int) -> str:
        cell = self.cell(row, column)
        if column:
            heading = next(x for x in range(row, -1, -1) if self.cell(x, 1).text.isalpha())
            codes = explain(self.cell(heading, column).text, STATISTICS)
        else:
            last = cell.text.rpartition(" ")[2]  # A batter's positions are in lower case.
            codes = (
                explain(last.upper(), POSITIONS)
                if last.islower()
                else explain(cell.text, DECISIONS)
            )
        return f"{codes}\n{cell.tip}".strip() if column else f"{cell.tip}\n{codes}".strip()

    def _row(self, texts: tuple[str, ...], like: Cell) -> Row:
        name, *counts = texts[: len(self.header)]
        figures = (like._replace(text=count, align=style.RIGHT) for count in counts)
        return Row((like._replace(text=name, tip=f"{name}\n{like.tip}".strip()), *figures))


class LineScoreModel(RowsModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__((), parent)

    def show(self, box: BoxScore) -> None:
        table = tables.line_score(box)
        rows = []
        for number, (name, *counts) in enumerate(
            [(box.state.status, *table.header[1:]), *table.rows]
        ):
            like = Cell(align=style.CENTER) if number else Cell("", style.CENTER, style.MUTED, 11)
            runs = len(counts) - 3
            figures = (like._replace(text=x, bold=n == runs) for n, x in enumerate(counts))
            rows.append(Row((like._replace(text=name, align=style.LEFT, bold=True), *figures)))
        self.reset_to(table.header, rows)

    def help_for(self, row: int, column: int) -> str:
        return explain(self.header[column], STATISTICS) if column else ""
