"""Each man's real share of his team's play, for one game."""

import copy
import dataclasses

from hotstove.baseball.field import DH, FIELD, P
from hotstove.baseball.team import Spot
from hotstove.history.batting_order import batting_order
from hotstove.history.depth_chart import roster_size, starts_in_the_field
from hotstove.history.stats import Pitching
from hotstove.manager.bullpen import RELIEFS_IN_A_START
from hotstove.tabletop.cards.player_cards import Profile, Role
from hotstove.teams.card_set import CardSet

_FEWEST_ON_THE_BENCH = 4
_LONGEST_START = 24  # In outs, on average, for a man who finished none.
_A_REAL_JOB = 0.02  # The share of a team's outs that puts a fielder on its staff.


class Shares:
    """One club's real turns, starts, reliefs and outs, as each man's share of a game.

    It never changes, so every replay of a season can use the same one.
    """

    def __init__(self, card_set: CardSet) -> None:
        self.card_set = card_set
        team, real = card_set.season, card_set.profiles
        games = max(team.games_on_record, 1)
        self.turns = {man: x.batting.plate_appearances / games for man, x in real.items()}
        lines = {man: x.pitching for man, x in real.items() if x.pitching}
        self.outs = {man: line.outs / games for man, line in lines.items()}
        self.reliefs = {man: (line.games - line.starts) / games for man, line in lines.items()}
        self.outings = {man: _outing(line) for man, line in lines.items()}
        self.in_relief = {
            man: self.in_role(man, Role.CLOSER if real[man].role is Role.CLOSER else Role.RELIEVER)
            for man in lines
        }

        self.starts: dict[int, dict[str, float]] = {at: {} for at in (*FIELD, DH)}
        for man, season in team.players.items():
            for at, starts in starts_in_the_field(season).items():
                self.starts[at][man] = starts + 0.01
        self.starts[P] = {man: line.starts for man, line in lines.items() if line.starts}
        fielders = {man for man, x in real.items() if x.role is Role.FIELDER}
        # A pitcher's few innings in the field are not worth a day's rest.
        self.hitters = [
            man
            for man in real
            if man in fielders
            or sum(x.get(man, 0) for at, x in self.starts.items() if at != P) >= 5
        ]
        if sum(self.starts[DH].values()) < games / 2:
            self.starts[DH] = {man: self.turns[man] + 0.01 for man in self.hitters}
        for job, men in self.starts.items():
            total = sum(men.values())
            self.starts[job] = {man: starts / total for man, starts in men.items()}

        busy = _A_REAL_JOB * sum(self.outs.values())
        self.staff = [man for man in lines if man not in fielders or self.outs[man] >= busy]
        rotation, bullpen = card_set.staff
        self.pen_size = max(len(bullpen), 3)
        spare = roster_size(team.listing.year) - 8 - len(rotation) - len(bullpen)
        self.bench_size = max(spare, _FEWEST_ON_THE_BENCH)
        self._usual = card_set.usual_lineup(card_set.league_rules).order
        self._slots = {spot.player: float(n) for n, spot in enumerate(self._usual)}

    def slot(self, man: str) -> float:
        """Where he bats: a regular in his usual place, and another where he fits among them."""
        if man not in self._slots:
            self._slots[man] = 99
            if man in self.hitters:
                order = batting_order(self.card_set.season, [*self._usual[:-1], Spot(man, DH)])
                self._slots[man] = [spot.player for spot in order].index(man) - 0.5
        return self._slots[man]

    def in_role(self, man: str, role: Role) -> Profile:
        real = self.card_set.profiles[man]
        return real if real.role is role else real._replace(role=role)

    def joined_by(self, man: str, old: "Shares") -> "Shares":
        """These shares with a man from another team, who brings his cards and his own share."""
        new, ours, theirs = copy.copy(self), self.card_set, old.card_set
        players = {**ours.season.players, man: theirs.season.players[man]}
        new.card_set = ours._replace(
            season=dataclasses.replace(ours.season, players=players),
            cards={**ours.cards, man: theirs.cards[man]},
            profiles={**ours.profiles, man: theirs.profiles[man]},
        )
        for name in ("turns", "outs", "reliefs", "outings", "in_relief"):
            if man in getattr(old, name):
                setattr(new, name, {**getattr(self, name), man: getattr(old, name)[man]})
        new.starts = {
            at: {**men, man: old.starts[at][man]} if man in old.starts[at] else men
            for at, men in self.starts.items()
        }
        if man in old.hitters:
            new.hitters = [*self.hitters, man]
        if man in old.staff:
            new.staff = [*self.staff, man]
        new._slots = dict(self._slots)
        return new


def _outing(line: Pitching) -> tuple[float, float]:
    """The outs that he got in a start, and in a relief."""
    reliefs = line.games - line.starts
    start = line.outs / max(line.starts + reliefs / RELIEFS_IN_A_START, 0.1)
    longest = _LONGEST_START + 3 * line.complete_games / max(line.starts, 1)
    if reliefs and start > longest:  # The rest of his work was in long reliefs.
        return longest, (line.outs - longest * line.starts) / reliefs
    return start, start / RELIEFS_IN_A_START
