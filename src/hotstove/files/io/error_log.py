"""Where an error that nothing expected is written down."""

import contextlib
import platform
import tempfile
import traceback
from datetime import datetime
from functools import cache
from pathlib import Path

from hotstove import __version__
from hotstove.files.io.storage import data_folder

LARGEST_LOG, _LONGEST_ENTRY = 500_000, 20_000


def log_error(error: BaseException) -> Path | None:
    """The log that it went to, or None if none can be written."""
    trace = "".join(traceback.format_exception(error))
    if len(trace) > _LONGEST_ENTRY:
        trace = f"{trace[: _LONGEST_ENTRY // 2]}\n…\n{trace[-_LONGEST_ENTRY // 2 :]}"
    where = f"Hot Stove {__version__}, Python {platform.python_version()}, {platform.system()}"
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} · {where}\n{trace}\n"
    content = entry.encode(errors="backslashreplace")
    with contextlib.suppress(OSError):
        return _append(data_folder() / "errors.log", content)
    with contextlib.suppress(OSError):
        return _append(_spare_folder() / "errors.log", content)
    return None


@cache
def _spare_folder() -> Path:
    return Path(tempfile.mkdtemp(prefix="hotstove-"))


def _append(log: Path, content: bytes) -> Path:
    log.parent.mkdir(parents=True, exist_ok=True)
    if log.exists() and log.stat().st_size + len(content) > LARGEST_LOG:
        log.replace(log.with_name("errors, earlier.log"))
    with log.open("ab") as file:
        file.write(content)
    return log
