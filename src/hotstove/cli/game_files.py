"""The commands that read games from files. Each prints its result and returns the exit status."""

import contextlib
import gc
import re
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from hotstove.baseball.paper import no_plays_error
from hotstove.baseball.paper_checks import mismatches
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.scoring.scorer import score
from hotstove.cli.output import complain
from hotstove.errors import BadInput
from hotstove.files.records import FoundGame, FoundPaperGame, games_in_files
from hotstove.files.retrosheet.notice import NOTICE
from hotstove.reports.box_scores import BOX_FORMATS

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
        """Those that have plays."""
        for game in self.with_paper():
            if isinstance(game, FoundGame):
                yield game
            else:
                complain(no_plays_error(game.file))
                self.seen -= Counter([game.game.id])
                self.status = 1

    def with_paper(self) -> Iterator[FoundGame | FoundPaperGame]:
        for game in games_in_files(self._paths, self.without):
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


def box(arguments: Namespace) -> int:
    def scored(game: FoundGame | FoundPaperGame) -> tuple[str, BoxScore]:
        if isinstance(game, FoundPaperGame):
            for mismatch in mismatches(game.game):
                complain(f"{game.file} does not add up. {mismatch.text}")
            return game.id, game.game.box_score()
        box = (
            score(game.record.rescored()) if arguments.rescore else score(game.record, game.states)
        )
        if game.event_file and not box.state.over:
            where = f"it stops in the {box.state.half.lower()}"
            complain(f"{game.event_file}, game {game.id}: {where}, and is shown as unfinished.")
        return game.id, box

    games, usual = GamesInFiles(arguments.files), gc.get_threshold()
    out, kind = None, arguments.format or "text"
    if arguments.out:
        from hotstove.files.command_output import OutputFile

        out = OutputFile(arguments.out, "box", arguments.replace, games.files())
        out.check()
        games.without = out.path
        suffix = arguments.out.suffix.lower().removeprefix(".")
        if arguments.format is None and suffix in BOX_FORMATS:
            kind = suffix
    gc.set_threshold(100_000)  # Records have no cycles, and the search is slow.
    try:
        text = BOX_FORMATS[kind](map(scored, games.with_paper()))
    finally:
        gc.set_threshold(*usual)
    if out and not (games.seen or games.status):
        raise BadInput(f"{out.path} holds no game, and no other file was named.")
    if games.seen and out:
        with out.writing() as file:
            file.write(text.encode(errors="replace"))
    elif games.seen:
        print(text, end="")
    if games.any_real and kind == "csv":  # The other formats have room for it.
        print(NOTICE, file=sys.stderr)
    return games.status


def export(arguments: Namespace) -> int:
    from hotstove.files.retrosheet.export import export_games

    games = GamesInFiles(arguments.files, numbered=False)
    if records := [(game.id, game.record) for game in games]:
        print(*export_games(records, arguments.out, arguments.replace, games.files()), sep="\n")
    if games.any_real:
        print(NOTICE, file=sys.stderr)
    return games.status
