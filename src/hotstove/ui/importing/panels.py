"""The panels of the import dialog: the files, their encoding, what was found, and the cards."""

import html
import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QTextBrowser

from hotstove.baseball.field import Side
from hotstove.baseball.team import Player
from hotstove.files.importing.plan import ImportPlan
from hotstove.files.importing.sources import ENCODINGS
from hotstove.history.stats import Batting
from hotstove.tabletop.cards.player_cards import (
    NO_RECORD,
    CardFace,
    CardKind,
    PlayerCards,
    Profile,
    Role,
)
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams.card_set import CardSet
from hotstove.ui.common.card_view import CardView
from hotstove.ui.common.layouts import USUAL, Grow, column, row
from hotstove.ui.common.messages import first_few
from hotstove.ui.common.rows import Cell, Row, RowsModel
from hotstove.ui.common.widgets import STRETCH, Panel, button, combo_box, label, on_delete, table
from hotstove.ui.theme import style

_MOST_NAMES = 8
_MOST_SHOWN, _ROW, _CARD_WIDTH = 500, 24, 290
_WELCOME = (
    ("Player cards", "A sheet of batting and pitching cards for either game, as CSV or xlsx."),
    (
        "Season statistics",
        "A team's batting, pitching and fielding tables, from Baseball-Reference, FanGraphs "
        "or your own records. Add them in any order, and we make the cards.",
    ),
    ("A deck, or charts", "Your own deck as a sheet, or house rules that were exported."),
)


class FilesPanel(Panel):
    """The files so far. Signals: pick_wanted, paste_wanted and remove_wanted(row)."""

    pick_wanted = Signal()
    paste_wanted = Signal()
    remove_wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__("Files")
        self.model = RowsModel(("File", ""), self)
        self.view = table(self.model, (STRETCH, 70), _ROW, name="Files")
        self.view.setSelectionMode(self.view.SelectionMode.NoSelection)
        self.view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.view.clicked.connect(self._clicked)
        on_delete(self.view, self._remove_current)
        self.choose = button("Choose files…", self.pick_wanted.emit)
        self.paste = button("Paste", self.paste_wanted.emit)
        hint = label("or drop files anywhere here", color=style.MUTED)
        self.add(self.view, row(self.choose, self.paste, hint, None))

    def _clicked(self, index: QModelIndex) -> None:
        if index.column():
            self.remove_wanted.emit(index.row())

    def _remove_current(self) -> None:
        self.remove_wanted.emit(max(self.view.currentIndex().row(), 0))

    def show_files(self, names: Sequence[str]) -> None:
        remove = Cell("Remove", style.RIGHT, style.BLUE, 12)
        self.model.set_rows([Row((Cell(name), remove), name) for name in names])
        self.view.setFixedHeight(_ROW * min(len(names), 5) + 2)
        self.view.setVisible(bool(names))


class EncodingPanel(Panel):
    """The accented names of files that are not Unicode, and the choice of how to read them."""

    def __init__(self) -> None:
        super().__init__("Are the names spelt right?")
        self.names = label(wrap=True)
        self.names.setAccessibleName("Accented names")
        self.choice = combo_box("Encoding", ENCODINGS, rows=len(ENCODINGS))
        self.add(self.names, row(label("If not, read as", color=style.MUTED), self.choice, None))

    def show_plan(self, plan: ImportPlan | None) -> None:
        self.setVisible(bool(plan and plan.report.not_unicode))
        names = list(dict.fromkeys(plan.report.accented)) if plan else []
        shown = " · ".join(names[:_MOST_NAMES])
        if len(names) > _MOST_NAMES:
            shown += f" · and {len(names) - _MOST_NAMES} more"
        if not names and plan:
            shown = "Choose how to read the file." if plan.report.problems else "None has accents."
        self.names.setText(shown)


