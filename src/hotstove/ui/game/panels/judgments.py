"""The scorer's calls as an item model, and what each could be changed to."""

from PySide6.QtCore import QObject

from hotstove.baseball.record import EARNED, NO, TEAM_UNEARNED, UNEARNED, YES, Topic
from hotstove.baseball.scoring.box import BoxScore, Judgment
from hotstove.ui.common.rows import Cell, Row, RowsModel
from hotstove.ui.theme import style

_VERDICTS = {
    Topic.RUN: {EARNED: "Earned", UNEARNED: "Unearned", TEAM_UNEARNED: "Team unearned"},
    Topic.RBI: {YES: "RBI", NO: "No RBI"},
}


def verdicts(box: BoxScore, judgment: Judgment) -> dict[str, str]:
    """Each possible verdict, with its name."""
    if judgment.topic in _VERDICTS:
        return _VERDICTS[judgment.topic]
    team = box.sides[judgment.side]
    return {pitcher: team.team.short_names[pitcher] for pitcher in team.pitchers} | {"": "Nobody"}


def concerns(judgment: Judgment) -> str:
    """The player whose line a call bears on."""
    return judgment.player or judgment.verdict


def explained(judgment: Judgment) -> str:
    if judgment.overruling is None:
        return judgment.reason
    who = "The official record differs" if judgment.overruling.official else "Overruled by you"
    return f"{who}. Our scorer said: {judgment.reason}"


class JudgmentsModel(RowsModel):
    """The decisions first, then each run. A row's key is its Judgment."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(("On", "For", "Call"), parent)

    def show(self, box: BoxScore) -> None:
        rows = []
        for call in sorted(box.judgments, key=lambda call: call.play):
            name = box.sides[call.side].team.short_names.get(call.player, "")
            verdict = verdicts(box, call).get(call.verdict, call.verdict)
            cells = (
                Cell(call.subject),
                Cell(name, color=style.SIDE_COLORS[call.side]),
                Cell(verdict, bold=True, fill=style.PALE_GOLD if call.overruling else None),
            )
            rows.append(Row(tuple(x._replace(size=12, tip=explained(call)) for x in cells), call))
        self.set_rows(rows)
