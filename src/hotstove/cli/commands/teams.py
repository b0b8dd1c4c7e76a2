"""`hotstove teams`: lists the teams that match some words."""

import sys
from argparse import Namespace

from hotstove.files.io.plain_text import aligned, one_line
from hotstove.history.team_search import find_teams
from hotstove.teams.search import cards_summary, find_own_teams, resolve_team


def run(arguments: Namespace) -> int:
    words = " ".join(arguments.words)
    found, own = find_teams(words), find_own_teams(words)
    if not found and all(team.problem for team in own):
        found = [resolve_team(words)]  # Its refusal suggests teams.
    for team in own:
        if team.problem:
            print(team.problem, file=sys.stderr)
    rows = [(x.id, x.title, x.league, f"{x.wins}-{x.losses}") for x in found]
    mine = [(x.id, one_line(x.name), cards_summary(x)) for x in own if not x.problem]
    print("\n".join(line for part in (rows, mine) if part for line in aligned(part, left=3)))
    return 0
