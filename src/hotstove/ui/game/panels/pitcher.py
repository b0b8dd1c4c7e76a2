"""The man on the mound: his line, his stuff and how near he is to tiring, and his defense."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from hotstove.baseball.field import Side
from hotstove.baseball.wording import innings_pitched
from hotstove.tabletop.cards.ratings import ASSUMED
from hotstove.tabletop.play.situation import Situation
from hotstove.tabletop.play.ways import Way
from hotstove.ui.common.glossary import STATISTICS, explain, explain_ratings
from hotstove.ui.common.layouts import row
from hotstove.ui.common.messages import open_dialog
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.widgets import Panel, label, link, smooth_painter
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import recolor
from hotstove.ui.workspace.controller import GameController


class _Gauge(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(9)
        self.setAccessibleName("How near he is to tiring")
        self.used, self.limit = 0, 1

    def paintEvent(self, event: QPaintEvent) -> None:
        count = max(self.used, self.limit, 1)
        width = (self.width() + 2) / count
        with smooth_painter(self) as painter:
            for place in range(count):
                color = style.NAVY if place < self.limit else style.RED
                box = QRectF(place * width, 0, width - 2, self.height())
                style.draw_rounded(painter, box, 2, color if place < self.used else style.RULE)


class PitcherPanel(Panel):
    def __init__(self, controller: GameController) -> None:
        super().__init__("Pitching")
        self._controller = controller
        self.name, self.line = label(size=14, bold=True), label(size=12)
        self.summary = label()
        self.measure, self.count = (label(size=12, color=style.MUTED) for _ in range(2))
        self._gauge = _Gauge()
        self.defense = label(size=12, bold=True)
        self.ratings = link("Ratings…", self._edit_ratings)
        self.ratings.setToolTip(tooltip("Type a team's ratings, or correct a player's."))
        self.header.addWidget(self.ratings)
        self.line.setMinimumWidth(0)
        self.line.setToolTip(tooltip(explain("IP H R K", STATISTICS)))
        self.body.setSpacing(2)
        self.body.addLayout(row(self.name, None, self.line))
        self.body.addWidget(self.summary)
        self.body.addLayout(row(self.measure, None, self.count))
        self.body.addWidget(self._gauge)
        self.body.addWidget(self.defense)
        controller.changed.connect(self._refresh)
        self._refresh()

    def _edit_ratings(self) -> None:
        from hotstove.ui.game.dialogs.ratings import RatingsDialog

        open_dialog(RatingsDialog(self, self._controller))

    def _refresh(self) -> None:
        situation = self._controller.moment
        state = situation.state
        side = state.fielding
        team, report = self._controller.box_then.sides[side], situation.pitcher_report(side)
        stats = team.lines[state.pitcher].stats
        self.set_title(f"{state.setup.nickname(side)} · pitching", style.SIDE_COLORS[side])
        self.name.setText(state.name(side, state.pitcher))
        innings = innings_pitched(stats["P_OUTS"])
        self.line.setText(f"{innings} IP  {stats['P_H']} H  {stats['P_R']} R  {stats['P_SO']} K")
        self.summary.setText(report.summary)
        codes = explain_ratings(report.summary, self._controller.session.rules.card_ratings)
        self.summary.setToolTip(tooltip(f"{report.summary}\n{codes}".strip()))
        recolor(self.summary, style.RED if report.worn else style.INK)
        self.measure.setText(report.gauge)
        self.count.setText(f"{report.used} of {report.limit}")
        if (self._gauge.used, self._gauge.limit) != (report.used, report.limit):
            self._gauge.used, self._gauge.limit = report.used, report.limit
            self._gauge.update()
        with_cards = self._controller.session.way is not Way.SCORE
        for part in (self.summary, self.measure, self.count, self._gauge):
            part.setVisible(with_cards)
        self.defense.setVisible(with_cards and bool(situation.team_ratings(side)))
        self.ratings.setVisible(with_cards and not (self._controller.game.watching or state.over))
        self._show_defense(situation, side)

    def _show_defense(self, situation: Situation, side: Side) -> None:
        rated, typed = situation.team_ratings(side), situation.kit.team_ratings[side]
        self.defense.setText(f"Team  {situation.team_tag(side)}" + "  (typed)" * bool(typed))
        meanings = self._controller.session.rules.card_ratings
        notes = [f"{name}: {meanings[name]}" for name in rated]
        if any(value.endswith(ASSUMED) for value in rated.values()):
            notes.append(f"{ASSUMED} marks an assumed rating, used until you give the real one.")
        self.defense.setToolTip(tooltip("\n".join(notes)))
