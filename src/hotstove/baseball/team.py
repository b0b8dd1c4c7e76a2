"""Players, teams, lineups, and the league rules that a game is played under."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hotstove.baseball.terms import Position

_DH = Position.DESIGNATED_HITTER


class Player(NamedTuple):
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

    @cached_property
    def short_names(self) -> Mapping[str, str]:
        """Each player's last name, with as much more as tells team-mates apart."""
        players = self.players.values()
        lasts = Counter(p.last for p in players)
        initials = Counter((p.first[:1], p.last) for p in players)

        def short(player: Player) -> str:
            if lasts[player.last] == 1:
                return player.last
            if player.first and initials[player.first[:1], player.last] == 1:
                return f"{player.first[0]}. {player.last}"
            namesakes = [p.id for p in players if p.name == player.name]
            if len(namesakes) == 1:
                return player.name
            return f"{player.name} ({namesakes.index(player.id) + 1})"

        return {p.id: short(p) for p in players}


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
        return _DH in [position for _, position in self.order]

    @property
    def players(self) -> frozenset[str]:
        return frozenset([self.pitcher, *[spot.player for spot in self.order]])

    def slot_of(self, player: str) -> int | None:
        """His place in the order, from 1, or None if he does not bat."""
        men = [man for man, _ in self.order]
        return men.index(player) + 1 if player in men else None

    def fielders(self) -> dict[Position, str]:
        """Who stands where. A position is missing while a pinch hitter or runner holds its spot."""
        placed = {spot.position: spot.player for spot in self.order if spot.position <= 9}
        if self.has_dh:
            placed[Position.PITCHER] = self.pitcher
        return placed


class LeagueRules(NamedTuple):
    designated_hitter: bool = False
    automatic_runner: bool = False
    three_batter_minimum: bool = False
    pitcher_as_dh: bool = False  # Rule 5.11(b): the starter may also be listed as the DH.
    innings: int = 9
