"""Keeps two running copies of Hot Stove from writing over each other.

The locks are the system's own. They lapse when their process ends, however it ends, so a file that
is left in `locks/` never blocks.
"""

import contextlib
import errno
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from weakref import WeakSet

from hotstove.errors import BadInput
from hotstove.files.io.storage import data_folder, unwritable

_LONGEST_TURN = 5.0  # Seconds.
_TAKEN = (errno.EACCES, errno.EAGAIN, errno.EDEADLK)
if sys.platform == "win32":
    import msvcrt

    def _lock(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    """Held until it is unlocked or dropped, or to the end of its `with`."""

    def __init__(self, file: Path, handle: int | None) -> None:
        self.file, self._handle = file, handle

    def unlock(self) -> None:
        handle, self._handle = self._handle, None
        if handle is not None:
            _OURS.discard(self)
            with contextlib.suppress(OSError):
                self.file.unlink()
            os.close(handle)

    __del__ = unlock

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.unlock()


_OURS: WeakSet[Lock] = WeakSet()


def _lock_file(path: Path) -> Path:
    return data_folder() / "locks" / f"{path_digest(path)}.lock"


def try_lock(path: Path) -> Lock | None:
    """A lock to keep while a file is open, or None if another window has it.

    Where no lock can be made at all the file still opens, since nothing is known against it.
    """
    file = _lock_file(path)
    while True:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            handle = os.open(file, os.O_RDONLY | os.O_CREAT, 0o666)
        except OSError:
            return Lock(file, None)
        try:
            _lock(handle)
        except OSError as error:
            os.close(handle)
            return None if error.errno in _TAKEN else Lock(file, None)
        with contextlib.suppress(OSError):
            if os.path.samestat(os.fstat(handle), file.stat()):
                _OURS.add(lock := Lock(file, handle))
                return lock
        os.close(handle)  # Its last holder removed it just as we opened it.


def raise_if_locked(path: Path) -> None:
    """Raises OSError if another running copy has claimed this file."""
    file = _lock_file(path)
    ours = any(lock.file == file for lock in list(_OURS))
    if os.path.lexists(file) and not ours and try_lock(path) is None:
        raise OSError("it is open in another Hot Stove window")


def check_not_locked(path: Path) -> None:
    """As `raise_if_locked`, but raises BadInput."""
    try:
        raise_if_locked(path)
    except OSError as error:
        raise unwritable(path, error) from None


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """For reading, changing and writing something that all copies share. Raises BadInput."""
    deadline = time.monotonic() + _LONGEST_TURN
    while (lock := try_lock(path)) is None:
        if time.monotonic() > deadline:
            raise BadInput(f"{path} is being changed by another Hot Stove window. Try again.")
        time.sleep(0.005)
    with lock:
        yield


def path_digest(path: Path) -> str:
    """A short name for a file, the same by any link, and after the data folder has moved."""
    import hashlib  # It loads OpenSSL, and this file is read before the first paint.

    with contextlib.suppress(ValueError):  # It is elsewhere, or no file can have that name.
        path = Path(os.path.realpath(path))
        path = path.relative_to(os.path.realpath(data_folder()))
    name = os.path.normcase(path).encode(errors="backslashreplace")
    return hashlib.sha256(name).hexdigest()[:16]
