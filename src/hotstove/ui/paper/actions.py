"""The command that enters a game played on paper."""

from hotstove.ui.common.menu_bar import Menu
from hotstove.ui.workspace.commands import Command, Section

SECTIONS = (Section(Menu.GAME, 1, [Command("paper.enter", "Enter a game played on &paper…")]),)
