"""Tells the user why the window cannot open. It needs no Qt, and is loaded only then."""

import contextlib
import ctypes
import os
import shutil
import subprocess
import sys

from hotstove.printing.libraries import missing_libraries, why_qt_failed
from hotstove.ui.common.desktop import IS_APP

NO_DISPLAY = "The window needs a display. For the commands that do not, try --help."
_CANNOT = "The window cannot open."


def why_not_imported(error: ImportError) -> str:
    return f"{_CANNOT} {why_qt_failed(error, window=True)}"


def give_up(warnings: list[str]) -> None:
    """Ends the program: Qt is about to abort, and no exception can pass through it."""
    said = [f"Qt says: {x}" for x in warnings[:1]]
    cause = missing_libraries(window=True)
    message = f"{_CANNOT} {cause}" if cause else "\n".join([NO_DISPLAY, *said])
    alert(message)
    print(*(f"hotstove: {x}" for x in message.split("\n")), sep="\n", file=sys.stderr, flush=True)
    os._exit(1)


def alert(message: str) -> None:
    """Shows a message in the system's own box: an app that is clicked has no terminal."""
    if not IS_APP or (sys.stderr and sys.stderr.isatty()):
        return
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, "Hot Stove", 0x10)
        return
    script = ("-e", "on run argv", "-e", "display alert (item 1 of argv)", "-e", "end run")
    for command in (
        ("osascript", *script, "--", message),
        ("zenity", "--error", "--no-markup", "--title=Hot Stove", f"--text={message}"),
        ("kdialog", "--title=Hot Stove", f"--error={message}"),
        ("xmessage", "-center", "-title", "Hot Stove", f" {message}"),
    ):
        if shutil.which(command[0]):
            with contextlib.suppress(OSError, ValueError):
                subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            return
