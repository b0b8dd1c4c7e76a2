"""The command that imports. Files that are dropped on the window run it too."""

from hotstove.ui.common.menu_bar import Menu
from hotstove.ui.workspace.commands import Command, Section

_IMPORT = Command("importing.start", "&Import cards, statistics or a deck…", ("Ctrl+I",))

SECTIONS = (Section(Menu.MY_CARDS, 2, [_IMPORT]),)
