"""Where users' files live, and how they are read and written without loss."""

import contextlib
import errno
import os
import re
import stat
import time
from collections.abc import Callable, Iterator
from functools import lru_cache
from io import BufferedReader
from itertools import count, takewhile
from pathlib import Path
from typing import AnyStr, BinaryIO

import platformdirs

from hotstove.errors import BadInput

_TEMPORARY = re.compile(r"\.hotstove-(?:([0-9]{1,9})-)?[0-9a-f]{16}\.tmp")
_A_DAY = 24 * 60 * 60
_OPEN_ELSEWHERE = "it is open in another program, such as a spreadsheet. Close it there first"
_DENIED, _HELD = 5, (32, 33)  # Windows's numbers for errors.
_PAUSES = (0.01, 0.04, 0.15, 0.3)  # Seconds. A virus scanner or a sync program soon lets go.


def data_folder() -> Path:
    """The folder of the user's games, teams and settings."""
    if named := os.environ.get("HOTSTOVE_DATA"):
        return Path(os.path.expanduser(named))  # noqa: PTH111 (it never raises)
    return platformdirs.user_data_path("hotstove", appauthor=False)


def free_name(name: str, is_taken: Callable[[str], bool], room: int | None = None) -> str:
    """`name` or, if that is taken, the like of `name (2)`, with `room` letters of it at most."""
    if not is_taken(name):
        return name
    numbered = (f"{name[:room]} ({number})" for number in count(2))
    return next(free for free in numbered if not is_taken(free))


def unused_path(path: Path, is_taken: Callable[[Path], bool] = os.path.lexists) -> Path:
    """`path` or, if that is taken, the like of `name (2).json`."""
    return path.with_stem(free_name(path.stem, lambda stem: is_taken(path.with_stem(stem))))


def is_same_file(one: Path | None, other: Path | None) -> bool:
    """Whether both exist and are one file, by whatever names or links."""
    if one is None or other is None:
        return False
    try:
        if one.stat().st_ino:  # Some network drives number no files.
            return one.samefile(other)
        return one.resolve() == other.resolve()
    except (OSError, ValueError):
        return False


def cause_of(error: OSError) -> str:
    """Why a file could not be used, in words that end a sentence."""
    if getattr(error, "winerror", None) in _HELD:
        return _OPEN_ELSEWHERE
    cause = error.strerror or str(error)
    return cause[:1].lower() + cause[1:]


def unreadable(path: Path, error: OSError) -> BadInput:
    return BadInput(f"{path} cannot be read: {cause_of(error)}.")


def unwritable(path: Path, error: OSError) -> BadInput:
    return BadInput(f"{path} cannot be written: {cause_of(error)}.")


@contextlib.contextmanager
def writing_to(path: Path | str, verb: str = "written") -> Iterator[None]:
    """Turns an OSError into a BadInput which says that this file cannot be written, or `verb`."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"{path} cannot be {verb}: {cause_of(error)}.") from None


def _file_mode(path: Path) -> int:
    """A plain file's permissions. Anything else raises OSError: a pipe would wait for ever."""
    try:
        mode = path.stat().st_mode
    except ValueError:
        raise OSError("no file can have that name") from None
    if not stat.S_ISREG(mode):
        raise OSError("it is a folder" if stat.S_ISDIR(mode) else "it is not an ordinary file")
    return stat.S_IMODE(mode)


@contextlib.contextmanager
def reading(path: Path) -> Iterator[BufferedReader]:
    """A plain file, open for reading. Raises BadInput."""
    try:
        _file_mode(path)
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise unreadable(path, error) from None


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's content. Raises BadInput if it cannot be read, or is over `limit` bytes."""
    with reading(path) as file:
        return within_limit(str(path), file.read(limit + 1), limit)


def within_limit(name: str, content: AnyStr, limit: int) -> AnyStr:
    if len(content) > limit:
        raise BadInput(f"{name} is larger than the limit of {limit // 1_000_000} MB.")
    return content


def write_file(path: Path, content: bytes) -> None:
    """Writes the whole file or none. Raises BadInput."""
    with new_file(path) as file:
        file.write(content)


