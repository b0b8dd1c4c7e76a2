"""The page on which a game is played."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QWidget

from hotstove.baseball.field import Base, Side
from hotstove.baseball.narration.play_by_play import describe_so_far
from hotstove.baseball.play import Play
from hotstove.baseball.tactics import Tactic
from hotstove.game.stopping_points import StoppingPoint, stopping_points
from hotstove.notation.shorthand_reader import with_move
from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.play.questions import AskResult, Choice
from hotstove.tabletop.play.session import Need
from hotstove.tabletop.play.situation import Situation
from hotstove.tabletop.play.ways import Way
from hotstove.ui.common.messages import open_dialog
from hotstove.ui.game.controls.decision import DecisionPanel
from hotstove.ui.game.controls.result_pad import ResultPad
from hotstove.ui.game.controls.way_bar import WayBar
from hotstove.ui.game.field.diamond import Diamond
from hotstove.ui.game.field.scoreboard import Scoreboard
from hotstove.ui.game.layout import GameLayout
from hotstove.ui.game.panels.box import entry_words
from hotstove.ui.game.panels.cards import CardsPanel
from hotstove.ui.game.panels.chart import ChartPanel
from hotstove.ui.game.panels.lineup import LineupPanel
from hotstove.ui.game.panels.pitcher import PitcherPanel
from hotstove.ui.game.panels.record import RecordPanel
from hotstove.ui.game.view import FieldView, field_view, without_ratings
from hotstove.ui.odds.corners import AtBatCorner, CallsCorner
from hotstove.ui.odds.graph import WinGraph
from hotstove.ui.odds.strip import ManagerStrip
from hotstove.ui.workspace.analyst import Analyst
from hotstove.ui.workspace.controller import GameController


class GamePage(QWidget):
    """Signals, for what only the window can do: another game, corrections, charts, the pace."""

    new_game_wanted = Signal()
    next_game_wanted = Signal()
    take_over_wanted = Signal()
    repair_wanted = Signal()
    correction_wanted = Signal(int)
    charts_wanted = Signal()
    pace_wanted = Signal()

    def __init__(self, controller: GameController, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.controller = controller
        controller.setParent(self)
        self.analyst = analyst = Analyst(controller)
        self.graph = WinGraph(controller, analyst)
        self.scoreboard, self.diamond = Scoreboard(self.graph), Diamond()
        self.at_bat, self.calls = (x(self.diamond, analyst) for x in (AtBatCorner, CallsCorner))
        self.strip = ManagerStrip(controller, analyst, self.show_review)
        self.lineup, self.pitcher = LineupPanel(controller), PitcherPanel(controller)
        self.record = RecordPanel(controller)
        self.decision = DecisionPanel(controller, self)
        self.cards = CardsPanel(controller, self.pace_wanted.emit)
        self.chart = ChartPanel(controller, self.charts_wanted.emit)
        self.entry, self.ways = self.decision.entry, WayBar(controller)
        self.pad = ResultPad(controller, self._edit_entry)

        self.panels = GameLayout(self)
        self.ways.setVisible(not controller.game.watching)
        self.diamond.ratings = controller.session.rules.card_ratings

        self._forward, self._last_shown, self._was_typing = False, controller.shown, False
        controller.stepped.connect(lambda forward: setattr(self, "_forward", forward))
        controller.changed.connect(self._refresh)
        controller.reopening.connect(self._ask_to_reopen)
        analyst.found.connect(self._show_odds)
        self.strip.auto_play_wanted.connect(self._offer_auto_play)
        self.record.box_wanted.connect(self.show_box_score)
        self.record.tabs.currentChanged.connect(lambda: self.panels.reveal("Plays"))
        self.diamond.picked.connect(self._show_card)
        self.diamond.dragged.connect(self._move_runner)
        self.entry.judged.connect(self._show_field)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._keep_the_focus)
        self._refresh()

    def set_centre(self, widget: QWidget | None) -> None:
        """Shows a widget in place of the field and the cards or, with None, shows them again."""
        self.panels.set_centre(widget)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panels.fit(self.size())

    def _refresh(self) -> None:
        self.scoreboard.show_box(self.controller.box_then)
        self._show_field()
        self._show_cards_or_pad()
        typing = not self.entry.isHidden()
        self.setFocusProxy(self.entry if typing else None)  # type: ignore[arg-type]
        if self.isVisible() and (typing or self._was_typing):
            self.setFocus()
        self._was_typing = typing

    def _show_odds(self) -> None:
        self.scoreboard.show_graph(self.analyst.showing)
        self.decision.show_odds(self.analyst.findings.options or {})

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would paint the whole page again."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """As above."""

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.controller.stop_auto_play()

    def _keep_the_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        """A click on a list or a tab must not send the next play's keys astray."""
        stray = new and self.isAncestorOf(new) and not isinstance(new, QLineEdit)
        if stray and self.entry.isVisible():
            self.entry.setFocus()

    def _show_cards_or_pad(self) -> None:
        controller, asked = self.controller, self.decision.prompt.typed
        tell = asked if isinstance(asked, AskResult) else None
        padded = (tell is not None or controller.keeping_score) and not controller.studying
        if padded:
            self.pad.offer(tell)
        self.panels.show_pad(padded)
        if controller.picked:
            self.panels.reveal("Cards")

    def _show_field(self) -> None:
        controller, foreseen = self.controller, self.entry.foreseen
        session, shown = controller.session, controller.shown
        self.diamond.draggable = controller.keeping_score and not controller.looking_back
        if foreseen and isinstance(foreseen.entry, Play):
            view = self._view(session.situation, foreseen.entry)._replace(foreseen=True)
            self.diamond.show_field(view, foreseen.words)
            return
        view = acted = self._view(shown.situation, shown.play, self._goals())
        if shown.number is not None and not controller.looking_back:
            same_half = shown.situation.state.batting is session.state.batting
            view = self._view(session.situation)._replace(play=shown.play if same_half else None)
        if controller.overriding:
            view = self._view(session.situation)

        last, first = self._last_shown, None
        fresh = (shown.situation, shown.play) != (last.situation, last.play)
        if shown.play and fresh and (self._forward or controller.looking_back):
            going_on = last.number is None and last.situation is shown.situation
            first = acted.continuing(last.play) if going_on and last.play else acted
        self._forward, self._last_shown = False, shown
        self.diamond.show_field(view, _caption(controller), first)

    def _view(
        self, situation: Situation, play: Play | None = None, goals: tuple[Base, ...] = ()
    ) -> FieldView:
        view = field_view(situation, play, goals)
        return without_ratings(view) if self.controller.session.way is Way.SCORE else view

    def _goals(self) -> tuple[Base, ...]:
        question = self.controller.session.question
        if not isinstance(question, Choice) or self.controller.looking_back:
            return ()
        return tuple(option.attempt.to for option in question.options if option.attempt)

    def _show_card(self, side: Side, player: str, pitching: bool) -> None:
        kind = CardKind.PITCHING if pitching else CardKind.BATTING
        self.controller.look_at_card(Side(side), player, kind)

    def _edit_entry(self, change: Callable[[str], str]) -> None:
        self.entry.put(change(self.entry.text()))

    def _move_runner(self, runner: Base, to: Base, out: bool) -> None:
        self._edit_entry(lambda text: with_move(text, Base(runner), Base(to), out))

    def add_text(self, text: str) -> None:
        self._edit_entry(lambda old: f"{old} {text}".strip())

    def enter_text(self) -> None:
        self.entry.submit()

    # The answers that take more than a key

    def proceed(self) -> None:
        controller = self.controller
        looking = controller.looking_back or controller.reviewing
        if controller.session.need is Need.REPAIR and not looking:
            self.repair()
        else:
            controller.proceed()

    def _ask_to_reopen(self, then: Callable[[], object] | None) -> None:
        from hotstove.ui.game.dialogs.reopening import ask_to_reopen

        ask_to_reopen(QApplication.activeModalWidget() or self, self.controller, then)

    def override(self) -> None:
        """A second time, it is the play just made that he means."""
        if self.controller.keeping_score:
            self.correct_last_play()
        else:
            self.controller.override()

    def correct_last_play(self) -> None:
        self.controller.override(False)
        if self.controller.shown.play and self.controller.shown.number is not None:
            self.correction_wanted.emit(self.controller.shown.number)

    def repair(self) -> None:
        self.repair_wanted.emit()

    def _may_change(self, side: Side, reason: str | None = None) -> bool:
        controller = self.controller
        session = controller.session
        controller.stop_auto_play()
        controller.look_at(None)
        if session.need is not Need.SUBSTITUTION:
            reason = session.refusal(Tactic.PITCH) or reason
        if reason := controller.game.off_limits(side) or reason:
            controller.refused.emit(reason)
        return reason is None

    def _pinch(self, running: bool) -> None:
        from hotstove.ui.game.dialogs.substitutions import PinchDialog

        session = self.controller.session
        state = session.state
        if session.need is Need.SUBSTITUTION:
            self.change_fielders()
        elif self._may_change(
            state.batting, "Nobody is on base." if running and not state.occupied else None
        ):
            open_dialog(PinchDialog(self, self.controller, running))

    def pinch_hit(self) -> None:
        self._pinch(running=False)

    def pinch_run(self) -> None:
        self._pinch(running=True)

    def change_pitcher(self) -> None:
        from hotstove.ui.game.dialogs.substitutions import ReliefDialog

        session = self.controller.session
        side = session.state.fielding
        if session.state.leaving or not session.state.defense_is_set:
            self.change_fielders()
        elif self._may_change(side):
            open_dialog(ReliefDialog(self, self.controller, side))

    def change_fielders(self) -> None:
        from hotstove.ui.game.dialogs.substitutions import FieldersDialog

        session = self.controller.session
        forced = session.need is Need.SUBSTITUTION
        suggestion = self.controller.game.advised_substitution() if forced else None
        side = suggestion.side if suggestion else session.state.fielding
        if self._may_change(side):
            open_dialog(FieldersDialog(self, self.controller, side, suggestion))

    def show_box_score(self) -> None:
        from hotstove.ui.game.dialogs.box_score import BoxScoreDialog

        open_dialog(BoxScoreDialog(self, self.controller))

    def show_review(self) -> None:
        from hotstove.ui.odds.review_dialog import ReviewDialog

        self.controller.stop_auto_play()
        open_dialog(ReviewDialog(self, self.controller, self.analyst))

    def offer_stretches(self, menu: QMenu, offered: Iterable[StoppingPoint]) -> None:
        for stretch in offered:
            menu.addAction(stretch.title.capitalize(), partial(self.controller.auto_play, stretch))

    def _offer_auto_play(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("The computer plays for both sides, up to:").setEnabled(False)
        self.offer_stretches(menu, stopping_points(self.controller.session.state))
        menu.popup(self.strip.auto.mapToGlobal(self.strip.auto.rect().bottomLeft()))

    def start_new_game(self) -> None:
        self.new_game_wanted.emit()

    def start_next_game(self) -> None:
        self.next_game_wanted.emit()

    def take_over(self) -> None:
        if self.controller.game.reviewing:
            self._ask_to_reopen(None)
        else:
            self.take_over_wanted.emit()


def _caption(view: GameController) -> str:
    """The play that is shown, and whatever has followed it."""
    session, number = view.session, view.shown.number
    if number is None:
        if session.so_far:
            return describe_so_far(session.state, session.so_far)
        up = f"{session.state.runner_name(Base.PLATE)} at the plate…"
        return up if session.played else "Play ball!"
    last = number + 1 if view.looking_back else session.played
    return " ".join(filter(None, (entry_words(session, n) for n in range(number, last))))
