"""The full box score, with the reason for each of the scorer's calls and a way to overrule it."""

from functools import partial

from PySide6.QtCore import QModelIndex, QSize, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from hotstove.baseball.field import Side
from hotstove.baseball.record import Overruling
from hotstove.baseball.scoring import tables
from hotstove.baseball.scoring.box import Judgment
from hotstove.files.retrosheet.notice import NOTICE
from hotstove.league.games.series import rest_lines
from hotstove.reports.box_scores import BOX_FORMATS
from hotstove.reports.box_text import forum_post
from hotstove.ui.common.folding import FoldingPanels, boxed
from hotstove.ui.common.layouts import OrderedDialog, row
from hotstove.ui.common.widgets import STRETCH, Panel, button, label, table
from hotstove.ui.game.panels.box import BoxModel, LineScoreModel
from hotstove.ui.game.panels.judgments import JudgmentsModel, concerns, explained, verdicts
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import recolor
from hotstove.ui.workspace.controller import GameController

_ROW = 19
_LARGEST, _INSET = QSize(1400, 900), QSize(60, 50)


class BoxScoreDialog(OrderedDialog):
    def __init__(self, parent: QWidget, controller: GameController) -> None:
        super().__init__(parent)
        self.setWindowTitle("Box score")
        self._controller = controller
        self._line_score = LineScoreModel(self)
        self._line_score.show(controller.box)
        line = table(
            self._line_score, (STRETCH, *[26] * (self._line_score.columnCount() - 1)), _ROW
        )
        line.setAccessibleName("Line score")
        line.setFixedHeight(3 * _ROW + 2)
        line.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        top = Panel()
        top.body.setContentsMargins(11, 4, 11, 4)
        top.body.addWidget(line)

        self.teams = [BoxModel(self, roomy=True) for _ in Side]
        self.views = [table(model, (STRETCH, *[34] * 7), _ROW) for model in self.teams]
        panels = [Panel() for _ in Side]
        for side, panel, view, model in zip(Side, panels, self.views, self.teams, strict=True):
            view.setAccessibleName(controller.session.setup.nickname(side))
            panel.body.addWidget(view)
            view.clicked.connect(partial(self._find_call, model))
        self._notes = label(size=12, wrap=True)

        box = QVBoxLayout()
        box.setSpacing(6)
        box.addWidget(top)
        box.addLayout(row(*panels, spacing=6), 1)
        box.addWidget(self._notes)
        parts = {"Box score": boxed(box), "The scorer's calls": self._calls_panel()}
        self._parts = FoldingPanels(parts, 1120)
        layout = QVBoxLayout(self)
        layout.addWidget(self._parts, 1)
        self.copy = button("&Copy as text", partial(self._copy, forum=False))
        self.copy_for_forum = button("Copy for a &forum", partial(self._copy, forum=True))
        notice = label(NOTICE * bool(controller.session.setup.real_game), 11, wrap=True)
        buttons = row(notice, self.copy, self.copy_for_forum, button("Close", self.reject))
        buttons.setStretch(0, 1)
        layout.addLayout(buttons)
        self.resize(parent.window().size().boundedTo(_LARGEST) - _INSET)

        QShortcut(QKeySequence.StandardKey.Undo, self).activated.connect(self._undo)
        controller.stepped.connect(self._refresh)
        controller.refused.connect(self._refused)
        self._refresh()
        self.list.selectRow(0)
        self.list.setFocus()

    def _calls_panel(self) -> Panel:
        self.calls = JudgmentsModel(self)
        self.list = table(self.calls, (STRETCH, 84, 104), _ROW + 1)
        self.list.setAccessibleName("The scorer's calls")
        self.list.selectionModel().currentRowChanged.connect(self._offer)
        self.reason = label(wrap=True)
        self.verdict = QComboBox()
        self.verdict.setAccessibleName("Change it to")
        self.verdict.setMinimumWidth(150)
        self.overrule = button("&Overrule", self._overrule)
        panel = Panel("The scorer's calls")
        panel.header.addWidget(label("Click a player to find his", 11, color=style.MUTED))
        panel.body.addWidget(self.list, 1)
        self.reason.setMinimumHeight(70)
        panel.body.addWidget(self.reason)
        panel.body.addLayout(row(label("Change to"), self.verdict, None, self.overrule))
        panel.setFixedWidth(400)
        return panel

    def _refresh(self) -> None:
        box = self._controller.box
        self._line_score.show(box)
        for side, model in zip(Side, self.teams, strict=True):
            model.show(box, (side,))
        rest = [] if self._controller.game.watching else rest_lines(self._controller.session)
        self._notes.setText("\n".join(["  ".join(tables.notes(box)), *rest]))
        self.calls.show(box)
        self._offer()

    def _selected(self) -> Judgment | None:
        judgment: Judgment | None = self.calls.key(self.list.currentIndex())
        return judgment

    def _offer(self) -> None:
        judgment = self._selected()
        self.reason.setText(explained(judgment) if judgment else "Nobody has scored yet.")
        recolor(self.reason, style.INK)
        self.verdict.clear()
        for verdict, name in verdicts(self._controller.box, judgment).items() if judgment else ():
            if judgment and verdict != judgment.verdict:
                self.verdict.addItem(name, verdict)
        self.overrule.setEnabled(judgment is not None)

    def _overrule(self) -> None:
        if judgment := self._selected():
            self._controller.overrule(judgment.overruled(self.verdict.currentData()))

    def _undo(self) -> None:
        """Here it takes back only an overruling, and never a play that is out of sight."""
        last = self._controller.session.record.entries[-1:]
        if any(isinstance(entry, Overruling) and not entry.official for entry in last):
            self._controller.take_back()

    def _refused(self, reason: str) -> None:
        self.reason.setText(reason)
        recolor(self.reason, style.RED)

    def _find_call(self, model: BoxModel, index: QModelIndex) -> None:
        """Each click goes on to his next one."""
        calls = [row.key for row in self.calls.rows]
        his = [n for n, call in enumerate(calls) if (call.side, concerns(call)) == model.key(index)]
        if his:
            self._parts.reveal(self.list)
            self.list.selectRow(
                next((n for n in his if n > self.list.currentIndex().row()), his[0])
            )

    def _copy(self, forum: bool) -> None:
        game, box = self._controller.game.id, self._controller.box
        text = forum_post(game, box) if forum else BOX_FORMATS["text"]([(game, box)])
        QGuiApplication.clipboard().setText(text)
