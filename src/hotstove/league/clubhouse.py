"""One team through a season: who is fit, and who is owed playing time.

Each man earns his real share of play with every game, and whoever is owed the most plays next.
All of it follows from the games entered so far, so it can always be worked out again.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import exp
from typing import NamedTuple

from hotstove.baseball.lineups import DH, P
from hotstove.baseball.scoring.box import TeamBox
from hotstove.baseball.team import LeagueRules, Lineup, Spot
from hotstove.baseball.terms import Position
from hotstove.league.card_sets import CardSet
from hotstove.league.exhibition import Entrant
from hotstove.league.shares import ALL_YEAR, Shares
from hotstove.manager.historical import Historical
from hotstove.tabletop.cards import Role

# The hardest to fill come first.
_POSITIONS = tuple(map(Position, (2, 6, 4, 5, 8, 7, 9, 3)))
_TURNS_IN_A_GAME = 4.2
_FEWEST_IN_THE_PEN = 3


class Stint(NamedTuple):
    """One man's part in one game."""

    player: str
    started_at: Position | None
    turns: int
    outs: int | None  # None if he did not pitch.

    @classmethod
    def all_of(cls, box: TeamBox) -> list["Stint"]:
        return [
            cls(
                man,
                (P if box.pitchers[:1] == [man] else line.positions[0]) if line.started else None,
                line.stats.get("PA", 0),
                line.stats.get("P_OUTS", 0) if man in box.pitchers else None,
            )
            for man, line in box.lines.items()
        ]


