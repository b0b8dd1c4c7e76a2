"""The commands that bring real games in, and send games out to other programs."""

from hotstove.ui.common.menu_bar import Menu
from hotstove.ui.workspace.commands import Command, Section, in_a_game, when

_CAN_TAKE_OVER = when(lambda x: (x.game.watching and not x.moment.state.over) or x.game.reviewing)
_COMMANDS = [
    Command("real_games.pick_file", "Step through a &real game…", ("Ctrl+R",)),
    Command("game.take_over", "&Take over from here", ("Ctrl+T",), _CAN_TAKE_OVER),
    Command("exports.export_box_score", "Export the &box score…", enabled=in_a_game),
    Command("exports.export_events", "&Export for Retrosheet…", enabled=in_a_game),
]

SECTIONS = (Section(Menu.GAME, 2, _COMMANDS),)
