"""The menus of the menu bar, which is painted before any command is known."""

from enum import StrEnum


class Menu(StrEnum):
    """Each menu by its title, from left to right."""

    GAME = "&Game"
    EDIT = "&Edit"
    PLAY = "&Play"
    MANAGER = "M&anager"
    VIEW = "&View"
    SEASON = "&Season"
    CHARTS = "&Charts"
    MY_CARDS = "&My cards"
    PRINT = "P&rint"
    HELP = "&Help"
