"""`hotstove import`: adds a user's team, deck or charts."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hotstove.cli.output import printable
from hotstove.errors import BadInput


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
    parser.add_argument("--year", type=int, help="the season to measure statistics against")
    parser.add_argument("--league", default="", help="the league in that season, such as NL")
    parser.add_argument(
        "--check", action="store_true", help="report on the files, but keep nothing"
    )


def run(arguments: Namespace) -> int:
    from hotstove.files.importing.plan import Choices, carry_out, examine
    from hotstove.files.team_store import checked_name
    from hotstove.rules import RULESETS

    rules = RULESETS.get(arguments.rules)
    choices = Choices(checked_name(arguments.name), rules, arguments.year, arguments.league)
    plan = examine(arguments.files, choices)
    report = plan.report
    if report.problems:
        raise BadInput.listing(report.problems)
    said = ["Nothing is wrong, and nothing was kept."] if arguments.check else carry_out(plan)[1]
    for line in (*report.found, *report.recovered, *report.notes):
        print(printable(line), file=sys.stderr)
    print("\n".join(said))
    return 0