@contextlib.contextmanager
def new_file(path: Path) -> Iterator[BinaryIO]:
    """A file to fill, which is written whole or not at all. Raises BadInput."""
    with writing_to(path), replacing(path) as file:
        yield file


def write_atomically(path: Path, content: bytes) -> None:
    """As `write_file`, for a caller with its own answer to a failure. Raises OSError."""
    with replacing(path) as file:
        file.write(content)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Leaves either the old file or the new one, whole. Raises OSError.

    QSaveFile is no substitute: on a full disk it can put a stump in place of the good file.
    """
    mode = mode_to_keep(path)
    target = Path(os.path.realpath(path))  # Replacing a link would cut it.
    make_folder(target.parent)
    temporary = temporary_in(target.parent)
    with staging(temporary, mode) as file:
        yield file
    with _removed_on_failure(temporary):
        rename(temporary, target)
    sync_folder(target.parent)


def mode_to_keep(path: Path) -> int | None:
    """The permissions of a file that is to be replaced, if there is one. Raises OSError."""
    try:
        mode = _file_mode(path)
    except FileNotFoundError:
        return None
    # A rename asks only the folder's leave, so it would replace a read-only file.
    if not (mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only")
    return mode


def temporary_in(folder: Path) -> Path:
    """A new name, for a file that a later run removes if this one is killed."""
    _sweep(folder, os.getpid())
    return folder / f".hotstove-{os.getpid()}-{os.urandom(8).hex()}.tmp"


@contextlib.contextmanager
def staging(temporary: Path, mode: int | None) -> Iterator[BinaryIO]:
    """A new file that ends up whole on the disk, or not there. Raises OSError."""
    with _removed_on_failure(temporary), temporary.open("xb") as file:
        if mode is not None:
            with contextlib.suppress(OSError):  # Some file systems keep no modes.
                temporary.chmod(mode)
        yield file
        file.flush()
        os.fsync(file.fileno())


@contextlib.contextmanager
def _removed_on_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except BaseException:
        discard(path)
        raise


def discard(path: Path) -> None:
    """Deletes a file that does no harm if it must stay."""
    with contextlib.suppress(OSError):
        path.unlink()


def rename(source: Path, target: Path) -> None:
    """Renames over `target`, waiting a moment for a program that has it open. Raises OSError."""
    for pause in (0, *_PAUSES):
        time.sleep(pause)
        try:
            source.replace(target)
        except PermissionError as error:
            number = getattr(error, "winerror", None)
            if number not in (_DENIED, *_HELD):
                raise
        else:
            return
    if number == _DENIED:
        raise PermissionError(errno.EACCES, "it is open in another program, or protected")
    raise PermissionError(errno.EACCES, _OPEN_ELSEWHERE)


def missing_folders(path: Path) -> list[Path]:
    """This folder and those above it, as far as they do not exist."""
    return list(takewhile(lambda folder: not folder.exists(), (path, *path.parents)))


def make_folder(path: Path) -> None:
    if missing := missing_folders(path):
        path.mkdir(parents=True, exist_ok=True)
    for folder in missing:
        sync_folder(folder.parent)


def sync_folder(path: Path) -> None:
    try:
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    except OSError as error:
        # Anything else means that this system cannot sync a folder, as Windows cannot.
        if error.errno in (errno.EIO, errno.ENOSPC):
            raise


@lru_cache(maxsize=256)
def _sweep(folder: Path, _process: int) -> None:
    """Once a run, removes the temporary files of a copy that was killed as it wrote."""
    with contextlib.suppress(OSError):
        for path in folder.glob(".hotstove-*.tmp"):
            named = _TEMPORARY.fullmatch(path.name)
            if named and (_has_ended(named[1]) or path.stat().st_mtime < time.time() - _A_DAY):
                path.unlink(missing_ok=True)


def _has_ended(process: str | None) -> bool:
    if process and os.name == "posix":
        try:
            os.kill(int(process), 0)  # Signal 0 only asks.
        except OSError as error:
            return isinstance(error, ProcessLookupError)
    return False
