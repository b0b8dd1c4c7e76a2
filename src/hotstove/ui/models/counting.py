"""Whether the game in the window counts in a season."""

from enum import Enum, auto


class Counting(Enum):
    NO_SEASON = auto()
    COUNTS = auto()
    UNSAVED = auto()  # The season has only the last good save.
    COPY = auto()  # It is saved somewhere else, and can be put in.
    LEFT_OUT = auto()  # The season no longer has that game, as when its play-offs have changed.
