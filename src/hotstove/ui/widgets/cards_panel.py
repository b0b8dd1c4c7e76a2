"""The draws of the play that is shown, above the pitcher's and the batter's cards."""

from collections.abc import Callable

from PySide6.QtWidgets import QVBoxLayout, QWidget

from hotstove.baseball.record import Note
from hotstove.baseball.terms import Base, Side
from hotstove.printing.card_grid import Marked, Reach
from hotstove.tabletop.cards import CardFace, CardKind
from hotstove.tabletop.chart import Column
from hotstove.tabletop.questions import Choice
from hotstove.ui.models.controller import GameController
from hotstove.ui.models.lull import Lull
from hotstove.ui.widgets.card_view import CardView
from hotstove.ui.widgets.draws import DrawnCards
from hotstove.ui.widgets.parts import Panel, link, no_mnemonic, row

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
        self._prepared: dict[CardKind, tuple[Side, str]] = {}
        self._lull = Lull(self, self._prepare_a_card)
        controller.changed.connect(self.refresh)
        self.refresh()

    def fit_width(self, width: int) -> None:
        for card in self.cards.values():
            card.fit_width((width - _GAP) // 2)
        self.setFixedSize(width, card.height() + _GAP + max(round(card.width() * 0.58), 138))

    def refresh(self) -> None:
        controller = self._controller
        players = self._players_in_the_play() | controller.picked
        for kind, view in self.cards.items():
            side, player = players[kind]
            face, situation = controller.face(side, player, kind), controller.shown.situation
            if kind is CardKind.PITCHING and player == situation.state.clubs[side].lineup.pitcher:
                today = dict(face.ratings) | dict(situation.pitcher_report(side).ratings)
                face = face._replace(ratings=tuple(today.items()))
            view.show_card(face, side, self._marked(face, side))

        state = controller.session.state
        next_up = players[CardKind.BATTING] != (state.batting, state.batter) and not state.over
        turn = f"Next: {state.runner_name(Base.PLATE)} (V)" * next_up
        self._turn.setText(no_mnemonic("Back to the play (V)" if controller.picked else turn))
        self._turn.setVisible(bool(self._turn.text()))
        self._pace.setText(f"A {'card' if controller.game.card_at_a_time else 'play'} at a time ⇄")
        self._lull.start()

    def _prepare_a_card(self) -> None:
        """Of a man now up, so that the key that shows it need not wait."""
        state = self._controller.session.state
        for kind, side, player in (
            (CardKind.BATTING, state.batting, state.batter),
            (CardKind.PITCHING, state.fielding, state.pitcher),
        ):
            view = self.cards[kind]
            if view.isVisible() and self._prepared.get(kind) != (side, player):
                self._prepared[kind] = side, player
                view.prepare(self._controller.face(side, player, kind), side)
                self._lull.start()
                return

    def _marked(self, face: CardFace, side: Side) -> Marked:
        """What the play that is shown has read on a card."""
        shown, kind = self._controller.shown, face.kind
        if self._players_in_the_play()[kind] != (side, face.player.id):
            return Marked()
        card = face.grid or shown.situation.kit.cards[side][face.player.id].card(kind).ranges
        drawn = moved_to = ""
        for step in shown.steps:
            if (step.chart, step.column) == (card.chart, card.name):
                if step.cell in card.reading.places:
                    drawn, moved_to = (step.cell, "") if step.face else (drawn, step.cell)
            elif step.chart in tuple(CardKind) and step.face and not face.grid:
                drawn = ""  # After a "no play" only the last card read counts.
        if not face.grid:
            return Marked(drawn and card[drawn])
        return Marked(drawn, moved_to, self._reach(card))

    def _row_move(self) -> Choice | None:
        """One that a person must make now."""
        controller = self._controller
        choice = controller.session.question
        if not isinstance(choice, Choice) or controller.looking_back:
            return None
        on_a_card = all(option.cell for option in choice.options)
        return choice if on_a_card and not controller.game.off_limits(choice.side) else None

    def _reach(self, card: Column) -> tuple[Reach, ...]:
        choice = self._row_move()
        if not (choice and choice.column and choice.column.chart == card.chart):
            return ()
        advised = self._controller.game.advised_option()
        return tuple(Reach(x.cell, str(n), x == advised) for n, x in enumerate(choice.options, 1))

    def _move_to(self, cell: str) -> None:
        if choice := self._row_move():
            self._controller.choose(next(x.key for x in choice.options if x.cell == cell))

    def _players_in_the_play(self) -> dict[CardKind, tuple[Side, str]]:
        shown = self._controller.shown
        state, entry = shown.situation.state, shown.entry
        fielding = state.fielding
        if isinstance(entry, Note) and entry.player == state.clubs[entry.side].lineup.pitcher:
            fielding = entry.side if entry.player != state.batter else fielding
        offense = state.clubs[fielding.other]
        return {
            CardKind.PITCHING: (fielding, state.clubs[fielding].lineup.pitcher),
            CardKind.BATTING: (fielding.other, offense.lineup.order[offense.turns % 9].player),
        }
