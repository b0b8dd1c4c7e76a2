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


class IllegalMove(HotStoveError):
    """A move that the rules do not allow now."""
