"""`hotstove teams`: lists the teams that match some words."""

from argparse import Namespace

from hotstove.cli.loading import load
from hotstove.files.io.plain_text import aligned
from hotstove.files.teams.team_list import team_files
from hotstove.history.team_search import find_teams, resolve_team


def run(arguments: Namespace) -> int:
    words = " ".join(arguments.words)
    found = find_teams(words)
    mine = load("cli.own_teams").own_team_rows(words, bool(found)) if team_files() else []
    if not (found or mine):
        found = [resolve_team(words)]  # Its refusal suggests teams.
    rows = [(x.id, x.title, x.league, f"{x.wins}-{x.losses}") for x in found]
    print("\n".join(line for part in (rows, mine) if part for line in aligned(part, left=3)))
    return 0
