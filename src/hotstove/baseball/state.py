"""The state of a game, and how each entry of the record changes it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from hotstove.baseball.play import BATTER_STAYS, Event, Move, Play
from hotstove.baseball.record import (
    Called,
    Entry,
    Exit,
    OutOfTurn,
    Overruling,
    PlacedRunner,
    Record,
    Responsibility,
    Setup,
    Substitution,
)
from hotstove.baseball.team import Lineup, Spot
from hotstove.baseball.terms import BAGS, FIELD, Base, Position, Side, ordinal
from hotstove.errors import BadInput

Runners = tuple[str | None, str | None, str | None]
EMPTY: Runners = (None, None, None)
_new = tuple.__new__  # Twice as fast as a NamedTuple's own constructor, given every field.
BASES = ("---", "1--", "-2-", "12-", "--3", "1-3", "-23", "123")
_FIELDING = (Side.HOME, Side.AWAY)
_OCCUPIED = [tuple(bag for bag in BAGS[::-1] if bags >> (bag - 1) & 1) for bags in range(8)]


class ImpossibleEntry(BadInput):
    """An entry that cannot follow the ones before it."""


class Club(NamedTuple):
    """One side's part of the state."""

    lineup: Lineup
    fielders: Mapping[Position, str]
    used: frozenset[str]  # Everyone who has been in the game.
    pitchers: tuple[str, ...]  # In the order that they pitched.
    runs: int = 0
    turns: int = 0  # Turns at bat completed.
    faced: int = 0  # Batters faced by the man now pitching,
    allowed: int = 0  # and runs scored since he came in.
    ended_inning: bool = False  # He got the last out, and has not gone back to work.


class Stage(NamedTuple):
    """All that the moves of a play depend on. A season has only a few dozen."""

    occupied: tuple[Base, ...]
    outs: int
    runs_to_win: int | None


