"""The standard streams."""

import io
import os
import sys


def prepare_streams() -> None:
    """Makes the output the same bytes in every locale and on every system."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")


def printable(line: str) -> str:
    """A line without control characters, which a quoted file must not send to the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in line)


def complain(problem: object) -> None:
    for line in str(problem).split("\n"):
        print(f"hotstove: {printable(line)}", file=sys.stderr)


def abandon_output() -> None:
    """Drops what is left after a failed write, or Python would fail again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
