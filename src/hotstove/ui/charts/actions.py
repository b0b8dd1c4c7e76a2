"""The Charts menu."""

from hotstove.ui.common.menu_bar import Menu
from hotstove.ui.workspace.commands import Command, Section

_CHARTS = [
    Command("charts.browse", "Search &charts, codes and rulings…", ("Ctrl+K",)),
    Command("charts.edit_house_rules", "&House rules…"),
]
_AT_THE_TABLE = [
    Command("charts.look_up", "&Look up a play…", ("Ctrl+U",)),
    Command("charts.show_deck", "&Deck and dice…", ("Ctrl+D",)),
]

SECTIONS = (Section(Menu.CHARTS, 1, _CHARTS), Section(Menu.CHARTS, 2, _AT_THE_TABLE))