class GameState(NamedTuple):
    setup: Setup
    clubs: tuple[Club, Club]
    inning: int = 1
    batting: Side = Side.AWAY
    outs: int = 0
    runners: Runners = EMPTY
    half_begun: bool = False
    over: bool = False
    leaving: Exit | None = None

    @classmethod
    def opening(cls, setup: Setup) -> "GameState":
        away, home = (Club(x, x.fielders(), x.players, (x.pitcher,)) for x in setup.lineups)
        return cls(setup, (away, home), batting=setup.bats_last.other)

    @property
    def fielding(self) -> Side:
        return _FIELDING[self.batting]

    @property
    def offense(self) -> Club:
        return self.clubs[self.batting]

    @property
    def defense(self) -> Club:
        return self.clubs[1 - self.batting]

    @property
    def batter(self) -> str:
        club = self.clubs[self.batting]
        return club.lineup.order[club.turns % 9].player

    @property
    def pitcher(self) -> str:
        return self.clubs[1 - self.batting].lineup.pitcher

    @property
    def occupied(self) -> tuple[Base, ...]:
        """The bases with a runner, lead runner first."""
        first, second, third = self.runners
        return _OCCUPIED[(first is not None) + 2 * (second is not None) + 4 * (third is not None)]

    @property
    def stage(self) -> Stage:
        return _new(Stage, (self.occupied, self.outs, self.runs_to_win))

    @property
    def forced(self) -> tuple[Base, ...]:
        """The runners who must go if the batter does, lead man first."""
        first, second, third = self.runners
        return _OCCUPIED[0 if not first else 1 if not second else 3 if not third else 7]

    @property
    def bases(self) -> str:
        """The base state as charts write it: `---`, `1-3`."""
        first, second, third = self.runners
        return BASES[(first is not None) + 2 * (second is not None) + 4 * (third is not None)]

    @property
    def bottom(self) -> bool:
        return self.batting is self.setup.bats_last

    @property
    def winner(self) -> Side | None:
        """None until the game is over, and for a tie."""
        lead = self.lead(Side.HOME)
        return None if not (self.over and lead) else Side.HOME if lead > 0 else Side.AWAY

    @property
    def half(self) -> str:
        return f"{'Bottom' if self.bottom else 'Top'} of the {ordinal(self.inning)}"

    @property
    def status(self) -> str:
        if not self.over:
            return self.half
        final = "Final" if self.winner is not None else "Tie"
        length = f", {self.inning} inning{'s' * (self.inning > 1)}"
        return final + length * (self.inning != self.setup.rules.innings)

    @property
    def runs_to_win(self) -> int | None:
        """How many runs would end the game now, if any number would."""
        if self.inning >= self.setup.rules.innings and self.bottom:
            return 1 - self.lead(self.batting)
        return None

    @property
    def defense_is_set(self) -> bool:
        return len(self.clubs[1 - self.batting].fielders) == len(FIELD)

    def lead(self, side: Side) -> int:
        return self.clubs[side].runs - self.clubs[1 - side].runs

    def man_on(self, base: Base) -> str:
        """The runner on a base, or the batter."""
        player = self.runners[base - 1] if base else self.batter
        if player is None:
            raise ImpossibleEntry(f"nobody is on {base.word}")
        return player

    def name(self, side: Side, player: str) -> str:
        return self.setup.teams[side].short_names[player]

    def runner_name(self, base: Base) -> str:
        return self.setup.teams[self.batting].short_names[self.man_on(base)]

    def fielder_name(self, position: Position) -> str:
        side = 1 - self.batting
        return self.setup.teams[side].short_names[self.clubs[side].fielders[position]]

    def bench(self, side: Side) -> list[str]:
        """Everyone who may still come into the game, pitchers too."""
        out = self.clubs[side].used | self.resting(side)
        return [player for player in self.setup.teams[side].players if player not in out]

    def resting(self, side: Side) -> frozenset[str]:
        """Those who are with the team, but must sit this game out."""
        series = self.setup.series
        return frozenset(player for player, _ in series.resting[side]) if series else frozenset()

    def runner_to_place(self) -> PlacedRunner | None:
        """Rule 7.01(b): the man before the leadoff batter, or the one before that if he pitches."""
        rules = self.setup.rules
        if not rules.automatic_runner or self.inning <= rules.innings:
            return None
        if self.half_begun or self.over:
            return None
        club = self.offense
        spot = club.lineup.order[(club.turns - 1) % 9]
        if spot.position is Position.PITCHER:
            spot = club.lineup.order[(club.turns - 2) % 9]
        return PlacedRunner(spot.player)

    def after(self, entry: Entry) -> "GameState":
        """The state once `entry` has happened. Raises ImpossibleEntry if it cannot."""
        if isinstance(entry, Play) and not self.over:
            return _after_play(self, entry)
        if isinstance(entry, Overruling):
            return self
        if self.over:
            raise ImpossibleEntry("the game is already over")
        if isinstance(entry, Substitution):
            return _after_substitution(self, entry)
        if isinstance(entry, PlacedRunner):
            return _after_placing(self, entry)
        if isinstance(entry, Exit):
            if entry.player not in self.clubs[entry.side].lineup.players:
                raise ImpossibleEntry(f"{entry.player} is not in the game")
            return self._replace(leaving=entry)
        if isinstance(entry, OutOfTurn):
            club = self.offense
            club = club._replace(turns=club.turns + (entry.slot - 1 - club.turns) % 9)
            return self._with(self.batting, club)
        if isinstance(entry, Called):
            return _after_calling(self)
        if isinstance(entry, Responsibility):
            self.man_on(entry.base)
            if entry.pitcher not in self.defense.pitchers:
                raise ImpossibleEntry(f"{entry.pitcher} has not pitched")
        return self

    def _with(self, side: Side, club: Club) -> "GameState":
        return self._replace(clubs=(self.clubs[0], club) if side else (club, self.clubs[1]))


def _after_calling(state: GameState) -> GameState:
    """A half-inning that has not begun does not count as played."""
    ended = state._replace(over=True, leaving=None)
    if state.half_begun or not any(club.turns for club in state.clubs):
        return ended
    return ended._replace(inning=state.inning - (not state.bottom), batting=state.fielding, outs=3)


def walk(record: Record) -> Iterator[tuple[GameState, Entry, GameState]]:
    """Each entry, with the states before and after it."""
    state = GameState.opening(record.setup)
    for entry in record.entries:
        before, state = state, state.after(entry)
        yield before, entry, state


def _safe(play: Play, occupied: tuple[Base, ...]) -> list[tuple[Base, Base]]:
    ends = play.ends()
    for start in ends:
        if start and start not in occupied:
            raise ImpossibleEntry(f"nobody is on {start.word}")
    if (Base.PLATE in ends) == (play.event in BATTER_STAYS):
        raise ImpossibleEntry(f"the batter's move does not fit a {play.event}")
    safe = []
    for start in (*occupied, Base.PLATE):
        end = ends.get(start, start)
        if end is not None and end < start:
            raise ImpossibleEntry(f"the runner on {start.word} runs backwards")
        if end:
            safe.append((start, end))
    return safe


@lru_cache(maxsize=50_000)
def _effect(
    event: Event, moves: tuple[Move, ...], outs_before: int, *empty: bool
) -> tuple[int, int, bool, int, int, int]:
    """The outs, the runs, whether the batter is done, and where the man now on each base began.

    None of it depends on who is playing, and a season repeats a few thousand cases.
    """
    play = Play(event, moves)
    outs = outs_before + play.outs
    if outs > 3:
        raise ImpossibleEntry("the play makes a fourth out")
    safe = _safe(play, tuple(base for base in BAGS[::-1] if not empty[base - 1]))
    began = [-1, -1, -1]
    if outs < 3:
        ahead = Base.HOME
        for start, base in safe:
            if base > ahead or base == ahead != Base.HOME:
                raise ImpossibleEntry(f"a runner catches up with the one on {ahead.word}")
            ahead = base
            if base is not Base.HOME:
                began[base - 1] = start
    runs = len(play.scorers(outs_before))
    return outs, runs, event not in BATTER_STAYS, began[0], began[1], began[2]


