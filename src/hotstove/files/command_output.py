"""A command's output, which replaces only what Hot Stove wrote and nobody has changed.

The proof is a manifest of each file's name and SHA-256. A folder that we fill has its own. A lone
file is listed in the data folder, so that nothing is left beside it.
"""

import contextlib
import hashlib
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import BinaryIO

from hotstove.errors import BadInput, WouldOverwrite
from hotstove.files.games.paths import GAMES, REPLACED
from hotstove.files.io import locks, storage

MANIFEST = ".hotstove-export"
_LARGEST = 100_000_000
_MOST_LONE_FILES = 20_000  # For each command. The oldest are forgotten.
_MOST_NAMED = 3


class OutputFile:
    """The one file that a command writes.

    `inputs` are what the command reads, and not even `replace` writes over them. `is_spare` may
    vouch for a file that is not in the manifest.
    """

    def __init__(
        self,
        path: Path,
        command: str,
        replace: bool = False,
        inputs: Iterable[Path] = (),
        is_spare: Callable[[Path], bool] = lambda _: False,
    ) -> None:
        self.path, self._replace, self._is_spare = path, replace, is_spare
        self._inputs = list(inputs)
        self._manifest = storage.data_folder() / "written" / f"{command}.sha256"

    def check(self) -> None:
        """Raises BadInput, before any work is done, if the file may not or cannot be written."""
        path = self.path
        storage.check_writable([path])
        check_not_in_a_season(path)
        locks.check_not_locked(path)
        if _is_replaceable(path, _read_manifest(self._manifest)):
            return
        _check_not_input(path, self._inputs)
        if not (self._replace or self._is_spare(path)):
            cause = "is not an earlier result of this command, or has changed since"
            raise WouldOverwrite(f"{path} {cause}.", 1)

    @contextlib.contextmanager
    def writing(self) -> Iterator[BinaryIO]:
        """The file to fill, which is written whole or not at all. Raises BadInput."""
        with storage.FileSet() as files:
            with files.new(self.path) as file:
                yield file
            self.check()  # Someone may have been at it while we worked.
        self.remember()

    def remember(self) -> None:
        """Lists the file as ours. If that fails, it only takes `replace` to write over it."""
        with contextlib.suppress(BadInput):
            entry = _entry(self.path.name, _digest(self.path))
            with locks.locked(self._manifest):
                entries = [x for x in _read_manifest(self._manifest) if x != entry]
                storage.write_file(self._manifest, b"".join([*entries, entry][-_MOST_LONE_FILES:]))


class OutputFolder:
    """A folder that a command fills. `replace` and `inputs` are as for `OutputFile`."""

    def __init__(self, path: Path, replace: bool = False, inputs: Iterable[Path] = ()) -> None:
        self.path, self._replace, self._inputs = path, replace, list(inputs)
        self._entries = _read_manifest(path / MANIFEST)

    def names(self) -> list[str]:
        """The names of everything in the folder, whoever wrote it."""
        try:
            return sorted(x.name for x in self.path.iterdir())
        except FileNotFoundError:
            return []
        except ValueError:
            raise storage.unwritable(self.path, OSError("no folder can have that name")) from None
        except OSError as error:
            raise storage.unwritable(self.path, error) from None

    def own_text(self, name: str) -> str:
        """A file's text if it is as we wrote it, or else nothing. Raises BadInput."""
        if not os.path.isfile(self.path / name):  # noqa: PTH113 (it never raises)
            return ""
        content = storage.read_bytes(self.path / name, _LARGEST)
        ours = _entry(name, hashlib.sha256(content).hexdigest()) in self._entries
        return content.decode(errors="replace") if ours else ""

    def check(self, names: Iterable[str], room: int = 0) -> list[Path]:
        """These files' paths. Raises BadInput unless they may all be written, in `room` bytes."""
        # In any letter case: readers and some file systems would take either for the other.
        present = self.names()
        spelled = {name.upper(): name for name in present}
        paths = [self.path / (x if x in present else spelled.get(x.upper(), x)) for x in names]
        storage.check_writable([*paths, self.path / MANIFEST], room)
        theirs = [path for path in paths if not _is_replaceable(path, self._entries)]
        for path in theirs:
            _check_not_input(path, self._inputs)
        if theirs and not self._replace:
            listed = ", ".join(path.name for path in theirs[:_MOST_NAMED])
            if len(theirs) > _MOST_NAMED:
                listed += f" and {len(theirs) - _MOST_NAMED} more"
            what = "files" if len(theirs) > 1 else "a file"
            message = f"{self.path} has {what} that Hot Stove did not write, or that someone has"
            raise WouldOverwrite(f"{message} changed since: {listed}.", len(theirs))
        return paths

    @contextlib.contextmanager
    def writing(self, names: Sequence[str]) -> Iterator[dict[str, BinaryIO]]:
        """A few files to fill side by side. All are kept or none. Raises BadInput."""
        paths = self.check(names)
        with storage.FileSet() as files:
            with contextlib.ExitStack() as stack:
                opened = {path: stack.enter_context(files.new(path)) for path in paths}
                yield dict(zip(names, opened.values(), strict=True))
            self._entries = _read_manifest(self.path / MANIFEST)
            self.check(names)  # Someone may have been at them while we worked.
            self._add_to_manifest(files, opened)

    def write(self, contents: Mapping[str, bytes]) -> list[Path]:
        """Writes all of these files or none, and returns their paths. Raises BadInput."""
        paths, written = self.check(contents), {}
        with storage.FileSet() as files:
            for path, content in zip(paths, contents.values(), strict=True):
                with files.new(path) as file:
                    file.write(content)
                written[path] = file
            self._add_to_manifest(files, written)
        return sorted(paths)

    def _add_to_manifest(self, files: storage.FileSet, written: Mapping[Path, BinaryIO]) -> None:
        # The manifest goes first and keeps its old lines, so a killed command can be run again.
        for path, file in written.items():
            self._entries[_entry(path.name, _digest(Path(file.name)))] = None
        with files.new(self.path / MANIFEST, first=True) as manifest:
            manifest.write(b"".join(sorted(self._entries)))


def check_not_in_a_season(path: Path) -> None:
    """Raises BadInput if a season would take this file for one of its own."""
    real = Path(os.path.realpath(path))
    if real.suffix.lower() not in (".json", ".jsonl"):
        return
    inner = real.parent.name in (GAMES, "teams", REPLACED)
    season = real.parent.parent if inner else real.parent
    is_season = all(os.path.lexists(season / name) for name in ("kit.json", "schedule.json"))
    if is_season and (inner or os.path.lexists(real)):
        raise BadInput(f"{path} belongs to the season in {season}. Choose another place.")


def _check_not_input(path: Path, inputs: Iterable[Path]) -> None:
    if any(storage.is_same_file(path, other) for other in inputs):
        raise BadInput(f"{path} is read by this command, which will not write over it.")


def _is_replaceable(path: Path, entries: Mapping[bytes, None]) -> bool:
    """Whether it is missing, empty, or as we wrote it."""
    if not path.exists() or path.stat().st_size == 0:
        return True
    return _entry(path.name, _digest(path)) in entries


def _read_manifest(path: Path) -> dict[bytes, None]:
    """Its lines, in order."""
    try:
        content = storage.read_bytes(path, _LARGEST)
    except BadInput:
        return {}
    return dict.fromkeys(line + b"\n" for line in content.splitlines())


def _digest(path: Path) -> str:
    with storage.reading(path) as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _entry(name: str, digest: str) -> bytes:
    return f"{digest}  {name}\n".encode(errors="backslashreplace")
