"""The rules of a new game: which game, the way to play, its options, the league's, the deck."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QVBoxLayout

from hotstove.baseball.team import LeagueRules
from hotstove.files.settings.preferences import Preferences
from hotstove.rules import RULESETS
from hotstove.tabletop.play.deck import Deck
from hotstove.tabletop.play.ways import Way
from hotstove.ui.charts.deck_picker import DeckPicker
from hotstove.ui.common.rows import tooltip
from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.common.widgets import Panel, label, no_mnemonic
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


class RulesPanel(Panel):
    """Signals:

    game_changed(rules): another game was picked, so the teams need its cards.
    league_changed: the user ticked one of the league's rules.
    preferences_changed: a choice was noted in the preferences, which should be saved.
    """

    game_changed = Signal(object)
    league_changed = Signal()
    preferences_changed = Signal()

    def __init__(self, preferences: Preferences, background: TaskQueue) -> None:
        super().__init__()
        self._preferences = preferences
        self.ruleset = preferences.ruleset
        self._league = LeagueRules()
        self.body.setSpacing(0)
        self.games = self._picker("Game")
        self.games.setFont(style.font(14, True))
        for rules in RULESETS.values():
            self.games.addItem(rules.title, rules.name)
        self.games.setCurrentIndex(self.games.findData(self.ruleset.name))
        self.games.currentIndexChanged.connect(self._pick_game)
        self.ways = self._picker("Way to play")
        for place, (title, about) in enumerate(WAYS.values()):
            self.ways.addItem(title)
            self.ways.setItemData(place, tooltip(about), Qt.ItemDataRole.ToolTipRole)
        self.ways.setCurrentIndex(list(WAYS).index(preferences.way_to_play))
        self.ways.currentIndexChanged.connect(self._pick_way)
        self.presets = self._picker("Preset")
        self.presets.setPlaceholderText("My own mix")
        self.presets.activated.connect(lambda x: self._choose(self.ruleset.presets[x].switches))
        self.boxes: dict[str, QCheckBox] = {}
        self._switches = QVBoxLayout()
        self.body.addLayout(self._switches)
        self._show_switches()

        self._league_title = label("", 11, True, style.MUTED)
        self.body.addSpacing(7)
        self.body.addWidget(self._league_title)
        self.league_boxes = {key: self._box(title) for key, title in LEAGUE_RULES.items()}
        for box in self.league_boxes.values():
            box.clicked.connect(self.league_changed)

        self.seven = self._box("Seven innings")
        self.body.addSpacing(6)
        self.decks = DeckPicker(preferences, background)
        self.decks.list_decks(self.ruleset)
        self.decks.picked.connect(self.preferences_changed)
        self.body.addWidget(self.decks)

    def _picker(self, name: str) -> QComboBox:
        picker = QComboBox()
        picker.setAccessibleName(name)
        picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.body.addWidget(picker)
        self.body.addSpacing(3)
        return picker

    def _pick_game(self) -> None:
        self.ruleset = RULESETS[self.games.currentData()]
        self._preferences.rules = self.ruleset.name
        self._show_switches()
        self.decks.list_decks(self.ruleset)
        self.preferences_changed.emit()
        self.game_changed.emit(self.ruleset)

    @property
    def way(self) -> Way:
        return list(WAYS)[self.ways.currentIndex()]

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
        self._set(self._preferences.switches_for(self.ruleset))

    def _choose(self, switches: frozenset[str]) -> None:
        self._set(switches)
        self._preferences.switches[self.ruleset.name] = sorted(switches)
        self.preferences_changed.emit()

    def _box(self, title: str) -> QCheckBox:
        box = QCheckBox(no_mnemonic(title))
        self.body.addWidget(box)
        return box

    @property
    def switches(self) -> frozenset[str]:
        return frozenset(key for key, box in self.boxes.items() if box.isChecked())

    def _set(self, switches: frozenset[str]) -> None:
        for key, box in self.boxes.items():
            box.setChecked(key in switches)
        presets = [preset.switches for preset in self.ruleset.presets]
        self.presets.setCurrentIndex(presets.index(switches) if switches in presets else -1)

    @property
    def league(self) -> LeagueRules:
        dh, runner, minimum = (box.isChecked() for box in self.league_boxes.values())
        innings = 7 if self.seven.isChecked() else self._league.innings
        return LeagueRules(dh, runner, minimum, self._league.pitcher_as_dh, innings)

    def show_league(self, name: str, league: LeagueRules) -> None:
        self._league = league
        self._league_title.setText(f"FROM THE {name} RULES")
        for key, box in self.league_boxes.items():
            box.setChecked(getattr(league, key))

    @property
    def deck(self) -> Deck:
        return self.decks.deck
