"""An open season's folder: what has been played, kept in step with the files."""

import contextlib
import threading
import zlib
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import Self

from hotstove.errors import BadInput
from hotstove.files import season_format as layout
from hotstove.files import versions
from hotstove.files.game_format import LARGEST_GAME
from hotstove.files.game_paths import REPLACED
from hotstove.files.locks import claim
from hotstove.files.season_cards import KeptCards
from hotstove.files.storage import read_bytes
from hotstove.league.season import kept, stored
from hotstove.league.season.clubs import Clubs
from hotstove.league.season.plan import Fixture, Plan
from hotstove.league.season.playoffs import Matchup
from hotstove.league.season.race import Race
from hotstove.league.season.results import Result, Status
from hotstove.league.season.shelf import Shelf

PROGRESS = "progress.json"


class SeasonBusy(BadInput):
    """Another running Hot Stove has the season open."""


class Ledger:
    def __init__(self, folder: Path, read_only: bool = False) -> None:
        self.folder, self.read_only = folder, read_only
        if not any((folder / x).exists() for x in (kept.SETTINGS, kept.SPARE_SETTINGS)):
            raise BadInput(f"{folder} is not a season: it has no {kept.SETTINGS}.")
        self._claim = None if read_only else claim(folder / kept.SETTINGS)
        if not (read_only or self._claim):
            raise SeasonBusy(f"Another Hot Stove has the season in {folder} open. Close it there.")
        try:
            self._lock, self._shelf, self._kept = (
                threading.RLock(),
                Shelf(folder),
                KeptCards(folder),
            )
            self.plan, self.seed = kept.read_plan(folder)
            self.terms = self._kept.terms
            self.rules = self.terms.rules
            self._roster = cache(partial(kept.read_roster, self._kept))
            self.clubs = Clubs(self.plan, self._roster)
            self._race = Race(self.plan, self.clubs, {})
            self.problems: dict[int, str] = {}  # The damaged games, and what is wrong with each.
            self.copied = self._shelf.copied()  # The games that have a conflicted copy.
            self._take_stock()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """It can still be looked at."""
        self.read_only = True
        if self._claim:
            self._claim.unlock()
            self._claim = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _must_be_ours(self) -> None:
        if self.read_only:
            raise BadInput("This season is open only to be looked at.")

    def _take_stock(self) -> None:
        indexed, numbers = self._shelf.indexed(), self._shelf.numbers()
        checksums, stale = {}, False
        for number in sorted({*numbers, *(n for n, (_, result) in indexed.items() if result)}):
            checksum, result = indexed.get(number, (0, None))
            self._shelf.mark_seen(number)
            try:
                content = self._shelf.content(number)  # One that has gone missing is named too.
                checksums[number] = zlib.crc32(content)
                # An index may call a game unfinished that was only looked back at.
                if not (result and result.final) or checksum != checksums[number]:
                    known, result = result, self._result_of(number, content)
                    stale |= not known or checksum != checksums[number] or result.final
                self._race.results[number] = result
            except BadInput as error:
                if number in numbers or not self._was_set_aside(number, checksum):
                    self.problems[number] = str(error)
        if not self.read_only:
            results = self._race.results
            self._shelf.tidy(
                ((n, checksums[n], x) for n, x in results.items()), len(results), stale
            )
            self._note_progress()

    def _was_set_aside(self, number: int, checksum: int) -> bool:
        """A crash may come between the moving of a game's file and the index's line about it."""
        for path in versions.version_paths(self._shelf.path_of(number)):
            with contextlib.suppress(BadInput):
                if zlib.crc32(read_bytes(path, LARGEST_GAME)) == checksum:
                    return path.parent.name == REPLACED
        return False

    def _result_of(self, number: int, content: bytes) -> Result:
        schedule = self.plan.schedule
        teams = schedule[number - 1].teams if 0 < number <= len(schedule) else None
        name = str(self._shelf.path_of(number))
        return stored.result_of(name, content, self._kept, self.clubs, teams)

    def _file(self, number: int) -> tuple[str, bytes]:
        return str(self._shelf.path_of(number)), self._shelf.content(number)

    def _note_progress(self) -> None:
        games, path = self.fixtures, self.folder / PROGRESS
        progress = layout.ProgressFile(
            format=layout.PROGRESS,
            version=layout.VERSION,
            name=self.plan.name,
            rules=self.rules.name,
            played=sum(map(self._race.is_final, games)),
            games=len(games),
        )
        with contextlib.suppress(BadInput):
            if layout.read_part(path, layout.PROGRESS, layout.ProgressFile) == progress:
                return
        with contextlib.suppress(BadInput):  # Only the list of seasons reads it.
            layout.write_part(path, progress)

    # What there is to see

    @property
    def fixtures(self) -> tuple[Fixture, ...]:
        """The schedule, and then those play-off games that are known."""
        with self._lock:
            return self._race.fixtures

    def fixture(self, number: int) -> Fixture:
        if 0 < number <= len(self.plan.schedule):
            return self.plan.schedule[number - 1]
        with self._lock:
            for game in self._race.playoffs.fixtures:
                if game.number == number:
                    return game
        raise BadInput(f"This season has no game {number}.")

    def result(self, number: int) -> Result | None:
        """Of a game that is over."""
        result = self._counted(number)
        return result if result and result.final else None

    def _counted(self, number: int) -> Result | None:
        try:
            return self._race.result(self.fixture(number))
        except BadInput:
            return None

    def status(self, number: int) -> Status:
        if result := self._counted(number):
            return Status.FINAL if result.final else Status.UNFINISHED
        return Status.DAMAGED if number in self.problems else Status.UNPLAYED

    @property
    def today(self) -> date | None:
        """The day of the first game that is not over."""
        return next((x.date for x in self.fixtures if not self._race.is_final(x)), None)

    @property
    def over(self) -> bool:
        return self.today is None

    @property
    def champion(self) -> str:
        with self._lock:
            return self._race.playoffs.champion

    def matchups(self) -> list[Matchup]:
        with self._lock:
            return self._race.playoffs.matchups

    def uncounted_playoffs(self) -> list[int]:
        """Play-off games that were played, and have no place in the bracket as it now stands."""
        with self._lock:
            played = (x for x in self._race.results if x > len(self.plan.schedule))
            return sorted(x for x in played if not self._counted(x))

    def snapshot(self) -> Race:
        """The season as it now stands, which later games do not change."""
        with self._lock:
            return Race(self.plan, self.clubs, dict(self._race.results))

    def name_of(self, team: str, player: str) -> str:
        """A man who was added in the middle of a game is known only by an id made from his name."""
        home = self.clubs.traded[team].get(player, team)
        man = self._kept.team(home).players.get(player)
        return man.name if man else player.replace("-", " ").title()

    # Changes

    def path_of(self, number: int) -> Path:
        """Where a game is saved. A play-off game that no longer counts is first moved away."""
        uncounted = number in self._race.results and not self._counted(number)
        if uncounted and not self.read_only and number in (x.number for x in self.fixtures):
            self.erase(number)
        return self._shelf.path_of(number)

    def _enter(self, number: int, checksum: int, result: Result | None) -> None:
        self._race.enter(number, result)
        if number in self.problems:
            self.problems = {n: text for n, text in self.problems.items() if n != number}
        if not self.read_only:
            self._shelf.note(number, checksum, result)

    def reread(self, number: int) -> None:
        """After a game's file has been written. If it is damaged, that goes in `problems`."""
        with self._lock:
            self._shelf.mark_seen(number)
            try:
                if self._shelf.path_of(number).exists():
                    content = self._shelf.content(number)
                    self._enter(number, zlib.crc32(content), self._result_of(number, content))
                else:
                    self._enter(number, 0, None)
            except BadInput as error:
                self._race.enter(number, None)
                self.problems = {**self.problems, number: str(error)}
            if not self.read_only:
                self._note_progress()

    def catch_up(self) -> bool:
        """Reads again each game that a window or another computer has written. False if none."""
        with self._lock:
            changed, copied = self._shelf.changed(), self.copied
            for number in changed:
                self.reread(number)
            self.copied = self._shelf.copied()
            return bool(changed) or copied != self.copied

    def has_game(self, number: int, teams: tuple[str, str]) -> bool:
        """Whether that game is on the schedule, or in the bracket as it now stands."""
        return any((x.number, x.teams) == (number, teams) for x in self.fixtures)

    def check_game(self, number: int, name: str, content: bytes) -> None:
        """Raises BadInput unless this saved game could count as that game of the season."""
        teams = self.fixture(number).teams
        stored.result_of(name, content, self._kept, self.clubs, teams)

    def erase(self, number: int) -> None:
        """So that it can be played again. Its file is kept as an earlier version."""
        self._must_be_ours()
        with self._lock:
            versions.set_aside(self._shelf.path_of(number))
            self.reread(number)

    def _replan(self, plan: Plan) -> None:
        self._must_be_ours()
        with self._lock:
            kept.write_settings(self.folder, plan, self.seed)
            if plan.trades != self.plan.trades:
                self.clubs = Clubs(plan, self._roster)
            self.plan, self._race = plan, Race(plan, self.clubs, self._race.results)
            self._note_progress()
