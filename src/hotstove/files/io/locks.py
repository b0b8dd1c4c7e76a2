"""Locks that keep two running copies of Hot Stove from writing over each other.

The locks are the system's own. They lapse when their process ends, however it ends, so a file that
is left in `locks/` never blocks. Every release must lock the same files, to see the others' locks.
"""

import contextlib
import hashlib
import os
from pathlib import Path
from weakref import WeakSet

from filelock import FileLock, Timeout

from hotstove.errors import BadInput
from hotstove.files.io.storage import data_folder, discard, writing_to

_LONGEST_TURN = 5.0  # Seconds.


class Lock(contextlib.AbstractContextManager["Lock"]):
    """A lock from `try_lock`, held until it is unlocked or dropped, or its `with` ends."""

    def __init__(self, file: Path, held: FileLock) -> None:
        self.file, self._held = file, held

    def unlock(self) -> None:
        if self._held.is_locked:
            _OURS.discard(self)
            discard(self.file)  # Only its holder may remove it.
            self._held.release()

    __del__ = unlock

    def __exit__(self, *_: object) -> None:
        self.unlock()


_OURS: WeakSet[Lock] = WeakSet()


def path_digest(path: Path) -> str:
    """A short name for a file, the same by any link, and after the data folder has moved."""
    with contextlib.suppress(ValueError):  # It is elsewhere, or no file can have that name.
        path = Path(os.path.realpath(path))
        path = path.relative_to(os.path.realpath(data_folder()))
    name = os.path.normcase(path).encode(errors="backslashreplace")
    return hashlib.sha256(name).hexdigest()[:16]


def _lock_file(path: Path) -> Path:
    return data_folder() / "locks" / f"{path_digest(path)}.lock"


def try_lock(path: Path, wait: float = 0) -> Lock | None:
    """A lock to keep while a file is open, or None if another window has it for `wait` seconds.

    Where no lock can be made at all the file still opens, since nothing is known against it.
    """
    file = _lock_file(path)
    # A soft lock would outlast a crash. The mode is for accounts that share a data folder.
    held = FileLock(file, mode=0o666, thread_local=False, fallback_to_soft=False)
    lock = Lock(file, held)
    try:
        held.acquire(timeout=wait, poll_interval=0.005)
        _OURS.add(lock)
    except Timeout:
        return None
    except OSError:
        pass
    return lock


def lock_or_refuse(path: Path, refusal: str, wait: float = 0) -> Lock:
    """As `try_lock`, but raises BadInput with these words if another window has the file."""
    if lock := try_lock(path, wait):
        return lock
    raise BadInput(refusal)


def raise_if_locked(path: Path) -> None:
    """Raises OSError if another running copy has locked this file."""
    file = _lock_file(path)
    ours = any(lock.file == file for lock in list(_OURS))
    if os.path.lexists(file) and not ours and try_lock(path) is None:
        raise OSError("it is open in another Hot Stove window")


def check_not_locked(path: Path) -> None:
    """As `raise_if_locked`, but raises BadInput."""
    with writing_to(path):
        raise_if_locked(path)


def locked(path: Path) -> Lock:
    """Waits for a lock, to read, change and write what all copies share. Raises BadInput."""
    refusal = f"{path} is being changed by another Hot Stove window. Try again."
    return lock_or_refuse(path, refusal, _LONGEST_TURN)
