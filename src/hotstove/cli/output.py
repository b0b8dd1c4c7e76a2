"""The standard streams."""

import io
import os
import sys


def prepare_streams() -> None:
    """The same bytes in every locale and on every system."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")


def printable(line: str) -> str:
    """A message may quote a file, whose control characters must not reach the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in line)


def complain(problem: object) -> None:
    for line in str(problem).split("\n"):
        print(f"hotstove: {printable(line)}", file=sys.stderr)


def abandon_output() -> None:
    """After a failed write, Python would fail again as it flushed on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
