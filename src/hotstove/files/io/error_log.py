"""Where an error that nothing expected is written down."""

import contextlib
import logging
import platform
import tempfile
import traceback
from datetime import datetime
from functools import cache
from logging.handlers import RotatingFileHandler
from pathlib import Path

from hotstove import __version__
from hotstove.files.io.storage import data_folder

LARGEST_LOG, _LONGEST_ENTRY = 500_000, 20_000


class _Log(RotatingFileHandler):
    """A folder's log, with one earlier log beside it. A write that fails raises OSError."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        super().__init__(
            folder / "errors.log",
            maxBytes=LARGEST_LOG,
            backupCount=1,
            encoding="utf-8",
            errors="backslashreplace",
        )
        self.namer = lambda _: str(folder / "errors, earlier.log")

    def handleError(self, record: logging.LogRecord) -> None:
        raise


def log_error(error: BaseException) -> Path | None:
    """Writes an error's traceback, and returns the log, or None if none can be written."""
    trace = "".join(traceback.format_exception(error))
    if len(trace) > _LONGEST_ENTRY:
        trace = f"{trace[: _LONGEST_ENTRY // 2]}\n…\n{trace[-_LONGEST_ENTRY // 2 :]}"
    where = f"Hot Stove {__version__}, Python {platform.python_version()}, {platform.system()}"
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} · {where}\n{trace}"
    for folder in (data_folder, _spare_folder):
        with contextlib.suppress(OSError), contextlib.closing(_Log(folder())) as log:
            log.emit(logging.makeLogRecord({"msg": entry}))
            return Path(log.baseFilename)
    return None


@cache
def _spare_folder() -> Path:
    return Path(tempfile.mkdtemp(prefix="hotstove-"))
