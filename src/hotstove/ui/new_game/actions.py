"""The commands that begin a game."""

from PySide6.QtGui import QKeySequence

from hotstove.ui.common.menu_bar import Menu
from hotstove.ui.workspace.commands import Command, Section, when

_HAS_ENDED = when(lambda x: not x.game.watching and x.session.state.over)
_COMMANDS = [
    Command("new_game.show", "&New game…", ("Ctrl+N",), system_key=QKeySequence.StandardKey.New),
    Command("new_game.next_game", "Ne&xt game of this series…", ("Ctrl+G",), _HAS_ENDED),
]

SECTIONS = (Section(Menu.GAME, 1, _COMMANDS),)
