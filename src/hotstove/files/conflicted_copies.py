"""The second copies of a game that a sync program leaves, which must not count as more games."""

import re
from collections.abc import Iterable
from pathlib import Path

from hotstove.files.game_paths import game_path, is_stray, season_near

# As Dropbox, Nextcloud and Syncthing name them. Among a season's games, any other name will do.
_MARK = re.compile(r" ?\([^()]*[ck]onfli[^()]*\)|[._](sync-)?conflict-[\w-]*", re.IGNORECASE)


def _original(path: Path) -> Path:
    if is_stray(path) and (found := season_near(path)):
        return game_path(*found)
    return path.absolute().parent / _MARK.sub("", path.name)


def copies_among(paths: Iterable[Path]) -> dict[Path, Path]:
    """Each file that is a copy of another of these, with the one that counts in its place."""
    paths = list(paths)
    originals = {path: _original(path) for path in paths}
    counted: dict[Path, Path] = {}
    for path in sorted(paths, key=lambda x: x.name != originals[x].name):
        counted.setdefault(originals[path], path)
    return {x: counted[originals[x]] for x in paths if x.name != counted[originals[x]].name}