class Clubhouse:
    """`spells` are the parts of the season, from 0 to 1, that traded men spend with this team."""

    def __init__(self, shares: Shares, games: int, spells: Mapping[str, tuple[float, float]]):
        self.shares, self._games, self._spells = shares, max(games, 1), spells
        self.played = 0
        self.back_for: dict[str, int] = {}  # The game, from 0, in which a man may play again.
        self._turns: Counter[str] = Counter()
        self._outs: Counter[str] = Counter()
        self._reliefs: Counter[str] = Counter()
        self._starts: Counter[tuple[str, Position]] = Counter()
        self._today: dict[str, float] = {}
        self._open_the_day()

    @property
    def source(self) -> CardSet:
        return self.shares.source

    def enter(self, stints: Iterable[Stint], to_miss: Mapping[str, int]) -> None:
        """Counts a game. `to_miss` are the games of rest or injury that it has cost."""
        for man, started_at, turns, outs in stints:
            self._turns[man] += turns
            if started_at:
                self._starts[man, started_at] += 1
            if outs is not None:
                self._outs[man] += outs
                self._reliefs[man] += started_at is not P
        self.played += 1
        for man, games in to_miss.items():
            self.back_for[man] = max(self.back_for.get(man, 0), self.played + games)
        self._open_the_day()

    def games_out(self, man: str) -> int:
        return max(self.back_for.get(man, 0) - self.played, 0)

    def _open_the_day(self) -> None:
        """For each man who is with the team, how many games' share he has earned by tonight."""
        done, games = self.played + 1, self._games
        self._today = dict.fromkeys(self.shares.turns, float(done))
        for man, (start, end) in self._spells.items():
            here = start * games <= self.played < end * games or (end >= 1 and done > games)
            if (start, end) == ALL_YEAR or man not in self._today:
                continue
            if here:
                self._today[man] = (done - start * games) / (end - start)
            else:
                del self._today[man]

    def _fit(self, men: Iterable[str]) -> list[str]:
        today, back_for, played = self._today, self.back_for, self.played
        return [man for man in men if man in today and back_for.get(man, 0) <= played]

    def _owed_turns(self, man: str) -> float:
        """In games."""
        earned = self.shares.turns[man] * self._today.get(man, 0)
        return (earned - self._turns.get(man, 0)) / _TURNS_IN_A_GAME

    def starter(self) -> str:
        """The rested man who is owed the most starts. With none, the one nearest to rested."""
        shares = self.shares.starts[P]
        if rested := self._fit(shares):
            return max(
                rested, key=lambda x: shares[x] * self._today[x] - self._starts.get((x, P), 0)
            )
        men = [man for man in self.shares.outs if man in self._today] or list(self.shares.turns)
        return min(men, key=lambda man: (self.games_out(man), -self._owed_outs(man)))

    def _owed_outs(self, man: str) -> float:
        return self.shares.outs.get(man, 0) * self._today.get(man, 0) - self._outs.get(man, 0)

    def lineup(self, league: LeagueRules, starter: str | None = None) -> Lineup:
        shares, today, starts = self.shares, self._today, self._starts
        starter = starter or self.starter()
        owed = {man: self._owed_turns(man) for man in self._fit(shares.hitters)}
        his_turns = owed.pop(starter, None)
        spots: list[Spot] = []
        for at in (*_POSITIONS, DH) if league.designated_hitter else _POSITIONS:
            if at is DH and his_turns is not None and league.pitcher_as_dh:
                owed[starter] = his_turns
            claims = {
                man: 2 * owed[man] + share * today[man] - starts.get((man, at), 0)
                for man, share in shares.starts[at].items()
                if man in owed
            }
            man = max(claims or owed, key=(claims or owed).__getitem__, default=None)
            man = man or self._anyone({starter, *(spot.player for spot in spots)})
            owed.pop(man, None)
            spots.append(Spot(man, at))
        spots += [Spot(starter, P)] * (not league.designated_hitter)
        return Lineup(tuple(sorted(spots, key=lambda spot: shares.slot(spot.player))), starter)

    def _anyone(self, taken: set[str]) -> str:
        """A club that has run out of fielders uses a pitcher, a hurt man, or one who has left."""
        men = (man for man in self.shares.turns if man not in taken)
        return min(men, key=lambda man: (man not in self._today, self.games_out(man)))

    def entrant(self, league: LeagueRules, lineup: Lineup | None = None) -> Entrant:
        """Today's side, for the computer to manage. Only fit men are on its bench."""
        shares, lineup = self.shares, lineup or self.lineup(league)
        playing = lineup.players
        spare = [man for man in self._fit(shares.hitters) if man not in playing]
        bench = sorted(spare, key=self._owed_turns, reverse=True)[: shares.bench_size]
        bench += [man for man in spare if man in shares.starts[Position.CATCHER]][:1]

        arms = [man for man in self._fit(shares.staff) if man not in playing]
        due = {x: shares.reliefs[x] * self._today[x] - self._reliefs.get(x, 0) for x in arms}
        arms.sort(key=lambda man: -due[man] if shares.reliefs[man] else 1e9)
        wanted = sum(due[man] > 0 for man in arms)
        pen = arms[: min(max(wanted, _FEWEST_IN_THE_PEN), shares.pen_size)]
        last_resort = [man for man in arms if man not in pen][:2]

        profiles = dict(self.source.profiles)
        for man in (*pen, *last_resort):
            role = shares.relief_role(man) if man in pen else Role.STARTER
            if profiles[man].role is not role:
                profiles[man] = profiles[man]._replace(role=role)
        reserves = tuple(dict.fromkeys((*bench, *pen, *last_resort)))
        return Entrant(self.source._replace(profiles=profiles), lineup, reserves, computer=True)

    def manager(self, entrant: Entrant) -> Historical:
        """One who favours the men who are owed work, and lets a pitcher make up his innings."""
        wanted, leash = {}, {}
        for man in (entrant.lineup.pitcher, *entrant.reserves):
            if man in self.shares.outs:
                start, relief = self.shares.outing(man)
                reliefs = self._reliefs.get(man, 0)
                short = start * self._starts.get((man, P), 0) + relief * reliefs
                leash[man] = max(-6, min(0.25 * (short - self._outs.get(man, 0)), 9))
                owed = self.shares.reliefs[man] * self._today.get(man, 0) - reliefs
            else:
                owed = self._owed_turns(man)
            wanted[man] = exp(max(-4, min(owed, 4)))
        return Historical(wanted, leash)
