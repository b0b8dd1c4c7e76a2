"""The user's own teams in `hotstove teams`. Their formats are slow to load, and many have none."""

import sys

from hotstove.files.io.plain_text import one_line
from hotstove.teams.search import cards_summary, find_own_teams, resolve_team


def own_team_rows(words: str, any_built_in: bool) -> list[tuple[str, str, str]]:
    """A row for each that matches. Raises BadInput, with suggestions, if no team at all does."""
    own = find_own_teams(words)
    if not any_built_in and all(team.problem for team in own):
        resolve_team(words)
    for team in own:
        if team.problem:
            print(team.problem, file=sys.stderr)
    return [(x.id, one_line(x.name), cards_summary(x)) for x in own if not x.problem]
