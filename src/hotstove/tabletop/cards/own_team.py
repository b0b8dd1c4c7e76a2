"""A user's own team: anything from a list of names to full cards for every game."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from hotstove.baseball.field import Position
from hotstove.baseball.team import LeagueRules, Player, Spot
from hotstove.history.stats import PlayerSeason
from hotstove.tabletop.cards.player_cards import PlayerCards, Role
from hotstove.tabletop.cards.ratings import Ratings

MOST_PLAYERS = 100
LONGEST_NAME = 80
ID_PREFIX = "my-"


class OwnPlayer(NamedTuple):
    """A man on a user's team. Cards that he lacks are made from his season, or are average."""

    player: Player
    role: Role = Role.FIELDER
    positions: tuple[Position, ...] = ()  # His usual one first. Empty if we were not told.
    cards: Mapping[str, PlayerCards] = {}  # By the name of the game.
    season: PlayerSeason | None = None
    drafts: Mapping[str, Mapping[str, str]] = {}  # Half-typed cards, by game and kind of card.


class OwnTeam(NamedTuple):
    """A team that a user has typed or imported."""

    name: str
    players: tuple[OwnPlayer, ...] = ()
    rules: LeagueRules = LeagueRules()
    year: int | None = None  # The built-in season, and the league in it, that
    league: str = ""  # statistics are measured against.
    ratings: Mapping[str, Ratings] = {}  # The team's own, by the name of the game.
    order: tuple[Spot, ...] = ()  # The owner's usual batting order, or as much as he gave.
    id: str = ""  # Given when it is first saved, and kept through a change of name.

    @property
    def nickname(self) -> str:
        """Padres, for the 1984 San Diego Padres (mine)."""
        words = re.sub(r"\(.*?\)", " ", self.name).split()
        words = [word for word in words if not word.strip("'\u2019").isdecimal()]
        if not words or len(words[-1]) < 3 or words[-1].casefold() in ("team", "club", "nine"):
            return self.name
        return " ".join(words[-2:] if words[-1].casefold() in ("sox", "jays") else words[-1:])

    def man(self, player: str) -> OwnPlayer | None:
        return next((man for man in self.players if man.player.id == player), None)

    def with_man(self, man: OwnPlayer) -> "OwnTeam":
        """With him in place of the man who has his id, or else at the end."""
        men = {x.player.id: x for x in (*self.players, man)}
        return self._replace(players=tuple(men.values()))

    def with_rating(self, game: str, name: str, value: str) -> "OwnTeam":
        """An empty value takes the rating back."""
        ratings = {k: v for k, v in {**self.ratings.get(game, {}), name: value}.items() if v}
        return self._replace(ratings={**self.ratings, game: ratings})

    def without(self, players: Container[str]) -> "OwnTeam":
        return self._replace(
            players=tuple(man for man in self.players if man.player.id not in players),
            order=tuple(spot for spot in self.order if spot.player not in players),
        )


def is_own(team_id: str) -> bool:
    return team_id.startswith(ID_PREFIX)


def new_id(name: str, taken: Iterable[str], fallback: str = "player") -> str:
    """`tony-gwynn`, or `tony-gwynn-2`: safe in a file name and on a command line."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z0-9]+", plain.replace("'", "")))[:40].strip("-") or fallback
    used = set(taken)
    ids = (f"{stem}-{n}" if n > 1 else stem for n in range(1, len(used) + 2))
    return next(candidate for candidate in ids if candidate not in used)
