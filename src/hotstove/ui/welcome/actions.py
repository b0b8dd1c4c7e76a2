"""The welcome page's command."""

from hotstove.ui.common.menu_bar import Menu
from hotstove.ui.workspace.commands import Command, Section

SECTIONS = (Section(Menu.GAME, 1, [Command("welcome.show", "&Welcome page", ("Ctrl+Shift+H",))]),)
