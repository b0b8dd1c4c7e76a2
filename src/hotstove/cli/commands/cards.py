"""`hotstove cards`: prints a team's player cards."""

from argparse import Namespace

from hotstove.cli.inputs import team_named
from hotstove.reports.cards import CARD_FORMATS
from hotstove.rules import RULESETS


def run(arguments: Namespace) -> int:
    rules = RULESETS[arguments.rules]
    source = team_named(rules, " ".join(arguments.team))
    listing, faces = source.season.listing, source.faces()
    team = listing.title if arguments.format == "text" else listing.id
    print(CARD_FORMATS[arguments.format](team, faces), end="")
    return 0
