"""`hotstove import`: adds a user's team, deck or charts."""

import gc
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from hotstove.cli.output import printable
from hotstove.errors import BadInput

if TYPE_CHECKING:
    from hotstove.files.importing.plan import ImportPlan


def add_arguments(parser: ArgumentParser) -> None:
    from hotstove.rules import RULESETS

    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="card sheets, batting, pitching and fielding statistics, a deck or charts (CSV, xlsx)",
    )
    parser.add_argument("--name", required=True, help="what to call the team or the deck")
    parser.add_argument(
        "--rules", type=str.lower, choices=list(RULESETS), help="the game; told from the files"
    )
    parser.add_argument(
        "--year",
        type=int,
        help="the season to measure statistics against, and to take from tables of several",
    )
    parser.add_argument("--league", default="", help="the league in that season, such as NL")
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        help="for files that are not UTF-8, UTF-16 or Windows-1252, such as cp1250 or mac-roman",
    )
    parser.add_argument(
        "--replace",
        action="store_true",
        help="replace the whole of a team that has this name, where it would be updated",
    )
    parser.add_argument(
        "--check", action="store_true", help="report on the files, but keep nothing"
    )


def run(arguments: Namespace) -> int:
    from hotstove.files.importing.plan import ImportChoices, plan_import, run_import
    from hotstove.files.importing.sources import encoding_named
    from hotstove.files.teams.team_store import checked_name
    from hotstove.rules import RULESETS

    encoding = None if arguments.encoding is None else encoding_named(arguments.encoding)
    choices = ImportChoices(
        checked_name(arguments.name),
        RULESETS.get(arguments.rules),
        arguments.year,
        arguments.league,
        encoding=encoding,
        replace=arguments.replace,
    )
    gc.disable()  # A large sheet is a million objects with no cycles, and the search is slow.
    try:
        plan = plan_import(arguments.files, choices)
    finally:
        gc.enable()
    report, advice = plan.report, _advice(plan, encoding)
    if report.problems:
        raise BadInput("\n".join([str(BadInput.listing(report.problems)), *advice]))
    said = ["Nothing is wrong, and nothing was kept."] if arguments.check else run_import(plan)[1]
    for line in (*report.found, *report.recovered, *report.notes, *plan.changes, *advice):
        print(printable(line), file=sys.stderr)
    print("\n".join(said))
    return 0


def _advice(plan: "ImportPlan", encoding: str | None) -> list[str]:
    """On what the window would offer as a choice."""
    from hotstove.files.importing.cells import some_of
    from hotstove.files.importing.sources import USUAL_ENCODING, encoding_in_words

    lines, examples = [], "such as cp1250 (Central European) or mac-roman"
    if plan.report.accented:
        names = some_of(plan.report.accented)
        lines.append(
            f"Not Unicode, so read as {encoding_in_words(encoding or USUAL_ENCODING)}: {names}."
        )
        lines.append(f"If these are wrong, import again with another --encoding, {examples}.")
    elif plan.report.not_unicode and plan.report.problems:
        lines.append(f"Name the encoding with --encoding, {examples}.")
    if plan.seasons and not plan.season:
        lines.append(f"Choose with --year, as in --year {plan.seasons[-1]}.")
    return lines
