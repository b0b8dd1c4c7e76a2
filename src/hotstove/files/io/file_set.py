"""Files that belong together, and are replaced all together or not at all."""

import contextlib
import errno
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO, NamedTuple

from hotstove.errors import BadInput
from hotstove.files.io.storage import (
    discard,
    make_folder,
    missing_folders,
    mode_to_keep,
    rename,
    staging,
    sync_folder,
    temporary_in,
    writing_to,
)


def check_writable(paths: Iterable[Path], room: int = 0) -> None:
    """Raises BadInput if a file is held open or read-only, or its disk lacks `room` bytes.

    It changes nothing, so that it can be asked before any work is done.
    """
    folders: dict[Path, Path] = {}
    for path in paths:
        with writing_to(path):
            if mode_to_keep(path) is not None:
                _check_not_held(path)
            target = Path(os.path.realpath(path))
            folders.setdefault(next(x for x in target.parents if x.exists()), path)
    for folder, path in folders.items():
        with writing_to(path):
            with staging(trial := temporary_in(folder), None) as file:
                file.write(b"\n")
            trial.unlink()
            if room and shutil.disk_usage(folder).free < room:
                raise OSError(errno.ENOSPC, "there is not enough room on the disk")


def _check_not_held(path: Path) -> None:
    # Only Windows stops us from replacing an open file. Elsewhere LibreOffice leaves a mark.
    mark = path.with_name(f".~lock.{path.name}#")
    if os.path.lexists(mark):
        raise OSError(
            "it is open in LibreOffice. Close it there and try again, "
            f"or if it is closed, delete {mark.name} beside it"
        )
    if os.name == "nt":
        rename(path, path)


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Writes every file or none. Raises BadInput."""
    check_writable(contents)
    with FileSet() as files:
        for path, content in contents.items():
            with files.new(path) as file:
                file.write(content)


class _Staged(NamedTuple):
    path: Path  # As the user named it.
    target: Path  # With links followed.
    new: Path
    old: Path  # A second name for what it replaces, until the whole set is in place.


class FileSet:
    """New files, which take their names when the `with` block ends well. Raises BadInput.

    If one cannot, those before it are put back as they were.
    """

    def __init__(self) -> None:
        self._staged: list[_Staged] = []
        self._made: list[Path] = []

    def __enter__(self) -> "FileSet":
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            if failure is None:
                self._commit()
                self._made.clear()
        finally:
            self._tidy()

    @contextlib.contextmanager
    def new(self, path: Path, first: bool = False) -> Iterator[BinaryIO]:
        """A file to fill. They take their names in order, unless this is to be the `first`."""
        with writing_to(path):
            mode, target = mode_to_keep(path), Path(os.path.realpath(path))
            folder = target.parent
            self._made[:0] = missing_folders(folder)
            make_folder(folder)
            staged = _Staged(path, target, temporary_in(folder), temporary_in(folder))
            self._staged.insert(0 if first else len(self._staged), staged)
            with staging(staged.new, mode) as file:
                yield file

    def _commit(self) -> None:
        for staged in self._staged:
            with writing_to(staged.path):
                _link_old(staged)
        try:
            for staged in self._staged:
                with writing_to(staged.path):
                    rename(staged.new, staged.target)
            for folder in {staged.target.parent for staged in self._staged}:
                with writing_to(folder):
                    sync_folder(folder)
        except BaseException:
            self._put_back()
            raise

    def _put_back(self) -> None:
        problems = []
        for staged in self._staged[::-1]:
            if staged.new.exists():  # It never took its name.
                continue
            try:
                if staged.old.exists():
                    rename(staged.old, staged.target)
                else:
                    staged.target.unlink(missing_ok=True)
            except OSError:
                self._staged.remove(staged)  # Or its old file would be tidied away.
                problem = f"{staged.path} is new, but the rest of its set could not be written."
                if staged.old.exists():
                    problem += f" Rename {staged.old} to have the old one back."
                problems.append(problem)
        if problems:
            raise BadInput.listing(problems)

    def _tidy(self) -> None:
        for staged in self._staged:
            discard(staged.new)
            discard(staged.old)
        for folder in self._made:
            with contextlib.suppress(OSError):
                folder.rmdir()


def _link_old(staged: _Staged) -> None:
    """Gives the old file a second name. It keeps its own, so no crash leaves it without one."""
    if staged.target.exists():
        _check_not_held(staged.path)  # Or Windows would not let us remove the second name.
        try:
            staged.old.hardlink_to(staged.target)
        except OSError:  # A memory stick has no links.
            shutil.copy2(staged.target, staged.old)
