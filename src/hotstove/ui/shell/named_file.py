"""Reads the file that is named on the command line. It needs no Qt, and so no display."""

import sys
from pathlib import Path

from hotstove.baseball.paper import PaperGame
from hotstove.files.games.reader import open_any
from hotstove.files.games.versions import DamagedWithBackup
from hotstove.files.retrosheet.sources import holds_real_games
from hotstove.game.game import Game

NamedFile = Game | PaperGame | DamagedWithBackup | None  # None is a file of real games.


def read_named_file(path: Path) -> NamedFile:
    """The game at a path. Raises BadInput, unless a backup can be offered."""
    try:
        return None if holds_real_games(path) else open_any(path)
    except DamagedWithBackup as error:
        print(f"hotstove: {error}", file=sys.stderr)
        return error
