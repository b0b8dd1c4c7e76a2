"""A folder that we fill with files, and where we replace only what we wrote ourselves."""

import contextlib
import hashlib
from collections.abc import Mapping
from pathlib import Path

from hotstove.errors import BadInput
from hotstove.files.storage import read_bytes, unwritable, write_atomically

LEDGER = ".hotstove-export"  # The SHA-256 and the name of each file that we have written here.
_LARGEST = 100_000_000


class OwnedFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._ledger: set[str] = set()
        with contextlib.suppress(BadInput):
            self._ledger = set(read_bytes(path / LEDGER, _LARGEST).decode("latin-1").splitlines())

    def own_text(self, name: str) -> str:
        """A file's text if it is as we wrote it, or else nothing."""
        with contextlib.suppress(BadInput):
            content = read_bytes(self.path / name, _LARGEST)
            if _entry(name, content) in self._ledger:
                return content.decode(errors="replace")
        return ""

    def write(self, files: Mapping[str, bytes]) -> list[Path]:
        """Raises BadInput, and writes nothing if any file of someone else's is in the way."""
        path = self.path
        try:
            # In any letter case: readers and some file systems would take either for the other.
            wanted = {name.upper() for name in files}
            present = sorted(x.name for x in path.iterdir()) if path.exists() else []
            theirs = [x for x in present if x.upper() in wanted and not self.own_text(x)]
            if theirs:
                more = f" and {len(theirs) - 3} more" * (len(theirs) > 3)
                raise BadInput(
                    f"{path} has files that Hot Stove did not write, or that have changed since: "
                    f"{', '.join(theirs[:3])}{more}. Nothing was written. Choose another folder."
                )
            # The ledger goes first and keeps its old lines, so a stopped export can be run again.
            self._ledger |= {_entry(name, content) for name, content in files.items()}
            ledger = "".join(f"{line}\n" for line in sorted(self._ledger))
            write_atomically(path / LEDGER, ledger.encode("latin-1"))
            for name, content in files.items():
                write_atomically(path / name, content)
        except OSError as error:
            raise unwritable(path, error) from None
        return [path / name for name in sorted(files)]


def _entry(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()}  {name}"