def _after_play(state: GameState, play: Play) -> GameState:
    """Most of the time that it takes to read a season is spent here."""
    setup, clubs, inning, batting, outs, (first, second, third), _, _, _ = state
    outs, runs, turn, to_first, to_second, to_third = _effect(
        play.event, play.moves, outs, not first, not second, not third
    )
    lineup, fielders, used, pitchers, against, turns, faced, allowed, _ = clubs[1 - batting]
    if len(fielders) < 9:
        raise ImpossibleEntry("a position in the field is empty")
    faced, allowed = faced + turn, allowed + runs
    defense = _new(
        Club, (lineup, fielders, used, pitchers, against, turns, faced, allowed, outs == 3)
    )
    lineup, fielders, used, pitchers, scored, turns, faced, allowed, ended = clubs[batting]
    men = (lineup.order[turns % 9].player, first, second, third, None)
    scored, turns = scored + runs, turns + turn
    offense = _new(Club, (lineup, fielders, used, pitchers, scored, turns, faced, allowed, ended))
    clubs = (defense, offense) if batting else (offense, defense)

    bottom, over = batting is setup.bats_last, False
    if inning >= setup.rules.innings:
        over = (bottom and scored > against) or (outs == 3 and scored < against)
    if outs == 3 and not over:
        begins = (setup, clubs, inning + bottom, _FIELDING[batting], 0, EMPTY, False, False, None)
        return _new(GameState, begins)
    on_base = (men[to_first], men[to_second], men[to_third])
    return _new(GameState, (setup, clubs, inning, batting, outs, on_base, True, over, None))


def _after_placing(state: GameState, placed: PlacedRunner) -> GameState:
    if placed.base not in BAGS or state.runners[placed.base - 1]:
        raise ImpossibleEntry(f"no runner can be placed on {placed.base.word}")
    if state.offense.lineup.slot_of(placed.player) is None:
        raise ImpossibleEntry(f"{placed.player} is not in the batting order")
    first, second, third = (
        placed.player if base is placed.base else state.runners[base - 1] for base in BAGS
    )
    return state._replace(runners=(first, second, third), half_begun=True)


def changed(lineup: Lineup, substitution: Substitution) -> Lineup:
    """The lineup after a substitution, legal or not."""
    order = list(lineup.order)
    pitcher = lineup.pitcher
    for player, slot, position in substitution.changes:
        if position is Position.PITCHER:
            pitcher = player
        if slot:
            # Rule 5.11(a)(4) and (6): whoever bats or runs for the DH becomes the DH.
            for_dh = order[slot - 1].position is Position.DESIGNATED_HITTER and position > 10
            order[slot - 1] = Spot(player, Position.DESIGNATED_HITTER if for_dh else position)
    return Lineup(tuple(order), pitcher)


def _after_substitution(state: GameState, substitution: Substitution) -> GameState:
    side = substitution.side
    for change in substitution.changes:
        if change.player not in state.setup.teams[side].players:
            raise ImpossibleEntry(f"{change.player} is not on the team")
    old = state.clubs[side]
    lineup = changed(old.lineup, substitution)
    fielders, used = lineup.fielders(), old.used | lineup.players
    if lineup.pitcher == old.lineup.pitcher:
        club = Club(lineup, fielders, used, *old[3:])
    else:
        club = Club(lineup, fielders, used, (*old.pitchers, lineup.pitcher), old.runs, old.turns)

    runners = state.runners
    if side is state.batting and runners != EMPTY:
        heirs = {a.player: b.player for a, b in zip(old.lineup.order, lineup.order, strict=True)}
        # A courtesy runner may hold two places in the order, and stays if he loses one.
        heirs |= {spot.player: spot.player for spot in lineup.order}
        first, second, third = (runner and heirs[runner] for runner in runners)
        runners = (first, second, third)

    leaving = state.leaving
    if leaving and leaving.side is side and not is_playing(lineup, leaving.player):
        leaving = None
    clubs = (state.clubs[0], club) if side else (club, state.clubs[1])
    return state._replace(clubs=clubs, runners=runners, leaving=leaving)


def is_playing(lineup: Lineup, player: str) -> bool:
    """A pitcher who has been pinch-hit for is out, though nobody has yet taken the mound."""
    return lineup.slot_of(player) is not None or (lineup.has_dh and player == lineup.pitcher)
