"""Picks our deck, dice, or one of the owner's decks, and brings in another of his."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox

from hotstove.files.charts import decks
from hotstove.files.charts.deck_sheet import read_deck
from hotstove.files.settings.preferences import Preferences
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.ruleset import Ruleset
from hotstove.ui.common import file_dialogs
from hotstove.ui.common.messages import confirm, warn, warn_if_refused, warn_of_problems
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import no_mnemonic, pop_up

_OURS, _DICE, _ADD, _REMOVE, _DAMAGED = "", "dice", "add", "remove", "damaged"
_BRING_BACK = "bring back"
_SHEETS = "Sheets (*.csv *.txt *.tsv)"
_NOT_LOST = "Games that were played with it keep their own copy, and this list can bring it back."


def _title(deck: Deck) -> str:
    return f"{deck.name} ({len(deck.cards)} cards)"


class DeckPicker(QComboBox):
    """A list of a game's decks, and of what can be done to them. `list_decks` fills it.

    Signal: picked, once the choice has been noted in the preferences.
    """

    picked = Signal()
    _rules: Ruleset

    def __init__(self, preferences: Preferences, tasks: TaskQueue) -> None:
        super().__init__()
        self._preferences, self._tasks = preferences, tasks
        self._decks: dict[str, tuple[Path, Deck]] = {}
        self._problems: list[str] = []
        self.setAccessibleName("Deck")
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._act)

    @property
    def deck(self) -> Deck:
        key = self.currentData()
        if key in self._decks:
            return self._decks[key][1]
        return self._rules.deck()._replace(dice=key == _DICE)

    def list_decks(self, rules: Ruleset) -> None:
        self._rules = rules
        found, self._problems = decks.own_decks(rules)
        self._decks = {path.name: (path, deck) for path, deck in found.items()}
        wanted = self._preferences.decks.get(rules.name, _OURS)
        self.clear()
        self.addItem("Draw from our deck", _OURS)
        self.addItem("Roll dice", _DICE)
        for key, (_, deck) in self._decks.items():
            self.addItem(_title(deck), key)
        self.setCurrentIndex(max(self.findData(wanted), 0))
        self.addItem("Use my own deck file…", _ADD)
        if wanted in self._decks:
            self.addItem("Remove this deck…", _REMOVE)
        if decks.has_removed_decks(rules):
            self.addItem("Bring back a removed deck…", _BRING_BACK)
        if self._problems:
            self.addItem("A deck cannot be read: why?", _DAMAGED)
            role = Qt.ItemDataRole.ToolTipRole
            self.setItemData(self.count() - 1, tooltip("\n".join(self._problems)), role)

    # A deck may have been imported elsewhere since the list was made.

    def showEvent(self, event: QShowEvent) -> None:
        self.list_decks(self._rules)

    def showPopup(self) -> None:
        self.list_decks(self._rules)
        super().showPopup()

    def _act(self) -> None:
        key = self.currentData()
        if key not in (_ADD, _REMOVE, _BRING_BACK, _DAMAGED):
            self._pick(self._rules, key)
            return
        self.list_decks(self._rules)
        if key == _ADD:
            rules = self._rules
            if sheet := file_dialogs.which_file(self, "Deck file", _SHEETS):
                self._bring_in(lambda: decks.save_deck(rules, read_deck(sheet, rules)))
        elif key == _BRING_BACK:
            self._tasks.run(partial(decks.removed_decks, self._rules), self._offer, self._refuse)
        elif key == _DAMAGED:
            warn(self, "A deck cannot be read", "\n".join(self._problems))
        elif self.currentData() in self._decks:
            path, deck = self._decks[self.currentData()]
            title = f"{deck.name} will leave the list"
            confirm(self, title, _NOT_LOST, "Remove", partial(self._remove, path))

    def _pick(self, rules: Ruleset, key: str) -> None:
        self._preferences.decks[rules.name] = key
        self.list_decks(self._rules)
        self.picked.emit()

    def _offer(self, removed: dict[Path, Deck]) -> None:
        def bring_back(path: Path) -> None:
            self._bring_in(partial(decks.restore_deck, self._rules, path))

        items = [(no_mnemonic(_title(x)), partial(bring_back, path)) for path, x in removed.items()]
        pop_up(self, items, self.mapToGlobal(self.rect().bottomLeft()))

    def _bring_in(self, keep: Callable[[], Deck]) -> None:
        rules = self._rules

        def job() -> str:
            kept = keep()
            return next(x.name for x, deck in decks.own_decks(rules)[0].items() if deck == kept)

        self._tasks.run(job, lambda key: self._pick(rules, key), self._refuse)

    def _refuse(self, message: str) -> None:
        warn_of_problems(self, "That deck cannot be used", message)

    def _remove(self, path: Path) -> None:
        with warn_if_refused(self, "The deck is still there"):
            decks.remove_deck(path)
        self._pick(self._rules, _OURS)
