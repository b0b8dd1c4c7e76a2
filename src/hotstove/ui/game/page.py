"""The page on which a game is played.

After each step it takes one view of the game, and hands each widget its part. The widgets know
nothing of the game: they speak by signals, which the page turns into commands.
"""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QVBoxLayout, QWidget

from hotstove.baseball.field import Base, Side
from hotstove.game.commands import Choose
from hotstove.game.stopping_points import stopping_points
from hotstove.notation.shorthand_reader import with_move
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.ui.common.folding import boxed
from hotstove.ui.common.key_button import Answer
from hotstove.ui.game.controls.decision import DecisionPanel
from hotstove.ui.game.controls.result_pad import ResultPad, with_shorthand
from hotstove.ui.game.controls.way_bar import WayBar
from hotstove.ui.game.field.diamond import Diamond
from hotstove.ui.game.field.scoreboard import Scoreboard
from hotstove.ui.game.layout import GameLayout, PageParts
from hotstove.ui.game.panels.cards import CardsPanel
from hotstove.ui.game.panels.chart import ChartPanel
from hotstove.ui.game.panels.draws import DrawnCards
from hotstove.ui.game.panels.lineup import LineupPanel
from hotstove.ui.game.panels.pitcher import PitcherPanel
from hotstove.ui.game.panels.record import RecordPanel
from hotstove.ui.game.prompts import Prompter
from hotstove.ui.game.view import GameView, Tone
from hotstove.ui.game.view_builder import ViewBuilder, row_move
from hotstove.ui.odds.corners import AtBatCorner, CallsCorner
from hotstove.ui.odds.graph import WinGraph
from hotstove.ui.odds.panel import OddsPanel
from hotstove.ui.odds.strip import ManagerStrip
from hotstove.ui.workspace.commands import Commands
from hotstove.ui.workspace.controller import GameController

_A_FRAME = 16  # Milliseconds.


