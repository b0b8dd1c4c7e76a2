"""The games in the files that a command is given."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from hotstove.baseball.paper import no_plays_error
from hotstove.cli.output import complain
from hotstove.errors import BadInput
from hotstove.files import records
from hotstove.files.game_search import FoundGame, FoundPaperGame, search_games

_READ_IN_A_FOLDER = re.compile(r".*\.(json|e[vd][a-z]|ros)|team\d{4}", re.IGNORECASE)


class GamesInFiles:
    """The games in some files, one at a time. Each bad one is reported as it is met.

    If they are `numbered`, an id that repeats gets `_2`, `_3` and so on.
    """

    def __init__(self, paths: Sequence[Path], numbered: bool = True) -> None:
        self._paths, self._numbered = paths, numbered
        self.seen: Counter[str] = Counter()
        self.status = 0
        self.any_real = False
        self.without: Path | None = None  # The command's own output, which is no game.

    def files(self) -> Iterator[Path]:
        """Each file that is named, and those in a named folder that games are read from."""
        for path in self._paths:
            yield path
            with contextlib.suppress(OSError, ValueError):  # It is no folder.
                yield from (x for x in path.iterdir() if _READ_IN_A_FOLDER.fullmatch(x.name))

    def __iter__(self) -> Iterator[FoundGame]:
        """Yields the games that have plays, and complains of the rest."""
        for game in self.with_paper():
            if isinstance(game, FoundGame):
                yield game
            else:
                complain(no_plays_error(game.file))
                self.seen -= Counter([game.record.id])
                self.status = 1

    def with_paper(self) -> Iterator[FoundGame | FoundPaperGame]:
        # Event files alone must not load `records`, which is slow.
        for game in search_games(self._paths, lambda x: records.read_saved(x), self.without):
            if isinstance(game, BadInput):
                complain(game)
                self.status = 1
                continue
            if isinstance(game, FoundGame):
                self.any_real |= game.record.setup.real_game is not None
            for doubt in game.doubts:
                complain(doubt)
            # The same teams and seed can make different games, and their rows must not merge.
            self.seen[game.id] += 1
            times = self.seen[game.id] if self._numbered else 1
            yield game if times == 1 else game._replace(id=f"{game.id}_{times}")
