"""Finds a team by words, among the built-in ones and the user's own. It makes no cards."""

from hotstove.errors import BadInput
from hotstove.files.teams import team_store
from hotstove.files.teams.team_list import TeamEntry, name_key, team_files
from hotstove.history import team_search
from hotstove.history.stats import TeamListing
from hotstove.rules import RULESETS


class OwnListing(TeamListing):
    """The listing of a user's team, whose title has no year."""

    @property
    def title(self) -> str:
        return self.name


def _own_teams() -> list[TeamEntry]:
    """The user's teams. If he has none, their slow format is not loaded."""
    return team_store.own_teams() if team_files() else []


def find_own_teams(words: str) -> list[TeamEntry]:
    """The user's teams in which every word begins a word of the name or id. No words find all."""
    wanted = team_search.words_of(words)

    def matches(team: TeamEntry) -> bool:
        known = team_search.words_of(f"{team.name} {team.id} {team.year or ''} {team.league}")
        known += [word[2:] for word in known if len(word) == 4 and word.isdecimal()]
        return all(any(word.startswith(start) for word in known) for start in wanted)

    teams = [team for team in _own_teams() if matches(team)]
    return sorted(teams, key=lambda team: name_key(team.name) != name_key(words))


def _listing(team: TeamEntry) -> TeamListing:
    return OwnListing(team.id, team.year or 0, team.name, team.name, team.league, 0, 0, 0)


def find_teams(words: str) -> list[TeamListing]:
    """The teams that match some words, with the user's own first."""
    own = (_listing(team) for team in find_own_teams(words) if not team.problem)
    return [*own, *team_search.find_teams(words)]


def resolve_team(text: str) -> TeamListing:
    """The one team that is meant. Raises BadInput.

    The whole name of a user's team comes first, and a part of one only after the built-in teams.
    """
    teams, wanted = _own_teams(), name_key(text)
    own = [x for x in teams if wanted == x.id.casefold()]
    own = own or [x for x in teams if wanted == name_key(x.name)]
    if not own:
        try:
            return team_search.resolve_team(text)
        except BadInput:
            own = find_own_teams(text) if team_search.words_of(text) else []
            # A damaged file cannot tell us its team's name, but it is named after it.
            own = [team for team in own if team.problem or not team_search.find_teams(text)]
            if not own:
                raise
    if len(own) > 1:
        names = ", ".join(f"{team.id} ({team.name})" for team in own[:6])
        raise BadInput(f'"{text}" matches {len(own)} of your teams: {names}.')
    if own[0].problem:
        raise BadInput(own[0].problem)
    return _listing(own[0])


def cards_summary(team: TeamEntry) -> str:
    """Which cards a user's team has, in a few words."""
    if team.problem:
        return "Damaged"
    if len(team.games) == len(RULESETS):
        return "Cards for both games"
    titles = [rules.title for rules in RULESETS.values() if rules.name in team.games]
    return f"{' and '.join(titles)} cards" if titles else "Names only"