class GamePage(QWidget):
    """One game: its field, score and prompt, and the panels beside them."""

    def __init__(
        self, controller: GameController, commands: Commands, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.setAccessibleName("The game. Space plays on, and F1 lists the keys.")
        controller.setParent(self)
        self.controller, self._commands = controller, commands
        self._builder = ViewBuilder(controller, Prompter(controller, commands))
        self._panels_timer = QTimer(self, singleShot=True, interval=_A_FRAME)
        self._panels_timer.timeout.connect(self.show_panels)
        self._make_widgets()
        self._connect_widgets()
        controller.stepped.connect(self._note_step)
        controller.changed.connect(self.refresh)
        controller.refused.connect(self._show_refusal)
        controller.analyst.found.connect(self._refresh_odds)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._keep_the_focus)
        self.refresh()
        self.panels.show_pad(self.view.pad is not None)

    def _make_widgets(self) -> None:
        session = self.controller.session
        ratings = session.rules.card_ratings
        self.graph, self.diamond = WinGraph(), Diamond(ratings)
        self.scoreboard = Scoreboard(self.graph)
        self.at_bat, self.calls = AtBatCorner(self.diamond), CallsCorner(self.diamond)
        self.strip, self.ways = ManagerStrip(), WayBar()
        self.decision = DecisionPanel([session.setup.nickname(side) for side in Side], ratings)
        self.entry = self.decision.entry
        self.lineup, self.pitcher, self.record = LineupPanel(), PitcherPanel(ratings), RecordPanel()
        self.cards, self.chart = CardsPanel(session.rules), ChartPanel(session.kit.charts, ratings)
        self._pad_place, self._odds_place = QVBoxLayout(), QVBoxLayout()
        self._parts = PageParts(
            scoreboard=self.scoreboard,
            diamond=self.diamond,
            strip=self.strip,
            decision=self.decision,
            ways=self.ways,
            lineup=self.lineup,
            pitcher=self.pitcher,
            record=self.record,
            cards=self.cards,
            chart=self.chart,
            pad=boxed(self._pad_place),
            odds=boxed(self._odds_place),
        )
        self.panels = GameLayout(self, self._parts)
        self.ways.setVisible(not self.controller.game.watching)

    def _connect_widgets(self) -> None:
        controller, command = self.controller, self._command
        self.panels.uncovered.connect(self._show_panels_soon)
        self.graph.picked.connect(controller.look_at)
        self.diamond.picked.connect(self._show_card)
        self.diamond.dragged.connect(self._move_runner)
        self.strip.advice_wanted.connect(command("odds.advise"))
        self.strip.take_back_wanted.connect(command("odds.undo_auto_play"))
        self.strip.auto_play_wanted.connect(self._offer_auto_play)
        self.strip.review_wanted.connect(command("odds.show_review"))
        self.decision.answered.connect(self.run)
        self.entry.edited.connect(self.refresh)
        self.entry.submitted.connect(self._submit)
        self.ways.picked.connect(command("game.switch_way"))
        self.ways.override_wanted.connect(command("game.override"))
        self.lineup.picked.connect(self._show_card)
        self.lineup.other_team_wanted.connect(self.turn_lineup)
        self.pitcher.ratings_wanted.connect(command("game_dialogs.show_ratings"))
        self.record.picked.connect(self._look_at)
        self.record.box_wanted.connect(command("box_score.show"))
        self.record.correction_wanted.connect(command("game_dialogs.correct"))
        self.record.repair_wanted.connect(command("game_dialogs.repair"))
        self.record.menu_wanted.connect(command("game_dialogs.offer_corrections"))
        self.record.tabs.currentChanged.connect(lambda: self.panels.reveal("Plays"))
        self.cards.cell_picked.connect(self._move_to_cell)
        self.cards.other_cards_wanted.connect(command("game.look_at_matchup"))
        self.cards.pace_wanted.connect(command("game.change_pace"))
        self.chart.search_wanted.connect(command("charts.browse"))
        self._connect_draws(self.cards.drawn)

    def _connect_draws(self, drawn: DrawnCards) -> None:
        drawn.card_clicked.connect(self.controller.look_at_step)
        drawn.deck_clicked.connect(self.controller.proceed)

    def _command(self, command: str) -> Callable[..., None]:
        """A slot that runs a command, with the signal's arguments."""
        run = self._commands.run
        return lambda *arguments: run(command, *arguments)

    @cached_property
    def pad(self) -> ResultPad:
        """The results to click. Like the odds' panel, it is made when it is first shown."""
        pad = ResultPad(self.controller.session.rules)
        pad.result_picked.connect(self.controller.type_in)
        pad.shorthand_picked.connect(self._type_shorthand)
        pad.follow_ups_wanted.connect(self._command("game.toggle_follow_ups"))
        self._connect_draws(pad.drawn)
        self.controller.stepped.connect(pad.clear_star)
        self._pad_place.addWidget(pad)
        pad.show()
        return pad

    @cached_property
    def odds(self) -> OddsPanel:
        """The odds' panel, for a window too small to have them on the field."""
        panel = OddsPanel()
        panel.graph.picked.connect(self.controller.look_at)
        self._odds_place.addWidget(panel)
        panel.show()
        return panel

    # From the game to the widgets

    def _note_step(self, forward: bool) -> None:
        if not self.controller.was_held:  # Or the line may have his next answer in it.
            self.entry.clear()
        self._builder.note_step(forward)

    def refresh(self) -> None:
        """Shows the game as it is now."""
        self.show_view(self._builder.build(self.entry.text()))
        if self.controller.picked:
            self.show_panels()
            self.panels.reveal("Cards")

    def show_view(self, view: GameView) -> None:
        """Shows the field, the score and the prompt at once, and the panels a frame later."""
        self.view, was_typing = view, not self.entry.isHidden()
        self.scoreboard.show_view(view.score)
        self.diamond.show_view(view.diamond)
        self.entry.show_view(view.entry)
        self.decision.show_view(view.prompt, view.status.way)
        self.ways.show_view(view.status)
        self._show_advice()
        typing = not self.entry.isHidden()
        self.setFocusProxy(self.entry if typing else None)  # type: ignore[arg-type]
        if self.isVisible() and (typing or was_typing):
            self.setFocus()
        self._show_panels_soon()

    def _show_panels_soon(self) -> None:
        if not self._panels_timer.isActive():  # Or a held key would put them off for ever.
            self._panels_timer.start()

    def show_panels(self) -> None:
        """Brings the panels that are in sight up to the view. The rest wait until they are."""
        view = self.view
        self.panels.show_pad(view.pad is not None)
        self._panels_timer.stop()
        if self.cards.isVisibleTo(self):
            self.cards.drawn.show_view(view.draws)
            self.cards.show_view(view.cards)
        if self.chart.isVisibleTo(self):
            self.chart.show_view(view.chart)
        if view.pad and self._parts.pad.isVisibleTo(self):
            self.pad.drawn.show_view(view.draws)
            self.pad.show_view(view.pad)
        if self.lineup.isVisibleTo(self):
            self.lineup.show_view(view.lineup)
        if self.pitcher.isVisibleTo(self):
            self.pitcher.show_view(view.pitcher)
        if self.record.isVisibleTo(self):
            self.record.show_view(view.record)
        self._show_odds()

    def _refresh_odds(self) -> None:
        self.view = self.view._replace(odds=self._builder.odds())
        self._show_advice()
        if not self._panels_timer.isActive():
            self._show_odds()

    def _show_advice(self) -> None:
        self.strip.show_view(self.view.odds.strip)
        self.decision.show_odds(self.view.odds.options)

    def _show_odds(self) -> None:
        odds = self.view.odds
        self.scoreboard.show_graph(odds.showing)
        self.graph.show_view(odds.graph)
        self.at_bat.show_view(odds.at_bat)
        self.calls.show_view(odds.calls)
        if self.isAncestorOf(self._parts.odds) and self._parts.odds.isVisibleTo(self):
            self.odds.show_view(odds)

    def _show_refusal(self, reason: str) -> None:
        prompt = self.view.prompt._replace(detail=reason, tone=Tone.REFUSAL)
        self.view = self.view._replace(prompt=prompt)
        self.decision.show_view(prompt, self.view.status.way)

    # From the widgets to the game

    def run(self, answer: Answer) -> None:
        self._commands.run(answer.command, *answer.arguments)

    def turn_lineup(self) -> None:
        self._builder.other_lineup = not self._builder.other_lineup
        self.refresh()

    def _submit(self, text: str) -> None:
        self.controller.type_in(text)
        if self.controller.waiting:
            self.entry.clear()  # It waits its turn, and he may type the next.

    def _type_shorthand(self, key: str) -> None:
        self.entry.put(with_shorthand(self.entry.text(), key))

    def _move_runner(self, runner: Base, to: Base, out: bool) -> None:
        self.entry.put(with_move(self.entry.text(), Base(runner), Base(to), out))

    def _show_card(self, side: Side, player: str, pitching: bool = False) -> None:
        kind = CardKind.PITCHING if pitching else CardKind.BATTING
        self.controller.look_at_card(Side(side), player, kind)

    # A panel may be a frame behind the game, so what is clicked there may have gone.

    def _look_at(self, number: int) -> None:
        if number < self.controller.session.played:
            self.controller.look_at(number)

    def _move_to_cell(self, cell: str) -> None:
        choice = row_move(self.controller)
        for option in choice.options if choice else ():
            if option.cell == cell:
                self.controller.do(Choose(option.key))
                return

    def _offer_auto_play(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("The computer plays for both sides, up to:").setEnabled(False)
        for point in stopping_points(self.controller.session.state):
            menu.addAction(point.title.capitalize(), partial(self.controller.auto_play, point))
        menu.popup(self.strip.auto.mapToGlobal(self.strip.auto.rect().bottomLeft()))

    # Qt's events

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panels.fit(self.size())

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Does nothing, where Qt would paint the whole page again."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Does nothing, for the same reason."""

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.controller.stop_auto_play()

    def _keep_the_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        """Returns the focus to the entry line: a click must not send the next keys astray."""
        stray = new and self.isAncestorOf(new) and not isinstance(new, QLineEdit)
        if stray and self.entry.isVisible():
            self.entry.setFocus()
