"""The Help menu."""

import sys

from hotstove.ui.common.menu_bar import Menu
from hotstove.ui.workspace.commands import Command, Section

_HELP = [
    Command("help.show_manual", "&Manual", ("Shift+F1",)),
    Command("help.show_keys", "&Keys", ("F1",)),
]
_PROGRAM = [
    Command(
        "help.add_to_menu",
        "Add Hot Stove to the a&pplications menu",
        visible=lambda _: sys.platform == "linux",
    ),
    Command("help.about", "&About Hot Stove"),
]

SECTIONS = (Section(Menu.HELP, 1, _HELP), Section(Menu.HELP, 2, _PROGRAM))
