"""What the Manager menu does."""

from hotstove.baseball.field import Side
from hotstove.game.stopping_points import stopping_points
from hotstove.manager.base import Style
from hotstove.ui.common.messages import open_dialog
from hotstove.ui.odds.review_dialog import ReviewDialog
from hotstove.ui.workspace.workspace import Feature


class OddsFeature(Feature):
    """Advice, auto-play and the odds of the open game."""

    def advise(self) -> None:
        self.controller.ask_or_take_advice()

    def toggle_advice(self) -> None:
        self.workspace.preferences.advice = not self.workspace.preferences.advice
        self.workspace.save_preferences()

    def toggle_odds(self) -> None:
        self.workspace.preferences.odds = not self.workspace.preferences.odds
        self.workspace.save_preferences()

    def auto_play(self, place: int) -> None:
        """Plays up to that one of the game's stopping points."""
        self.controller.auto_play(stopping_points(self.controller.session.state)[place])

    def undo_auto_play(self) -> None:
        self.controller.undo_auto_play()

    def change_style(self, side: Side, style: Style) -> None:
        self.controller.change_style(side, style)

    def show_review(self) -> None:
        controller = self.controller
        controller.stop_auto_play()
        open_dialog(ReviewDialog(self.window, controller.analyst, controller.look_at))
