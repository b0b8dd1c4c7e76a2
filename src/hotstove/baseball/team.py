"""Players and their names, teams, lineups, and the league rules that a game is played under."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from hotstove.baseball.field import DH, P, Position

_player, _position = itemgetter(0), itemgetter(1)
NAME_SUFFIX = re.compile(r"(?i)(jr|sr|ii|iii|iv)\.?")
_PARTICLES = {"de", "del", "della", "di", "la", "le", "van", "von", "vander", "st", "st.", "mc"}


class Player(NamedTuple):
    """A player's id, name and hands. What he can do is on his card."""

    id: str
    first: str
    last: str
    bats: str = "R"  # L, R or S
    throws: str = "R"  # L or R

    @property
    def name(self) -> str:
        return f"{self.first} {self.last}".strip()


@dataclass(frozen=True)
class Team:
    """A club, with the players who are dressed for the game."""

    id: str  # 1980-PHI
    name: str  # 1980 Philadelphia Phillies
    nickname: str  # Phillies
    players: Mapping[str, Player]
    year: int = field(default=0, compare=False)  # 0 if it is not known, as in a game from paper.

    @cached_property
    def short_names(self) -> Mapping[str, str]:
        """Each player's last name, with as much more as tells team-mates apart."""
        players = self.players.values()
        lasts = Counter([p.last for p in players])

        def longer(player: Player) -> str:
            initials = [p.first[:1] for p in players if p.last == player.last]
            if player.first and initials.count(player.first[0]) == 1:
                return f"{player.first[0]}. {player.last}"
            namesakes = [p.id for p in players if p.name == player.name]
            if len(namesakes) == 1:
                return player.name
            return f"{player.name} ({namesakes.index(player.id) + 1})"

        return {p.id: p.last if lasts[p.last] == 1 else longer(p) for p in players}


class Spot(NamedTuple):
    """A place in the batting order."""

    player: str
    position: Position


class Lineup(NamedTuple):
    """Nine batters and the pitcher, who is one of them unless there is a designated hitter."""

    order: tuple[Spot, ...]
    pitcher: str

    @property
    def has_dh(self) -> bool:
        return DH in map(_position, self.order)

    @property
    def players(self) -> frozenset[str]:
        return frozenset([self.pitcher, *map(_player, self.order)])

    def slot_of(self, player: str) -> int | None:
        """His place in the order, from 1, or None if he does not bat."""
        men = [*map(_player, self.order)]
        return men.index(player) + 1 if player in men else None

    def fielders(self) -> dict[Position, str]:
        """Who stands where. A position is missing while a pinch hitter or runner holds its spot."""
        placed = {position: player for player, position in self.order if position <= DH}
        if placed.pop(DH, None) is not None:
            placed[P] = self.pitcher
        return placed


class LeagueRules(NamedTuple):
    """The rules that differ between leagues and years."""

    designated_hitter: bool = False
    automatic_runner: bool = False
    three_batter_minimum: bool = False
    pitcher_as_dh: bool = False  # Rule 5.11(b): the starter may also be listed as the DH.
    innings: int = 9


def split_name(name: str) -> tuple[str, str]:
    """The first and last names of `Andy Van Slyke` or `Griffey Jr., Ken`."""
    parts = [part.split() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if len(part) == 1 and NAME_SUFFIX.fullmatch(part[0])]
    parts = [part for part in parts if part not in suffixes] or [[]]
    words = parts[0] + [suffix for (suffix,) in suffixes]
    if len(parts) > 1:
        return " ".join(parts[1]), " ".join(words)
    cut = max(len(words) - 1, 0)
    if cut and NAME_SUFFIX.fullmatch(words[-1]):
        cut -= 1
    while cut > 0 and words[cut - 1].lower() in _PARTICLES and (cut > 1 or len(words) > 2):
        cut -= 1
        if cut == 1:
            break
    return " ".join(words[:cut]), " ".join(words[cut:])


def plain_name(name: str) -> str:
    """A name without case, accents, spaces or marks, so that `oneil` finds O'Neil."""
    return "".join(x for x in unicodedata.normalize("NFKD", name.casefold()) if x.isalnum())