class ReportPanel(Panel):
    """What was found in the files, and what must be put right."""

    def __init__(self) -> None:
        super().__init__()
        self.text = QTextBrowser()
        self.text.setFrameShape(QFrame.Shape.NoFrame)
        self.text.setStyleSheet("QTextBrowser { background: transparent; }")
        self.text.setAccessibleName("What was found")
        self.text.setAcceptDrops(False)
        self.add(self.text)

    def show_plan(self, plan: ImportPlan | None, paths: Sequence[Path]) -> None:
        if plan is None:
            self.text.setHtml("".join(_section(title, [about]) for title, about in _WELCOME))
            return
        report = plan.report
        page = (
            _section("To put right", report.problems, style.RED)
            + _section("Changes to what you have", plan.changes)
            + _section("Recognised", report.found)
            + _section("Please note", report.notes)
            + _section("Recovered from dates", report.recovered)
            + _section("Changes to your charts", plan.chart_changes)
        )
        for path in sorted(paths, key=lambda path: -len(str(path))):
            whole = f"{path.parent}{os.sep}{path.name}"
            page = page.replace(html.escape(whole), html.escape(path.name))
        self.text.setHtml(page)


def _section(title: str, lines: Sequence[str], color: QColor | None = None) -> str:
    if not lines:
        return ""
    shown = first_few(lines, _MOST_SHOWN)
    body = "".join(f"<p style='margin: 0 0 5px 0'>{html.escape(line)}</p>" for line in shown)
    ink = f"color: {color.name()}" if color else ""
    return f"<p style='margin: 8px 0 4px 0; {ink}'><b>{title}</b></p>{body}"


class PlayersPanel(Panel):
    """A list of cards, beside the one that is picked."""

    def __init__(self, rules: Ruleset) -> None:
        super().__init__("Players")
        self.setFixedWidth(690)
        self.model = RowsModel(("Name", "Position", "Card"), self)
        self.view = table(self.model, (STRETCH, 120, 64), name="Players")
        self.view.selectionModel().currentRowChanged.connect(self._picked)
        self.card = CardView(rules)
        self.empty = label(color=style.MUTED, wrap=True)
        self.empty.setAlignment(style.CENTER)
        beside = column(self.card, None)
        self.add(Grow(row(Grow(self.empty), Grow(self.view), beside, spacing=USUAL)))

    def show_team(self, cards: CardSet) -> None:
        faces = cards.faces()
        self._show(cards.rules, faces)
        self.set_title(f"{len({face.player.id for face in faces})} players")

    def show_shared(self, plan: ImportPlan | None) -> None:
        """Shows the batting cards for pitchers, until there is a team to show."""
        self.set_title("Players")
        waiting = "Making the cards…" if plan and plan.teams else ""
        self.empty.setText(waiting or "The players and their cards will be shown here.")
        if not plan or not plan.rules or plan.teams:
            self._show(None, [])
            return
        nobody = Profile(Role.RELIEVER, Batting(), None, {}, (NO_RECORD,))
        faces = []
        for name, card in plan.shared.items():
            man, cards = Player(name, "Card", name), PlayerCards(card, card, {})
            faces.append(plan.rules.face(CardKind.BATTING, man, cards, nobody))
        self._show(plan.rules, faces)

    def _show(self, rules: Ruleset | None, faces: Sequence[CardFace]) -> None:
        if rules:
            self.card.show_card(None, Side.HOME)
            self.card.use_rules(rules)
            self.card.fit_width(_CARD_WIDTH)
        self.model.reset_to(self.model.header, [Row(_cells(face), face) for face in faces])
        self.empty.setVisible(not faces)
        for widget in (self.view, self.card):
            widget.setVisible(bool(faces))
        self.view.selectRow(0)

    def _picked(self, index: QModelIndex) -> None:
        self.card.show_card(self.model.key(index), Side.HOME)


def _cells(face: CardFace) -> tuple[Cell, ...]:
    real = face.real
    where = "" if not real else real.role if face.kind is CardKind.PITCHING else real.positions
    notes = (where, face.kind.name.lower())
    return (Cell(face.player.name), *(Cell(x, color=style.MUTED, size=12) for x in notes))
