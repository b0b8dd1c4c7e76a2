"""Puts Hot Stove in the desktop's menu of applications."""

import re
import sys
from pathlib import Path

import platformdirs

from hotstove.bundled import resource
from hotstove.files.io.storage import unused_path, write_atomically

IS_APP = getattr(sys, "frozen", False)  # The stand-alone app, rather than a Python package.


def add_to_menu() -> None:
    """Adds Hot Stove to the menu of applications, on Linux. Raises OSError."""
    home = platformdirs.user_data_path()
    icon = home / "icons" / "hicolor" / "scalable" / "apps" / "hotstove.svg"
    _install(icon, resource("icon.svg").read_bytes())
    command = _quoted(Path(sys.executable)) + ("" if IS_APP else " -m hotstove")
    entry = resource("hotstove.desktop").read_text(encoding="utf-8")
    entry = entry.replace("Exec=hotstove", f"Exec={command}")
    path = home / "applications" / "hotstove.desktop"
    _install(path, entry.encode(errors="surrogateescape"))


def _install(path: Path, content: bytes) -> None:
    """Writes a file. An old one that differs is kept, since a menu editor may have changed it."""
    if path.is_file() and (old := path.read_bytes()) != content:
        write_atomically(unused_path(path.with_name(f"{path.name}.old")), old)
    write_atomically(path, content)


def _quoted(program: Path) -> str:
    """The path for a desktop entry, which unescapes it twice: as a value, and as a quoted word."""
    word = re.sub(r'["`$\\]', r"\\\g<0>", str(program)).replace("%", "%%")
    return '"' + word.replace("\\", "\\\\").replace("\n", "\\n") + '"'
