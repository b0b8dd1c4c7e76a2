"""The errors that are shown to users as they stand, with no traceback."""

_MOST_LISTED = 1000


class HotStoveError(ValueError):
    """Something that the user can put right. The message says what."""


class BadInput(HotStoveError):
    """A file, name or number that cannot be used."""

    @classmethod
    def listing(cls, problems: list[str]) -> "BadInput":
        """One problem a line."""
        more = len(problems) - _MOST_LISTED
        return cls("\n".join(problems[:_MOST_LISTED] + [f"And {more} more."] * (more > 0)))


class WouldOverwrite(BadInput):
    """`count` files are in the way of our output. The user may still have them replaced."""

    def __init__(self, message: str, count: int) -> None:
        super().__init__(message)
        self.count = count


class IllegalMove(HotStoveError):
    """A move that the rules do not allow now."""


class Cancelled(HotStoveError):
    """A long job that the user has stopped."""
