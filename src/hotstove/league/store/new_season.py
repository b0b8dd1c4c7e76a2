"""Makes a new season's folder."""

import os
import re
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path

from hotstove.errors import BadInput
from hotstove.files.games.paths import seasons_folder
from hotstove.files.io.storage import unused_path, unwritable

Progress = Callable[[int, int], bool | None]  # Takes what is done and the whole. False cancels.


def _new_folder(name: str) -> Path:
    """A folder that is not taken, with a name that any system allows."""
    stem = " ".join(re.findall(r"[^\W_]+", name))[:60].strip() or "Season"
    if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem, re.IGNORECASE):
        stem += " season"
    return unused_path(seasons_folder() / stem)


def build_then_name(folder: Path | None, fill: Callable[[Path], str]) -> Path:
    """Makes a season's folder, whole or not at all. `fill` writes its files, and gives its name."""
    parent = folder.absolute().parent if folder else seasons_folder()
    draft = parent / f".hotstove-{secrets.token_hex(8)}.tmp"
    try:
        if folder and os.path.lexists(folder) and any(folder.iterdir()):
            raise BadInput(f"{folder} is not empty. Choose a new folder for the season.")
        draft.mkdir(parents=True)
        name = fill(draft)
        if folder and folder.is_dir():
            folder.rmdir()
        return draft.rename(folder or _new_folder(name))
    except OSError as error:
        raise unwritable(folder or parent, error) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
