"""Each man's real share of his team's play, for one game."""

from hotstove.baseball.lineups import DH, P
from hotstove.baseball.team import Spot
from hotstove.baseball.terms import FIELD, Position
from hotstove.history.batting_order import batting_order
from hotstove.history.depth_chart import roster_size, starts_in_the_field
from hotstove.league.card_sets import CardSet
from hotstove.manager.bullpen import RELIEFS_IN_A_START
from hotstove.tabletop.cards import Role

ALL_YEAR = (0.0, 1.0)
_FEWEST_ON_THE_BENCH = 4
_A_REAL_JOB = 0.02  # The share of a team's outs that puts a fielder on its staff.


class Shares:
    """It never changes, so every replay of a season can use the same one."""

    def __init__(self, source: CardSet) -> None:
        self.source = source
        team, real = source.season, source.profiles
        games = max(team.games_on_record, 1)
        self.turns = {man: x.batting.plate_appearances / games for man, x in real.items()}
        lines = {man: x.pitching for man, x in real.items() if x.pitching}
        self.outs = {man: line.outs / games for man, line in lines.items()}
        self.reliefs = {man: (line.games - line.starts) / games for man, line in lines.items()}

        self.starts: dict[Position, dict[str, float]] = {at: {} for at in (*FIELD, DH)}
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
            or sum(x.get(man, 0) for at, x in self.starts.items() if at is not P) >= 5
        ]
        if sum(self.starts[DH].values()) < games / 2:
            self.starts[DH] = {man: self.turns[man] + 0.01 for man in self.hitters}
        for at, men in self.starts.items():
            total = sum(men.values())
            self.starts[at] = {man: starts / total for man, starts in men.items()}

        busy = _A_REAL_JOB * sum(self.outs.values())
        self.staff = [man for man in lines if man not in fielders or self.outs[man] >= busy]
        rotation, bullpen = source.staff
        self.pen_size = max(len(bullpen), 3)
        spare = roster_size(team.listing.year) - 8 - len(rotation) - len(bullpen)
        self.bench_size = max(spare, _FEWEST_ON_THE_BENCH)
        self._usual = source.usual_lineup(source.league_rules).order
        self._slots = {spot.player: float(n) for n, spot in enumerate(self._usual)}

    def slot(self, man: str) -> float:
        """Where he bats: a regular in his usual place, and another where he fits among them."""
        if man not in self._slots:
            self._slots[man] = 99
            if man in self.hitters:
                order = batting_order(self.source.season, [*self._usual[:-1], Spot(man, DH)])
                self._slots[man] = [spot.player for spot in order].index(man) - 0.5
        return self._slots[man]

    def outing(self, man: str) -> tuple[float, float]:
        """The outs that he got in a start, and in a relief."""
        line = self.source.profiles[man].pitching
        assert line
        start = line.outs / max(line.starts + (line.games - line.starts) / RELIEFS_IN_A_START, 0.1)
        return start, start / RELIEFS_IN_A_START

    def relief_role(self, man: str) -> Role:
        return Role.CLOSER if self.source.profiles[man].role is Role.CLOSER else Role.RELIEVER
