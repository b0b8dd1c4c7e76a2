"""The errors that are shown to users as they stand, with no traceback."""

_MOST_LISTED = 1000


class HotStoveError(ValueError):
    """Something that the user can put right. The message says what."""


class BadInput(HotStoveError):
    """A file, name or number that cannot be used."""

    @classmethod
    def listing(cls, problems: list[str]) -> "BadInput":
        """An error that lists these problems, one a line."""
        lines = problems[:_MOST_LISTED]
        if len(problems) > _MOST_LISTED:
            lines.append(f"And {len(problems) - _MOST_LISTED} more.")
        return cls("\n".join(lines))


class WouldOverwrite(BadInput):
    """Output that would replace `count` files that are not ours. The user may still agree."""

    def __init__(self, message: str, count: int) -> None:
        super().__init__(message)
        self.count = count


class IllegalMove(HotStoveError):
    """A move that the rules do not allow now."""


class Cancelled(HotStoveError):
    """A long job that the user has stopped."""
