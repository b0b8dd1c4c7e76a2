"""The menus, made from the features' commands and kept in step with the window."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from hotstove.ui.common.menu_bar import Menu
from hotstove.ui.common.widgets import no_mnemonic
from hotstove.ui.workspace.commands import Command, Submenu, WindowState, always
from hotstove.ui.workspace.workspace import Workspace

_NO_REPEAT = (Menu.PLAY, Menu.MANAGER)  # A held key must not run through a manager's decision.
_MAC_ROLES = {"saves.quit": QAction.MenuRole.QuitRole, "help.about": QAction.MenuRole.AboutRole}


class Menus:
    """An action for each command. They hold the keys too, so a disabled command has none."""

    def __init__(self, menus: Mapping[Menu, QMenu], workspace: Workspace) -> None:
        self._workspace = workspace
        self._actions: list[tuple[QAction, Command | Submenu]] = []
        self._typing = False
        groups: dict[Menu, int] = {}
        for section in workspace.commands.sections:
            menu = menus[section.menu]
            if groups.setdefault(section.menu, section.group) != section.group:
                groups[section.menu] = section.group
                menu.addSeparator()
            for item in section.items:
                self._add(menu, item, repeats=section.menu not in _NO_REPEAT)
        self.refresh(workspace.state)

    def _add(self, menu: QMenu, item: Command | Submenu, repeats: bool) -> QAction:
        if isinstance(item, Command):
            action = self._add_command(menu, item)
            action.setAutoRepeat(repeats)
        else:
            action = self._add_submenu(menu, item, repeats)
        # Or macOS would move any item whose title sounds like a setting.
        role = _MAC_ROLES.get(item.id) if isinstance(item, Command) else None
        action.setMenuRole(role or QAction.MenuRole.NoRole)
        self._actions.append((action, item))
        return action

    def _add_command(self, menu: QMenu, command: Command) -> QAction:
        action = menu.addAction(command.words if isinstance(command.words, str) else "")
        action.setShortcuts(shortcuts(command, typing=False))
        action.setCheckable(command.checked is not None)
        action.triggered.connect(lambda: self._run(command))
        return action

    def _add_submenu(self, menu: QMenu, submenu: Submenu, repeats: bool) -> QAction:
        inner = menu.addMenu(submenu.words if isinstance(submenu.words, str) else "")
        if callable(submenu.commands):
            inner.aboutToShow.connect(partial(self._list, inner, submenu.commands))
        else:
            actions = [self._add(inner, command, repeats) for command in submenu.commands]
            if submenu.one_of:
                group = QActionGroup(inner)
                for action in actions:
                    group.addAction(action)
        return inner.menuAction()

    def _list(self, menu: QMenu, commands: Callable[[WindowState], Iterable[Command]]) -> None:
        menu.clear()
        for command in commands(self._workspace.state):
            self._add_command(menu, command)

    def _run(self, command: Command) -> None:
        self._workspace.commands.run(command.id, *command.arguments)
        if command.checked:
            self._workspace.refresh()  # Qt has moved the tick, even if the command was refused.

    def refresh(self, state: WindowState) -> None:
        for action, item in self._actions:
            if item.visible is not always:
                action.setVisible(item.visible(state))
            if item.enabled is not always:
                action.setEnabled(item.enabled(state))
            if callable(item.words):
                action.setText(no_mnemonic(item.words(state)))
            if isinstance(item, Command) and item.checked:
                action.setChecked(item.checked(state))
            if isinstance(item, Command) and item.letter and state.typing != self._typing:
                action.setShortcuts(shortcuts(item, state.typing))
        self._typing = state.typing


def shortcuts(command: Command, typing: bool) -> list[QKeySequence]:
    """A command's own keys, and then any others that this system has for it."""
    keys = [QKeySequence(key) for key in command.keys_for(typing)]
    if command.system_key:
        keys += QKeySequence.keyBindings(command.system_key)
    return list(dict.fromkeys(keys))
