"""What a command says on the standard error stream."""

import sys


def printable(line: str) -> str:
    """A line without control characters, which a quoted file must not send to the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in line)


def complain(problem: object) -> None:
    for line in str(problem).split("\n"):
        print(f"hotstove: {printable(line)}", file=sys.stderr)
