"""`hotstove season`: replays a season, and writes its totals."""

import contextlib
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import randrange
from typing import TYPE_CHECKING

from hotstove.cli.output import complain
from hotstove.errors import BadInput

if TYPE_CHECKING:
    from hotstove.files.command_output import OutputFolder
    from hotstove.game.equipment import Equipment
    from hotstove.league.plan import SeasonPlan
    from hotstove.league.replays import ReplayTotals

_MOST = 100_000
_LEAST_BYTES = 600  # Of a club's rows in one replay.


def add_arguments(parser: ArgumentParser) -> None:
    from hotstove.rules import DEFAULT_RULES, RULESETS

    add = parser.add_argument
    add("year", type=int, metavar="YEAR")
    add("--out", required=True, type=Path, metavar="DIR", help="where the three CSV files go")
    add("--rules", type=str.lower, choices=list(RULESETS), default=DEFAULT_RULES)
    add("--preset", metavar="NAME", help="replay (the default), by-the-book, basic")
    add("--seed", type=int, metavar="N", help="the same seed gives the same season")
    add("--replays", type=_count, default=1, metavar="N", help="how many times to play it")
    add("--jobs", type=_count, metavar="N", help="how many cores to use (the default is all)")
    add("--schedule", type=Path, metavar="FILE", help="a schedule, for the real dates")
    add("--all-games", action="store_true", help="also play its games that were never made up")
    add("--as-played", type=Path, metavar="FILE", help="a Retrosheet game log, for real lineups")
    add("--keep", type=Path, metavar="DIR", help="also save every game, or go on with those saved")


def _count(word: str) -> int:
    if not (word.isascii() and word.isdecimal() and len(word) < 9 and 0 < int(word) <= _MOST):
        raise ArgumentTypeError(f"'{word}' is not a number from 1 to {_MOST}")
    return int(word)


def run(arguments: Namespace) -> int:
    from hotstove.files.command_output import OutputFolder
    from hotstove.files.io.plain_text import aligned
    from hotstove.files.retrosheet.notice import NOTICE
    from hotstove.league.new_plans import real_season, season_equipment
    from hotstove.league.replays import ReplaySummary, each_replay
    from hotstove.rules import RULESETS

    if arguments.keep and arguments.replays > 1:
        arguments.usage_error("--keep saves one season, so it cannot go with --replays")
    rules, log = RULESETS[arguments.rules], arguments.as_played
    terms = season_equipment(rules, rules.preset(arguments.preset or "replay").switches)
    if arguments.schedule or not log:
        plan = real_season(arguments.year, arguments.schedule, all_games=arguments.all_games)
    if log:  # It has the dates too, so a schedule is only checked.
        plan = real_season(arguments.year, log, lineups=True)
    out = OutputFolder(arguments.out, arguments.replace, filter(None, (arguments.schedule, log)))
    out.check(_file_names(), _LEAST_BYTES * len(plan.clubs) * arguments.replays)
    for note in plan.notes:
        complain(note)
    if log or arguments.schedule:
        print(NOTICE, file=sys.stderr)
    seed = randrange(1_000_000) if arguments.seed is None else arguments.seed
    if arguments.keep:
        replays = _kept(plan, terms, seed, arguments)
    else:
        if arguments.seed is None:
            print(f"Seed {seed}", file=sys.stderr)
        replays = each_replay(plan, terms, seed, arguments.replays, arguments.jobs, _Meter().show)
    spread = ReplaySummary(plan)
    _write(out, plan, map(spread.add, replays))
    table = spread.table()
    print(*aligned([[column.name for column in table.columns], *table.shown()], left=2), sep="\n")
    return 0


class _Meter:
    """A line for each tenth of the work, and no more than one a second."""

    def __init__(self) -> None:
        self._tenths, self._when = 0, time.monotonic()

    def show(self, done: int, total: int) -> None:
        if 10 * done // total > self._tenths and time.monotonic() > self._when + 1:
            self._tenths, self._when = 10 * done // total, time.monotonic()
            with contextlib.suppress(OSError):
                print(f"{done:,} of {total:,} games", file=sys.stderr)


def _kept(
    plan: "SeasonPlan", terms: "Equipment", seed: int, arguments: Namespace
) -> Iterator["ReplayTotals"]:
    from hotstove.league.replays import summed_up, without_collecting
    from hotstove.league.season import Season
    from hotstove.league.stats.totals import Totals

    folder = arguments.keep
    with without_collecting():
        begun = (folder / "schedule.json").exists()
        with Season.open(folder) if begun else Season.create(plan, terms, seed, folder) as season:
            ours = _games_of(season.plan), season.rules, season.equipment.switches, season.seed
            seed = season.seed if arguments.seed is None else seed
            if ours != (_games_of(plan), terms.rules, terms.switches, seed):
                raise BadInput(f"{folder} holds a season with another schedule, rules or seed.")
            season.auto_play(progress=_Meter().show)
            if season.problems or not season.over:
                last = "Some games are damaged or unfinished. Open the season to see to them."
                raise BadInput("\n".join([*season.problems.values(), last]))
            race = season.snapshot()
            yield summed_up(race, Totals(race.results[x.number] for x in plan.schedule))


def _games_of(plan: "SeasonPlan") -> list[object]:
    """What makes two schedules the same. A kept season has its own notes and lengths of games."""
    return [(game.date, game.teams, game.lineups) for game in plan.schedule]


def _file_names() -> list[str]:
    from hotstove.reports.season_csv import COLUMNS

    return [f"{table}.csv" for table in COLUMNS]


def _write(out: "OutputFolder", plan: "SeasonPlan", replays: Iterable["ReplayTotals"]) -> None:
    from hotstove.files.io.plain_text import csv_text
    from hotstove.reports.season_csv import COLUMNS, rows_of

    with out.writing(_file_names()) as files:
        for table, columns in COLUMNS.items():
            files[f"{table}.csv"].write(f"{columns}\n".encode())
        for number, replay in enumerate(replays, 1):
            for table, rows in rows_of(plan, number, replay).items():
                files[f"{table}.csv"].write(csv_text(rows).encode())
