"""The user's own trades."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget
from shiboken6 import isValid

from hotstove.errors import BadInput
from hotstove.league.pages.games import short_date
from hotstove.ui.common.layouts import Grow, OrderedDialog, column, row
from hotstove.ui.common.widgets import Panel, button, combo_box, label, main_button, set_status
from hotstove.ui.season.choices import club_picker
from hotstove.ui.season.open_season import OpenSeason
from hotstove.ui.theme import style

_MAN = Qt.ItemDataRole.UserRole


class _TradePanel(Panel):
    """A team, and the men whom it gives up."""

    def __init__(self, current: OpenSeason, team: str) -> None:
        super().__init__()
        self._current = current
        self.teams, self.men = club_picker(current.season.plan.clubs, team), QListWidget()
        self.men.setObjectName("plain")
        self.men.setSpacing(2)
        self.men.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.men.setAccessibleName("Players to trade")
        self.add(self.teams, self.men)
        self.teams.currentIndexChanged.connect(self._list_men)
        current.changed.connect(self._list_men)
        self._list_men()

    @property
    def team(self) -> str:
        return str(self.teams.currentData())

    def _list_men(self) -> None:
        self.men.clear()
        team, pages, men = self.team, self._current.pages, self.men

        def show(roster: list[tuple[str, str]]) -> None:
            if isValid(men) and team == self.team:
                men.clear()
                for man, words in roster:
                    men.addItem(item := QListWidgetItem(words))
                    item.setData(_MAN, man)
                    item.setCheckState(Qt.CheckState.Unchecked)

        self._current.read(lambda: pages.roster(team), show)

    @property
    def ticked(self) -> list[str]:
        items = map(self.men.item, range(self.men.count()))
        return [x.data(_MAN) for x in items if x.checkState() is Qt.CheckState.Checked]


class TradeDialog(OrderedDialog):
    """Moves men between two teams, the first of them `team`, and undoes such moves."""

    def __init__(self, parent: QWidget, current: OpenSeason, team: str = "") -> None:
        super().__init__(parent, "Trades", (900, 580))
        self._current, plan = current, current.season.plan
        first = team or min(plan.managed, default=plan.clubs[0].id)
        second = next(club.id for club in plan.clubs if club.id != first)
        self.sides = (_TradePanel(current, first), _TradePanel(current, second))
        self.made = combo_box("Your trades", narrow=True)
        self.made.setPlaceholderText("You have made no trades")
        self.undo = button("Undo that move", self._undo)
        self.trade = main_button("Make the trade", self._trade)
        self.hint = label("Tick the men who change teams.", color=style.MUTED, wrap=True)
        top = row(label("Make a trade", 19, True), Grow(self.hint), spacing=14)
        foot = row(Grow(self.made), self.undo, button("Close", self.reject), self.trade)
        self.setLayout(column(top, Grow(row(*self.sides)), foot))
        for side in self.sides:
            side.men.itemChanged.connect(self._enable)
            side.teams.currentIndexChanged.connect(self._enable)
        current.changed.connect(self._list_trades)
        self._list_trades()

    def _list_trades(self) -> None:
        season = self._current.season
        self.made.clear()
        for player, old, new, _ in season.plan.trades:
            self.made.addItem(f"{season.name_of(old, player)} to the {season.plan.club(new).name}")
        self.made.setCurrentIndex(self.made.count() - 1)
        self._enable()

    def _moves(self) -> list[tuple[str, str, str]]:
        pairs = (self.sides, self.sides[::-1])
        return [(man, x.team, y.team) for x, y in pairs for man in x.ticked if x.team != y.team]

    def _enable(self) -> None:
        self.trade.setEnabled(bool(self._moves()))
        self.undo.setEnabled(self.made.count() > 0)

    def _trade(self) -> None:
        season, moves = self._current.season, self._moves()

        def all_or_none(_: object) -> None:
            before = len(season.plan.trades)
            try:
                for move in moves:
                    season.trade(*move)
            except BadInput:
                for made in reversed(season.plan.trades[before:]):
                    season.undo_trade(made)
                raise

        self._current.change("Trading", all_or_none, partial(self._report, len(moves)))

    def _report(self, count: int) -> None:
        season = self._current.season
        moves = season.plan.trades[-count:]
        names = ", ".join(season.name_of(x.old, x.player) for x in moves)
        self._say(f"Traded, from {short_date(moves[-1].date)}: {names}.")

    def _say(self, words: str) -> None:
        if isValid(self.hint):  # He may have closed the dialog meanwhile.
            set_status(self.hint, words, usual=style.INK)

    def _undo(self) -> None:
        season = self._current.season
        trade = season.plan.trades[self.made.currentIndex()]
        name, club = season.name_of(trade.old, trade.player), season.plan.club(trade.old).name
        say = partial(self._say, f"{name} is back with the {club}.")
        self._current.change("Trading", lambda _: season.undo_trade(trade), say)
