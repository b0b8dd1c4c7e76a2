"""Import: shows what files or pasted text hold, before anything is kept."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from hotstove.files.importing.cells import counted
from hotstove.files.importing.plan import ImportChoices, ImportPlan, plan_import, run_import
from hotstove.files.importing.sources import ImportFile
from hotstove.files.importing.stats import real_seasons
from hotstove.files.importing.stats.real_seasons import built_in_years
from hotstove.rules import RULESETS
from hotstove.tabletop.cards.own_team import LONGEST_NAME, OwnTeam
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams.card_set import CardSet
from hotstove.teams.own_teams import own_card_set
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.folding import FoldingPanels, boxed
from hotstove.ui.common.layouts import OrderedDialog, row
from hotstove.ui.common.messages import open_dialog
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import button, label, main_button
from hotstove.ui.importing.panels import EncodingPanel, FilesPanel, PlayersPanel, ReportPanel
from hotstove.ui.theme import style
from hotstove.ui.theme.stylesheet import recolor

Given = Path | ImportFile

_FILTER = "Sheets (*.csv *.CSV *.tsv *.txt *.xlsx *.xlsm *.xls *.toml *.team.json)"
_PAUSE = 350  # Milliseconds without typing, before the files are read again.
_AGAIN = "If you correct a file and save it, we read it again when you come back here."
_CLOSED = -1
_KIND_WORDS = r"(bat(ting|ters?)?|pit|pitch(ing|ers?)?|fld|field(ing|ers)|example|stats|[an]l)"


class ImportDialog(OrderedDialog):
    """Signal: imported(teams, sentences), once everything is kept."""

    imported = Signal(list, list)

    def __init__(self, parent: QWidget, rules: Ruleset) -> None:
        super().__init__(parent)
        self.setWindowTitle("Import")
        self.setAcceptDrops(True)
        self.resize(1180, 660)
        self.plan: ImportPlan | None = None  # None while the files are being read.
        self._given: list[Given] = []
        self._stamps: list[int] = []
        self._asked = self._pastes = 0
        self._year: int | None = None  # Until he picks one.
        self._season: int | None = None
        self._encoding: str | None = None
        self._league, self._saving = "", False
        self._failure = ""  # Why the last import was not kept, until that has been said.
        self._background = TaskQueue(parent)  # A reading may outlast the dialog.
        self.finished.connect(self._let_go)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._examine)

        self.files = FilesPanel(self._pick, self.paste, self._remove)
        self.report, self.players = ReportPanel(), PlayersPanel(rules)
        self.encoding = EncodingPanel(self._recode)
        self._make_choices(rules)
        self._lay_out()
        QShortcut(QKeySequence(QKeySequence.StandardKey.Paste), self).activated.connect(self.paste)
        self._examine()

    def _make_choices(self, rules: Ruleset) -> None:
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.setAcceptDrops(False)
        self.name.setMinimumWidth(200)
        self.name.textEdited.connect(self._renamed)
        self.game, self.year, self.league, self.team = (QComboBox() for _ in range(4))
        for game in RULESETS.values():
            self.game.addItem(game.title, game.name)
        self.game.setCurrentIndex(self.game.findData(rules.name))
        self.year.addItems([str(year) for year in reversed(built_in_years())])
        names = ("Team name", "Game", "Year", "League", "Team")
        for part, name in zip(
            (self.name, self.game, self.year, self.league, self.team), names, strict=True
        ):
            part.setAccessibleName(name)
        for box in (self.league, self.team):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for box in (self.game, self.team):
            box.activated.connect(self._show_team)
        self.year.activated.connect(lambda: self._measure(""))
        self.league.activated.connect(lambda: self._measure(self.league.currentText()))
        self.season = QComboBox(placeholderText="Choose…")
        self.season.setAccessibleName("Season")
        self.season.setMinimumContentsLength(8)
        self.season.activated.connect(self._take_season)
        self._for_seasons = QWidget()
        self._for_seasons.setLayout(line := row(label("Season"), self.season))
        line.setContentsMargins(16, 0, 0, 0)
        self.whole = QCheckBox("Replace the whole team")
        self.whole.clicked.connect(lambda: self._examine())
        self._for_statistics = QWidget()
        against = (label("Measure against"), self.year, self.league, label("  Show"), self.game)
        self._for_statistics.setLayout(line := row(*against))
        line.setContentsMargins(16, 0, 0, 0)
        self.status = label(color=style.MUTED, wrap=True)
        self.go, self.cancel = main_button("Import", self._keep), button("Cancel", self.reject)

    def _lay_out(self) -> None:
        left = QVBoxLayout()
        left.addWidget(self.files)
        left.addWidget(self.encoding)
        left.addWidget(self.report, 1)
        middle = FoldingPanels({"Files and report": boxed(left), "Players": self.players}, 1100)
        bottom = row(self.status, self.whole, self.cancel, self.go)
        bottom.setStretch(0, 1)
        whole = QVBoxLayout(self)
        whole.addLayout(
            row(label("Name"), self.name, self._for_seasons, self._for_statistics, None, self.team)
        )
        whole.addWidget(middle, 1)
        whole.addLayout(bottom)

    def add(self, given: Sequence[Given]) -> None:
        """A file that is given again is read again."""
        if given and not self._saving:
            self._given = list(dict.fromkeys([*self._given, *given]))
            self._examine()

    def take(self, data: QMimeData) -> None:
        if paths := dropped_files(data):
            self.add(paths)
        elif data.text().strip():
            self._pastes += 1
            self.add(
                [ImportFile(f"Pasted text {self._pastes}", data.text().encode(errors="replace"))]
            )
        else:
            self._say("There is nothing to paste. Copy the table first, with its header row.")

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_files(event.mimeData()) or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.take(event.mimeData())

    def _pick(self) -> None:
        paths = [given for given in self._given if isinstance(given, Path)]
        folder = paths[-1].parent if paths else None
        self.add(file_dialogs.which_files(self, "Files to import", _FILTER, folder))

    def _remove(self, place: int) -> None:
        if not self._saving:
            del self._given[place]
            self._examine()

    def _renamed(self) -> None:
        self._asked += 1
        self.go.setEnabled(False)
        self.whole.setChecked(False)  # It was meant for the team of the other name.
        self._pause.start()

    def _measure(self, league: str) -> None:
        self._year, self._league = int(self.year.currentText()), league
        self._examine()

    def _take_season(self) -> None:
        self._season, self._year, self._league = int(self.season.currentText()), None, ""
        self._examine()

    def _recode(self) -> None:
        self._encoding = self.encoding.choice.currentData()
        self._examine()

    def _examine(self) -> None:
        self._asked += 1
        self.plan = None
        self.go.setEnabled(False)
        given = list(self._given)
        self._stamps = _stamps(given)
        self.files.show_files([x.name for x in given])
        suggested = _suggested_name(given)
        if not self.name.text().strip() and suggested != self.name.placeholderText():
            self.whole.setChecked(False)
        self.name.setPlaceholderText(suggested)
        if not given:
            self._show(self._asked, None)
            return
        self._say("Reading…")
        choices = ImportChoices(
            self.name.text().strip() or suggested,
            year=self._year,
            league=self._league,
            season=self._season,
            encoding=self._encoding,
            replace=self.whole.isChecked(),
        )
        show = partial(self._show, self._asked)
        self._background.run(lambda: plan_import(given, choices), show, self._failed)

    def _show(self, asked: int, plan: ImportPlan | None) -> None:
        if asked != self._asked:
            return
        self.plan, teams = plan, plan.teams if plan else []
        self.report.show_plan(plan, [x for x in self._given if isinstance(x, Path)])
        self._for_statistics.setVisible(bool(plan and plan.from_statistics and teams))
        self.encoding.show_plan(plan)
        self._for_seasons.setVisible(bool(plan and plan.seasons))
        self.season.clear()
        self.season.addItems([str(year) for year in plan.seasons] if plan else [])
        self.season.setCurrentIndex(self.season.findText(str(plan and plan.season)))
        self.team.clear()
        self.team.addItems([team.name for team in teams])
        self.team.setVisible(len(teams) > 1)
        if teams and teams[0].year:
            self.year.setCurrentText(str(teams[0].year))
            self.league.clear()
            self.league.addItems(real_seasons.leagues(teams[0].year))
            self.league.setCurrentText(teams[0].league)
        self._show_team()
        only_kit = bool(plan and (plan.decks or plan.charts) and not (teams or plan.shared))
        self.players.setVisible(not only_kit)
        self._show_outcome(plan)

    def _show_outcome(self, plan: ImportPlan | None) -> None:
        """What pressing the button would do."""
        problems = len(plan.report.problems) if plan else 0
        replaced = plan.replaced if plan else []
        updated = [team.name for team in plan.earlier.values()] if plan else []
        self.go.setEnabled(bool(plan) and not problems)
        self.go.setText("Replace" if replaced else "Update" if updated else "Import")
        self.whole.setVisible(bool(updated) or self.whole.isChecked())
        if self._failure:
            self._say(self._failure, bad=True)
            self._failure = ""
        elif plan and plan.seasons and not plan.season:
            self._say("Choose the season, at the top.", bad=True)
        elif problems:
            self._say(f"{counted(problems, 'problem')} to put right. {_AGAIN}", bad=True)
        elif replaced:
            taken = f"You already have {replaced[0]}"
            self._say(f"{taken}. Type another name, or replace it and we keep a backup.", bad=True)
        elif updated:
            self._say(
                f"You already have {updated[0]}. It keeps all that these files do not bring. "
                "For a new team, type another name."
            )
        else:
            self._say("Nothing is kept until you press Import." if plan else "")

    def _show_team(self) -> None:
        plan, asked = self.plan, self._asked
        self.players.show_shared(plan)
        if plan and plan.teams:
            rules = plan.rules or RULESETS[self.game.currentData()]
            self.game.setCurrentIndex(self.game.findData(rules.name))
            self.game.setEnabled(plan.rules is None)
            team = plan.teams[self.team.currentIndex()]

            def made(cards: CardSet) -> None:
                if asked == self._asked:
                    self.players.show_team(cards)

            self._background.run(lambda: own_card_set(rules, team), made, self._failed)

    def _say(self, text: str, bad: bool = False) -> None:
        self.status.setText(text)
        recolor(self.status, style.RED if bad else style.MUTED)

    def _failed(self, message: str) -> None:
        if self._asked != _CLOSED:
            self._set_saving(False)
            self._say(message, bad=True)

    def _set_saving(self, saving: bool) -> None:
        self._saving = saving
        for widget in (
            self.name,
            self._for_seasons,
            self._for_statistics,
            self.encoding,
            self.whole,
            self.cancel,
        ):
            widget.setEnabled(not saving)
        self.go.setEnabled(not saving and bool(self.plan))

    def _keep(self) -> None:
        if plan := self.plan:
            self._set_saving(True)
            self._say("Importing…")
            self._background.run(lambda: run_import(plan), self._kept, self._not_kept)

    def _not_kept(self, message: str) -> None:
        """His teams may have changed, so the files are read again for the next try."""
        self._failed(message)
        self._failure = message
        self._examine()

    def _kept(self, kept: tuple[list[OwnTeam], list[str]]) -> None:
        self._saving = False
        self.accept()
        self.imported.emit(*kept)

    def reject(self) -> None:
        if not self._saving:
            super().reject()

    def _let_go(self) -> None:
        self._asked, background = _CLOSED, self._background
        self._pause.stop()
        background.run(int, lambda _: background.deleteLater(), str)

    def changeEvent(self, event: QEvent) -> None:
        """He may be coming back from putting a file right."""
        super().changeEvent(event)
        back = event.type() == QEvent.Type.ActivationChange and self.isActiveWindow()
        if back and self._asked != _CLOSED and self._stamps != _stamps(self._given):
            self._examine()


def dropped_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


def _stamps(given: Sequence[Given]) -> list[int]:
    """When each file was last saved."""
    try:
        return [x.stat().st_mtime_ns for x in given if isinstance(x, Path)]
    except (OSError, ValueError):
        return []


def _suggested_name(given: Sequence[Given]) -> str:
    """`1984 Padres`, from 1984-padres-NL-batting.csv."""
    stem = next((x.stem for x in given if isinstance(x, Path)), "")
    words = [x for x in re.split(r"[\W_]+", stem) if not re.fullmatch(_KIND_WORDS, x.lower())]
    name = " ".join(word[:1].upper() + word[1:] for word in words).strip()
    return name[:LONGEST_NAME] or "My team"


def start_import(
    parent: QWidget,
    rules: Ruleset,
    on_team: Callable[[str], object] | None = None,
    files: Sequence[Path] = (),
) -> ImportDialog:
    """`on_team` is given the id of the first team that is imported."""
    dialog = ImportDialog(parent, rules)
    if on_team:
        dialog.imported.connect(lambda teams, _: teams and on_team(teams[0].id))
    open_dialog(dialog)
    dialog.add(files)
    dialog.files.choose.setFocus(Qt.FocusReason.OtherFocusReason)
    return dialog
