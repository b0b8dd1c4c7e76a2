"""The user's desktop: its menu of applications, and a way to reach him when Qt cannot."""

import contextlib
import ctypes
import re
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

from hotstove.bundled import resource
from hotstove.files.io.storage import unused_path, write_atomically

IS_APP = getattr(sys, "frozen", False)  # The stand-alone app, rather than a Python package.


def add_to_menu() -> None:
    """On Linux. Raises OSError."""
    home = platformdirs.user_data_path()
    icon = home / "icons" / "hicolor" / "scalable" / "apps" / "hotstove.svg"
    _install(icon, resource("icon.svg").read_bytes())
    command = _quoted(Path(sys.executable)) + ("" if IS_APP else " -m hotstove")
    entry = resource("hotstove.desktop").read_text(encoding="utf-8")
    entry = entry.replace("Exec=hotstove", f"Exec={command}")
    path = home / "applications" / "hotstove.desktop"
    _install(path, entry.encode(errors="surrogateescape"))


def _install(path: Path, content: bytes) -> None:
    """A file that differs is kept beside the new one, since a menu editor may have changed it."""
    if path.is_file() and (old := path.read_bytes()) != content:
        write_atomically(unused_path(path.with_name(f"{path.name}.old")), old)
    write_atomically(path, content)


def _quoted(program: Path) -> str:
    """A desktop entry's command is unescaped twice: as a value, and then as a quoted word."""
    word = re.sub(r'["`$\\]', r"\\\g<0>", str(program)).replace("%", "%%")
    return '"' + word.replace("\\", "\\\\").replace("\n", "\\n") + '"'


def alert(message: str) -> None:
    """Whoever starts the app with a click has no terminal in which to read why it did not open."""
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
