"""Who is with each club on each day, after the real trades and the user's own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import cache

from hotstove.errors import BadInput
from hotstove.game.equipment import Equipment
from hotstove.league.plan import SeasonPlan, Trade
from hotstove.league.rosters import ALWAYS, ClubRoster, Spell, is_within
from hotstove.league.usage.clubhouse import Clubhouse
from hotstove.league.usage.shares import Shares
from hotstove.league.usage.workload import daily_workloads
from hotstove.tabletop.play.kit import Kit

_FEWEST_MEN = 10


class Clubs:
    """A season's rosters, day by day, and each club's clubhouse on opening day.

    It never changes, so every replay of a season can use the same one.
    """

    def __init__(self, plan: SeasonPlan, roster: Callable[[str], ClubRoster]) -> None:
        self._plan, self.roster = plan, roster
        self.shares, self.spells = cache(self._shares), cache(self._spells)
        self._workloads = cache(self._plan_workloads)
        self._own_shares = cache(lambda team: Shares(roster(team).card_set))
        self._days: dict[str, list[date]] = {club.id: [] for club in plan.clubs}
        for game in plan.schedule:
            for team in game.teams:
                self._days[team].append(game.date)
        # For each club, its men whose cards another club has.
        self.traded: dict[str, dict[str, str]] = {club.id: {} for club in plan.clubs}
        for man, old, new, _ in plan.trades:
            if man not in roster(new).card_set.profiles:
                self.traded[new].setdefault(man, self.home_of(old, man))

    def home_of(self, team: str, man: str) -> str:
        """The club that has his cards: this one, unless the user traded for him."""
        return self.traded[team].get(man, team)

    def kit(self, equipment: Equipment, teams: Iterable[str]) -> Kit:
        """A kit with everyone who is ever with these two clubs."""
        return equipment.kit([self.shares(team).card_set.team_cards() for team in teams])

    def _shares(self, team: str) -> Shares:
        shares = self._own_shares(team)
        for man, home in self.traded[team].items():
            shares = shares.joined_by(man, self._own_shares(home))
        return shares

    def _spells(self, team: str) -> Mapping[str, Sequence[Spell]]:
        """The days that each man is with a club, for those who are not there all year."""
        real = self.roster(team)
        spells = {**real.spells, **dict.fromkeys(self.traded[team], ())}
        for man, old, new, day in self._plan.trades:
            # His real moves after that day do not happen either.
            if team in (old, new) or (man in real.spells and self._same_year(man, old, team)):
                kept = [(x, min(y, day)) for x, y in spells.get(man, [ALWAYS]) if x < day]
                spells[man] = [*kept, (day, ALWAYS[1])] if team == new else kept
        return spells

    def _same_year(self, man: str, old: str, team: str) -> bool:
        """Whether two clubs' cards with his name are of one man in one year."""
        home, theirs = self.home_of(old, man), self.home_of(team, man)
        real = all(man in self.roster(x).spells for x in (home, theirs))
        return home == theirs or (real and home[:4] == theirs[:4])

    def has_lent(self, man: str, old: str, team: str) -> bool:
        """Whether he has played for the `old` club as well."""
        return man in self.spells(old) and self._same_year(man, old, team)

    def present(self, team: str, day: date) -> list[str]:
        spells = self.spells(team)
        men = (*self.roster(team).card_set.profiles, *self.traded[team])
        return [man for man in men if man not in spells or is_within(day, spells[man])]

    def _plan_workloads(self, team: str) -> dict[str, list[float]]:
        days, real = self._days[team], self.roster(team).spells
        fitted = daily_workloads(self._own_shares(team), real, days)
        moved = {trade.player for trade in self._plan.trades}
        for man, spells in self.spells(team).items():
            if man in moved:
                home = self.home_of(team, man)
                his, days_there = self.roster(home).spells.get(man, [ALWAYS]), self._days[home]
                usual = len(days_there) / max(sum(is_within(x, his) for x in days_there), 1)
                planned = fitted.get(man, [0.0] * len(days))
                pairs = zip(days, planned, strict=True)
                fitted[man] = [(x or usual) if is_within(day, spells) else 0.0 for day, x in pairs]
        # One more, for the play-offs, with those who end the year here.
        last = self.present(team, date(8999, 1, 1))
        return {man: [*his, float(man in last)] for man, his in fitted.items()}

    def clubhouse(self, team: str) -> Clubhouse:
        """A club's clubhouse on opening day."""
        return Clubhouse(self.shares(team), len(self._days[team]), self._workloads(team))

    def check(self, trade: Trade) -> None:
        """Raises BadInput unless a trade can follow those already made."""
        man, old, new, day = trade
        if old == new or man not in self.present(old, day):
            raise BadInput(f"He must be with the {self._plan.club(old).name}, and go elsewhere.")
        name = self.shares(old).card_set.season.players[man].player.name
        if man in self.shares(new).turns and not self._same_year(man, old, new):
            raise BadInput(f"The {self._plan.club(new).name} already have a {name}.")
        for later in {day, *(x for x in self._days[old] if x > day)}:
            left = [x for x in self.present(old, later) if x != man]
            if len(left) < _FEWEST_MEN or not any(x in self.shares(old).outs for x in left):
                club = self._plan.club(old).name
                raise BadInput(f"Without {name}, the {club} could not field a team.")
