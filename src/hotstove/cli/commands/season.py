"""`hotstove season`: replays a season, and writes its totals."""

import contextlib
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from random import randrange

from hotstove.cli.output import complain
from hotstove.errors import BadInput
from hotstove.files.command_output import OutputFolder
from hotstove.files.io.plain_text import aligned, csv_text
from hotstove.files.retrosheet.notice import NOTICE
from hotstove.game.equipment import Equipment
from hotstove.league import replays
from hotstove.league.games.start import equipment_for
from hotstove.league.new_plans import real_season
from hotstove.league.plan import SeasonPlan
from hotstove.league.season import Season
from hotstove.league.stats.figures import Totals
from hotstove.reports.tables import COLUMNS, rows_of
from hotstove.rules import RULESETS
from hotstove.tabletop.ruleset import SEASON_PRESET

_FILES = [f"{table}.csv" for table in COLUMNS]
_LEAST_BYTES = 600  # Of a club's rows in one replay.


def run(arguments: Namespace) -> int:
    rules, log = RULESETS[arguments.rules], arguments.as_played
    equipment = equipment_for(rules, rules.preset(arguments.preset or SEASON_PRESET).switches)
    if arguments.schedule or not log:
        plan = real_season(arguments.year, arguments.schedule, all_games=arguments.all_games)
    if log:  # It has the dates too, so a schedule is only checked.
        plan = real_season(arguments.year, log, lineups=True)
    out = OutputFolder(arguments.out, arguments.replace, filter(None, (arguments.schedule, log)))
    out.check(_FILES, _LEAST_BYTES * len(plan.clubs) * arguments.replays)
    for note in plan.notes:
        complain(note)
    if log or arguments.schedule:
        print(NOTICE, file=sys.stderr)
    seed = randrange(1_000_000) if arguments.seed is None else arguments.seed
    if arguments.keep:
        played = _saved_replay(plan, equipment, seed, arguments)
    else:
        if arguments.seed is None:
            print(f"Seed {seed}", file=sys.stderr)
        progress = _ProgressLines().show
        played = replays.each_replay(
            plan, equipment, seed, arguments.replays, arguments.jobs, progress
        )
    summary = replays.ReplaySummary(plan)
    with out.writing(_FILES) as files:
        for table, columns in COLUMNS.items():
            files[f"{table}.csv"].write(f"{columns}\n".encode())
        for number, replay in enumerate(played, 1):
            summary.add(replay)
            for table, rows in rows_of(plan, number, replay).items():
                files[f"{table}.csv"].write(csv_text(rows).encode())
    chances = summary.table()
    print(*aligned([[x.name for x in chances.columns], *chances.shown()], left=2), sep="\n")
    return 0


class _ProgressLines:
    """A line for each tenth of the work, and no more than one a second."""

    def __init__(self) -> None:
        self._tenths, self._when = 0, time.monotonic()

    def show(self, done: int, total: int) -> None:
        if total and 10 * done // total > self._tenths and time.monotonic() > self._when + 1:
            self._tenths, self._when = 10 * done // total, time.monotonic()
            with contextlib.suppress(OSError):
                print(f"{done:,} of {total:,} games", file=sys.stderr)


def _saved_replay(
    plan: SeasonPlan, equipment: Equipment, seed: int, arguments: Namespace
) -> Iterator[replays.ReplayTotals]:
    """Plays the season in `--keep`'s folder to its end, making it first if it is not there."""
    folder = arguments.keep
    with replays.without_collecting():
        begun = (folder / "schedule.json").exists()
        season = Season.open(folder) if begun else Season.create(plan, equipment, seed, folder)
        with season:
            ours = _games_of(season.plan), _rules_of(season.equipment), season.seed
            seed = season.seed if arguments.seed is None else seed
            if ours != (_games_of(plan), _rules_of(equipment), seed):
                raise BadInput(f"{folder} holds a season with another schedule, rules or seed.")
            season.auto_play(progress=_ProgressLines().show)
            if season.problems or not season.over:
                last = "Some games are damaged or unfinished. Open the season to see to them."
                raise BadInput("\n".join([*season.problems.values(), last]))
            state = season.snapshot()
            totals = Totals(state.results[x.number] for x in plan.schedule)
            yield replays.replay_totals(state, totals)


def _rules_of(equipment: Equipment) -> object:
    """The game and its preset. A kept season goes on with that preset as it was when it began."""
    return equipment.rules, equipment.rules.preset_of(equipment.switches)


def _games_of(plan: SeasonPlan) -> list[object]:
    """What makes two schedules the same. A kept season has its own notes and lengths of games."""
    return [(game.date, game.teams, game.lineups) for game in plan.schedule]
