"""The main window: a game, or the page that sets one up.

It is painted bare before the games are imported, so the imports at the top must stay light.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QEventLoop, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QPaintEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedWidget, QWidget

from hotstove.ui.common.placement import place

if TYPE_CHECKING:
    from hotstove.game.game import Game
    from hotstove.ui.game.page import GamePage
    from hotstove.ui.new_game.page import NewGamePage


_MENUS = (
    *("&Game", "&Edit", "&Play", "M&anager", "&View", "&Season"),
    *("&Charts", "&My cards", "P&rint", "&Help"),
)
_LONGEST_WAIT = 500  # Milliseconds. A window that opens out of sight is never painted.


class MainWindow(QMainWindow):
    """Signals: game_changed, when a game has been left or newly made, and activated."""

    activated = Signal()
    game_changed = Signal()
    _painted = Signal()

    def __init__(self, bare: bool = False) -> None:
        """A `bare` one is of no use until it is furnished."""
        super().__init__()
        self.setWindowTitle("Hot Stove")
        place(self)
        self.menus = [self.menuBar().addMenu(title) for title in _MENUS]
        if not bare:
            self.furnish()

    def show_at_once(self) -> None:
        """Returns when it is on the screen. Keys, clicks and closing wait their turn."""
        loop = QEventLoop()
        self._painted.connect(loop.quit)
        QTimer.singleShot(_LONGEST_WAIT, loop, loop.quit)
        self.show()
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painted.emit()

    def furnish(self) -> None:
        from hotstove.files.settings.preferences import load_preferences
        from hotstove.ui.appearance.feature import ViewMenu
        from hotstove.ui.charts.feature import ChartsMenu
        from hotstove.ui.common.tasks import TaskQueue
        from hotstove.ui.common.widgets import label
        from hotstove.ui.importing.feature import ImportMenu
        from hotstove.ui.printing.feature import PrintMenu
        from hotstove.ui.real_games.feature import Exchange
        from hotstove.ui.saves.feature import VersionsMenu
        from hotstove.ui.season.actions import SeasonMenu
        from hotstove.ui.season.counting import SeasonLink
        from hotstove.ui.shell.corrections_menu import CorrectionsMenu
        from hotstove.ui.shell.menus import Menus
        from hotstove.ui.shell.save_note import SaveNote
        from hotstove.ui.teams.feature import MyCardsMenu
        from hotstove.ui.welcome.feature import WelcomeMenu
        from hotstove.ui.workspace.game_file import GameFiles

        self.preferences, self._warning = load_preferences()
        self._background = TaskQueue(self)
        self.files = GameFiles(self, self.preferences, self._background)
        self.exchange = Exchange(self, self.preferences, self._background)
        self.page: GamePage | None = None
        self.setup_page: NewGamePage | None = None
        self._pages = QStackedWidget()
        self._pages.addWidget(QWidget())
        self.setCentralWidget(self._pages)
        self._rules_note = label(size=12)
        self.save_note = SaveNote(self, self.files.autosave, self.files.save_as).label
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().setContentsMargins(10, 0, 10, 0)
        self.statusBar().addWidget(self._rules_note)
        self.statusBar().addPermanentWidget(self.save_note)
        self.printing, self.corrections = PrintMenu(self), CorrectionsMenu(self)
        self.charts = ChartsMenu(self, self._background)
        self.my_cards = MyCardsMenu(self, self._background)
        self.importing = ImportMenu(self)
        self.importing.imported.connect(self._imported)
        self.look = ViewMenu(self, self._background)
        self.welcome = WelcomeMenu(self, self._background)
        self.seasons = SeasonMenu(self)
        self.versions = VersionsMenu(self, self._background)
        self.season_link = SeasonLink(self, self._background)
        self.statusBar().insertPermanentWidget(1, self.season_link.link)
        self._menus = Menus(self)
        self._menus.refresh()

        self.activated.connect(self.seasons.catch_up)  # He may have been in another window.
        self.files.opened.connect(self.show_game)
        self.exchange.picked.connect(self.start_game)
        self.files.closed.connect(self._close_game)
        self.files.autosave.settings_failed.connect(lambda x: self.statusBar().showMessage(x, 8000))

    @property
    def is_playing(self) -> bool:
        return self._pages.currentWidget() is self.page

    @property
    def in_season_game(self) -> bool:
        return self.page is not None and self.page.controller.in_season

    def resume(self) -> None:
        """Opens the last season or game or, if there is none, welcomes him."""
        last = self.preferences.last_game
        if self.preferences.last_season and (self.preferences.season_place or not last):
            self.seasons.office.resume()
        elif last:
            self.files.open(Path(last))
        else:
            self.welcome.show()
        if self._warning:
            from hotstove.ui.common.messages import warn

            warn(self, "Settings were reset", self._warning)

    def set_up_game(self) -> None:
        from hotstove.ui.new_game.page import NewGamePage

        if self.setup_page is None:
            page = NewGamePage(self.preferences, self._background)
            page.started.connect(self.start_game)
            page.cancelled.connect(lambda: self._turn_to(self.page) if self.page else None)
            page.saved_games_wanted.connect(self.files.list_games)
            page.file_wanted.connect(self.exchange.pick_file)
            page.preferences_changed.connect(lambda: self.files.autosave.keep(self.preferences))
            self._pages.addWidget(page)
            self.setup_page = page
        self.setup_page.back.setVisible(self.page is not None)
        self._turn_to(self.setup_page)
        self.setup_page.play.setFocus()

    def start_game(self, game: "Game") -> None:
        from hotstove.files.games.library import new_game_path

        self.show_game(game, new_game_path(game.session.setup))
        self.game_changed.emit()
        if self.files.game is game:
            self.files.save()

    def _imported(self, team: str) -> None:
        from hotstove.baseball.field import Side

        if self.setup_page:
            self.setup_page.reload_own_teams()
            if team and not self.is_playing:
                self.setup_page.take_new_team(Side.HOME, team)

    def take_over(self) -> None:
        """The real game stays in the list, at this moment, for another try."""
        import secrets

        from hotstove.game.take_over import take_over

        if self.page:
            controller = self.page.controller
            before = controller.shown.number if controller.looking_back else None
            self.start_game(take_over(controller.game, secrets.randbelow(1_000_000_000), before))

    def show_game(self, game: "Game", path: Path) -> None:
        from hotstove.ui.game.page import GamePage
        from hotstove.ui.workspace.controller import GameController

        if self.page and game is self.files.game:
            self._turn_to(self.page)
            return
        if not self.files.may_leave():
            return
        game.card_at_a_time = self.preferences.card_at_a_time
        controller = GameController(game)
        page = GamePage(controller, self._pages)
        page.panels.fit(self._pages.size())  # Or everything would be laid out twice.
        self._drop_page()
        self.page = page
        self.files.adopt(game, path)
        controller.moved.connect(self.files.save_change)
        controller.changed.connect(self._menus.refresh)
        page.new_game_wanted.connect(self.set_up_game)
        page.take_over_wanted.connect(self.take_over)
        page.charts_wanted.connect(self.charts.browse)
        page.next_game_wanted.connect(self.charts.next_game)
        page.pace_wanted.connect(self.change_pace)
        self._pages.addWidget(page)
        self._turn_to(page)
        if game.session.restarted:
            controller.report_restart()

    def _drop_page(self) -> None:
        if self.page:
            self._pages.removeWidget(self.page)
            self.page.deleteLater()
            self.game_changed.emit()
        self.page = None

    def put_game_away(self) -> bool:
        """False if it could not be saved, and its owner would rather stay."""
        if not self.files.may_leave():
            return False
        self.files.let_go()
        self._drop_page()
        self.save_note.clear()
        self._menus.refresh()
        return True

    def start_season(self) -> None:
        self.seasons.office.set_up()

    def show_page(self, page: QWidget) -> None:
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._turn_to(page)

    def show_season(self, page: QWidget, name: str, note: str) -> None:
        self.show_page(page)
        self.setWindowTitle(f"{name} · Hot Stove")
        self._rules_note.setText(note)

    def _close_game(self) -> None:
        self._drop_page()
        self.save_note.clear()
        self.set_up_game()

    def _turn_to(self, page: QWidget) -> None:
        from hotstove.files.retrosheet.notice import NOTICE

        self._pages.setCurrentWidget(page)
        self._menus.refresh()
        title, note = "Hot Stove", ""
        if self.page is page and self.page:
            session = self.page.controller.session
            away, home = session.setup.teams
            title = f"{away.name} at {home.name} · {title}"
            rules = session.rules.describe(session.kit.switches)
            note = f"{session.rules.title} · {rules} · F1 lists the keys"
            note = NOTICE if session.setup.real_game else note
            page.setFocus()
        if page in (self.page, self.setup_page) and self.preferences.season_place:
            self.preferences.season_place = None
            self.files.autosave.keep(self.preferences)
        self.save_note.setVisible(page is self.page)
        self.setWindowTitle(title)
        self._rules_note.setText(note)

    def change_pace(self) -> None:
        self.preferences.card_at_a_time = not self.preferences.card_at_a_time
        self.files.autosave.keep(self.preferences)
        if self.page:
            self.page.controller.game.card_at_a_time = self.preferences.card_at_a_time
            self.page.cards.refresh()
        self._menus.refresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self.activated.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.files.may_leave())
        if event.isAccepted():
            dialogs = self.findChildren(QDialog)
            for dialog in dialogs:
                dialog.reject()  # One may have work under way.
            # One that stays has work that it could not keep.
            event.setAccepted(not any(dialog.isVisible() for dialog in dialogs))
        if event.isAccepted():
            self.seasons.close()
            self.look.keep()
            self._background.wait()
            self.files.release()
