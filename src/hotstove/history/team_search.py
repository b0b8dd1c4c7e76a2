"""Finding a team by its id, or by the words that a fan would type."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from hotstove.baseball.wording import listed
from hotstove.errors import BadInput
from hotstove.history.club_codes import other_codes, own_codes
from hotstove.history.seasons import all_teams
from hotstove.history.stats import TeamListing

_CANDIDATES_SHOWN = 6
_SILENT = re.compile("['\u2019\u0300-\u036f]")  # Apostrophes and accents do not end a word.
_WORD = re.compile(r"[^\W_]+")


def find_teams(words: str) -> list[TeamListing]:
    """The teams in which every word begins the year, a word of the name, the id or the league.

    A year may be given by its last two digits, as in "80 phil". No words find every team. If none
    is found, a word may also be anyone's code for a club, as NYY is.
    """
    return [team for team, _ in _matches(words_of(words))]


def resolve_team(text: str) -> TeamListing:
    """The one team that an id or some words mean. Raises BadInput, with candidates, otherwise."""
    words = words_of(text)
    if not words:
        raise BadInput('Name a team, as in "1980 phillies" or 1980-PHI.')
    matches = _matches(words)
    if not matches:
        near = _near_misses(words)
        hint = f"Did you mean {_offered(near)}?" if near else 'Try words such as "1980 phillies".'
        raise BadInput(f'No team matches "{text}". {hint}')

    def closeness(team: TeamListing, keywords: str) -> tuple[bool, int, bool]:
        # The whole name tells the Chicago Giants from the Chicago American Giants.
        whole_name = set(words_of(team.name)) <= set(words)
        whole_words = sum(f" {word} " in keywords for word in words)
        return team.id == text.strip().upper(), whole_words, whole_name

    ranked = [(closeness(team, keywords), team) for team, keywords in matches]
    closest = max(rank for rank, _ in ranked)
    best = [team for rank, team in ranked if rank == closest]
    if len(best) > 1:
        raise BadInput(f'"{text}" matches {len(best)} teams. Did you mean {_offered(best)}?')
    return best[0]


def words_of(text: str) -> list[str]:
    return _WORD.findall(_SILENT.sub("", unicodedata.normalize("NFKD", text).casefold()))


@cache
def _keywords() -> list[tuple[TeamListing, str]]:
    """Each team with its words between spaces, so that matching is a search for a substring."""
    teams = all_teams()
    names = {name: " ".join(words_of(name)) for name in {team.name for team in teams}}
    return [
        (t, f" {t.year} {t.id[2:4]} {t.id[5:]} {t.league} {names[t.name]} ".lower()) for t in teams
    ]


@cache
def _keywords_with_codes() -> list[tuple[TeamListing, str]]:
    return [
        (team, f"{keywords}{' '.join([*own_codes(team.id), *other_codes(team.id)])} ".lower())
        for team, keywords in _keywords()
    ]


def _matches(words: Sequence[str]) -> list[tuple[TeamListing, str]]:
    return _among(_keywords(), words) or _among(_keywords_with_codes(), words)


def _among(
    found: list[tuple[TeamListing, str]], words: Sequence[str]
) -> list[tuple[TeamListing, str]]:
    for word in words:
        start = f" {word}"
        found = [entry for entry in found if start in entry[1]]
    return found


def _near_misses(words: Sequence[str]) -> list[TeamListing]:
    """The teams that match when one word is cut short, as a misspelt one must be, or left out."""
    for letters in (4, 3, 0):
        for n in reversed(range(len(words))):
            looser = [word for word in (*words[:n], words[n][:letters], *words[n + 1 :]) if word]
            if looser and (found := _matches(looser)):
                return [team for team, _ in found]
    return []


def _offered(teams: Sequence[TeamListing]) -> str:
    names = [f"{team.id} ({team.name}, {team.league})" for team in teams[:_CANDIDATES_SHOWN]]
    if len(teams) > len(names):
        names.append(f"one of {len(teams) - len(names)} more")
    return listed(names, "or")
