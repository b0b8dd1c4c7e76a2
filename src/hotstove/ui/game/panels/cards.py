"""The draws of the play that is shown, above the pitcher's and the batter's cards."""

from collections.abc import Callable

from PySide6.QtWidgets import QVBoxLayout, QWidget

from hotstove.baseball.field import Base, Side
from hotstove.baseball.record import Note
from hotstove.printing.player_card import Highlights, OfferedCell
from hotstove.tabletop.cards.player_cards import CardFace, CardKind
from hotstove.tabletop.charts.chart import Column
from hotstove.tabletop.play.questions import Choice
from hotstove.ui.common.card_view import CardView
from hotstove.ui.common.layouts import row
from hotstove.ui.common.widgets import Panel, link, no_mnemonic
from hotstove.ui.game.panels.draws import DrawnCards
from hotstove.ui.workspace.controller import GameController

_GAP = 8


class CardsPanel(QWidget):
    def __init__(self, controller: GameController, change_pace: Callable[[], None]) -> None:
        super().__init__()
        self._controller = controller
        self.drawn = DrawnCards(controller)
        self.cards = {kind: CardView(controller.session.rules) for kind in reversed(CardKind)}
        self._turn = link("", controller.look_at_matchup)
        self._pace = link("", change_pace)
        self._pace.setToolTip("Space can play a whole at-bat, or turn one card (M)")

        self._panel = Panel("Cards drawn")
        self._panel.header.addWidget(self._turn)
        self._panel.header.addWidget(self._pace)
        self._panel.body.addWidget(self.drawn)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(_GAP)
        layout.addWidget(self._panel)
        layout.addLayout(row(*self.cards.values(), spacing=_GAP))
        for card in self.cards.values():
            card.picked.connect(self._move_to)
        controller.changed.connect(self.refresh)
        self.refresh()

    def fit_width(self, width: int) -> None:
        for card in self.cards.values():
            card.fit_width((width - _GAP) // 2)
        self.setFixedSize(width, card.height() + _GAP + max(round(card.width() * 0.58), 138))

    def refresh(self) -> None:
        controller = self._controller
        for kind, card in _cards_shown(controller).items():
            self.cards[kind].show_card(*card)

        players = _players_in_the_play(controller) | controller.picked
        state = controller.session.state
        next_up = players[CardKind.BATTING] != (state.batting, state.batter) and not state.over
        turn = f"Next: {state.runner_name(Base.PLATE)} (V)" * next_up
        self._turn.setText(no_mnemonic("Back to the play (V)" if controller.picked else turn))
        self._turn.setVisible(bool(self._turn.text()))
        self._pace.setText(f"A {'card' if controller.game.card_at_a_time else 'play'} at a time ⇄")

    def _move_to(self, cell: str) -> None:
        if choice := _row_move(self._controller):
            self._controller.choose(next(x.key for x in choice.options if x.cell == cell))


def _cards_shown(view: GameController) -> dict[CardKind, tuple[CardFace, Side, Highlights]]:
    cards, situation = {}, view.shown.situation
    for kind, (side, player) in (_players_in_the_play(view) | view.picked).items():
        face = view.face(side, player, kind)
        if kind is CardKind.PITCHING and player == situation.state.clubs[side].lineup.pitcher:
            today = dict(face.ratings) | dict(situation.pitcher_report(side).ratings)
            face = face._replace(ratings=tuple(today.items()))
        cards[kind] = face, side, _marked(view, face, side)
    return cards


def _marked(view: GameController, face: CardFace, side: Side) -> Highlights:
    """What the play that is shown has read on a card."""
    shown, kind = view.shown, face.kind
    if _players_in_the_play(view)[kind] != (side, face.player.id):
        return Highlights()
    card = face.grid or shown.situation.kit.cards[side][face.player.id].card(kind).ranges
    drawn = moved_to = ""
    for step in shown.steps:
        if (step.chart, step.column) == (card.chart, card.name):
            if step.cell in card.reading.places:
                drawn, moved_to = (step.cell, "") if step.face else (drawn, step.cell)
        elif step.chart in tuple(CardKind) and step.face and not face.grid:
            drawn = ""  # After a "no play" only the last card read counts.
    if not face.grid:
        return Highlights(drawn and card[drawn])
    return Highlights(drawn, moved_to, _reach(view, card))


def _row_move(view: GameController) -> Choice | None:
    """One that a person must make now."""
    choice = view.session.question
    if not isinstance(choice, Choice) or view.looking_back:
        return None
    on_a_card = all(option.cell for option in choice.options)
    return choice if on_a_card and not view.game.off_limits(choice.side) else None


def _reach(view: GameController, card: Column) -> tuple[OfferedCell, ...]:
    choice = _row_move(view)
    if not (choice and choice.column and choice.column.chart == card.chart):
        return ()
    advised = view.game.advised_option()
    return tuple(OfferedCell(x.cell, str(n), x == advised) for n, x in enumerate(choice.options, 1))


def _players_in_the_play(view: GameController) -> dict[CardKind, tuple[Side, str]]:
    shown = view.shown
    state, entry = shown.situation.state, shown.entry
    fielding = state.fielding
    if isinstance(entry, Note) and entry.player == state.clubs[entry.side].lineup.pitcher:
        fielding = entry.side if entry.player != state.batter else fielding
    offense = state.clubs[fielding.other]
    return {
        CardKind.PITCHING: (fielding, state.clubs[fielding].lineup.pitcher),
        CardKind.BATTING: (fielding.other, offense.lineup.order[offense.turns % 9].player),
    }
