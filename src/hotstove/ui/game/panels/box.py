"""A box score as an item model, with the scorer's reasons on hover."""

from itertools import zip_longest

from PySide6.QtCore import QObject

from hotstove.baseball.field import Side
from hotstove.baseball.record import Topic
from hotstove.baseball.scoring import tables
from hotstove.baseball.scoring.box import BoxScore, Judgment
from hotstove.ui.common.glossary import DECISIONS, POSITIONS, STATISTICS, explain
from hotstove.ui.common.rows import Cell, Row, RowsModel
from hotstove.ui.theme import style

_PITCHERS_TOPICS = (Topic.RUN, Topic.WIN, Topic.LOSS, Topic.SAVE)


def concerns(judgment: Judgment) -> str:
    """The player whose line a call bears on."""
    return judgment.player or judgment.verdict


def explained(judgment: Judgment) -> str:
    """The reason for a call, and who has overruled it."""
    if judgment.overruling is None:
        return judgment.reason
    who = "The official record differs" if judgment.overruling.official else "Overruled by you"
    return f"{who}. Our scorer said: {judgment.reason}"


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
            ]
            if roomy:
                parts.append((tables.fielding(team), [], ()))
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
            return f"{explain(self.cell(heading, column).text, STATISTICS)}\n{cell.tip}".strip()
        last = cell.text.rpartition(" ")[2]
        if last.islower():  # A batter's positions.
            return f"{cell.tip}\n{explain(last.upper(), POSITIONS)}".strip()
        return f"{cell.tip}\n{explain(cell.text, DECISIONS)}".strip()

    def _row(self, texts: tuple[str, ...], like: Cell) -> Row:
        name, *counts = texts[: len(self.header)]
        figures = (like._replace(text=count, align=style.RIGHT) for count in counts)
        return Row((like._replace(text=name, tip=f"{name}\n{like.tip}".strip()), *figures))
