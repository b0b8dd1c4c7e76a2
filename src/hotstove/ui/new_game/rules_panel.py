"""The rules of a new game: which game, the way to play, its options, the league's, the deck."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox

from hotstove.baseball.team import LeagueRules
from hotstove.files.settings.preferences import Preferences
from hotstove.rules import RULESETS
from hotstove.tabletop.play.deck import Deck
from hotstove.tabletop.play.ways import Way
from hotstove.ui.charts.deck_picker import DeckPicker
from hotstove.ui.common.layouts import column
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import Panel, combo_box, heading, no_mnemonic
from hotstove.ui.teams.league_rules import LEAGUE_RULES
from hotstove.ui.theme import style

WAYS = {
    Way.APP: ("Hot Stove draws the cards", "One key turns every card of a play."),
    Way.NUMBERS: ("I draw, and type the numbers", "Turn your own deck; we read the cards."),
    Way.CARDS: (
        "I read my own player cards",
        "Type or click the result on your cards. We draw whatever follows.",
    ),
    Way.CARDS_AND_NUMBERS: (
        "My own cards and my own deck",
        "Type or click the result on your cards, and type the draws that follow.",
    ),
    Way.SCORE: ("Only keep score", "For any tabletop game, or a real one: 63, k, s8, f7."),
}


def way_picker(preferences: Preferences) -> QComboBox:
    """A list of the ways to play, which starts on the last. Each one's data is its value."""
    titles = {way.value: title for way, (title, _) in WAYS.items()}
    return combo_box("Way to play", titles, preferences.way_to_play.value)


class RulesPanel(Panel):
    """The choice of game, way to play, options, league's rules and deck.

    Signals:
        game_changed(rules): another game was picked, so the teams need its cards.
        league_changed: the user ticked one of the league's rules.
        preferences_changed: a choice was noted in the preferences, which should be saved.
    """

    game_changed = Signal(object)
    league_changed = Signal()
    preferences_changed = Signal()

    def __init__(self, preferences: Preferences, tasks: TaskQueue) -> None:
        super().__init__()
        self._preferences = preferences
        self.ruleset = preferences.ruleset
        self._league = LeagueRules()
        self.body.setSpacing(0)
        titles = {rules.name: rules.title for rules in RULESETS.values()}
        self.games = combo_box("Game", titles, self.ruleset.name, narrow=True)
        self.games.setFont(style.font(14, True))
        self.games.currentIndexChanged.connect(self._pick_game)
        self.ways = way_picker(preferences)
        self.ways.setSizeAdjustPolicy(self.games.sizeAdjustPolicy())
        for place, (_, about) in enumerate(WAYS.values()):
            self.ways.setItemData(place, tooltip(about), Qt.ItemDataRole.ToolTipRole)
        self.ways.currentIndexChanged.connect(self._pick_way)
        self.presets = combo_box("Preset", narrow=True)
        self.presets.setPlaceholderText("My own mix")
        self.presets.activated.connect(lambda x: self._choose(self.ruleset.presets[x].switches))
        self.boxes: dict[str, QCheckBox] = {}
        self._switches = column()
        self.add(self.games, 3, self.ways, 3, self.presets, 3, self._switches)
        self._show_switches()

        self._league_title = heading("")
        self.league_boxes = {key: QCheckBox(title) for key, title in LEAGUE_RULES.items()}
        for box in self.league_boxes.values():
            box.clicked.connect(self.league_changed)
        self.seven = QCheckBox("Seven innings")
        self.decks = DeckPicker(preferences, tasks)
        self.decks.list_decks(self.ruleset)
        self.decks.picked.connect(self.preferences_changed)
        self.add(7, self._league_title, *self.league_boxes.values(), self.seven, 6, self.decks)

    def _pick_game(self) -> None:
        self.ruleset = RULESETS[self.games.currentData()]
        self._preferences.rules = self.ruleset.name
        self._show_switches()
        self.decks.list_decks(self.ruleset)
        self.preferences_changed.emit()
        self.game_changed.emit(self.ruleset)

    @property
    def way(self) -> Way:
        return Way(self.ways.currentData())

    def _pick_way(self) -> None:
        self._preferences.way = self.way.value
        self.preferences_changed.emit()

    def _show_switches(self) -> None:
        for box in self.boxes.values():
            box.hide()
            box.deleteLater()
        self.boxes = {}
        for switch in self.ruleset.switches:
            box = self.boxes[switch.key] = QCheckBox(no_mnemonic(switch.title))
            box.setToolTip(tooltip(switch.about))
            box.clicked.connect(lambda: self._choose(self.switches))
            self._switches.addWidget(box)
        self.presets.clear()
        self.presets.addItems([preset.title for preset in self.ruleset.presets])
        self._tick(self._preferences.switches_for(self.ruleset))

    def _choose(self, switches: frozenset[str]) -> None:
        self._tick(switches)
        self._preferences.switches[self.ruleset.name] = sorted(switches)
        self.preferences_changed.emit()

    @property
    def switches(self) -> frozenset[str]:
        return frozenset(key for key, box in self.boxes.items() if box.isChecked())

    def _tick(self, switches: frozenset[str]) -> None:
        for key, box in self.boxes.items():
            box.setChecked(key in switches)
        presets = [preset.switches for preset in self.ruleset.presets]
        self.presets.setCurrentIndex(presets.index(switches) if switches in presets else -1)

    @property
    def league(self) -> LeagueRules:
        ticks: dict[str, Any] = {key: box.isChecked() for key, box in self.league_boxes.items()}
        innings = 7 if self.seven.isChecked() else self._league.innings
        return self._league._replace(innings=innings, **ticks)

    def show_league(self, name: str, league: LeagueRules) -> None:
        self._league = league
        self._league_title.setText(f"FROM THE {name} RULES")
        for key, box in self.league_boxes.items():
            box.setChecked(getattr(league, key))

    @property
    def deck(self) -> Deck:
        return self.decks.deck
