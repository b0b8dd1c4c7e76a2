"""Writes a record as the lines of an event file."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hotstove import __version__
from hotstove.baseball.field import Base, Position, Side
from hotstove.baseball.play import BATTER_STAYS, Play
from hotstove.baseball.record import (
    YES,
    ChargedRunner,
    Entry,
    OutOfTurn,
    PlacedRunner,
    PlayerExit,
    Record,
    Substitution,
    Topic,
)
from hotstove.baseball.scoring.scorer import score
from hotstove.baseball.state import GameState, walk_record
from hotstove.files.io.plain_text import one_line
from hotstove.files.retrosheet.game_reader import DECISION_KEYS
from hotstove.notation.event_writer import write_play

UNFINISHED = 'com,"The game is not finished."'


class ExportIds(NamedTuple):
    """What a game, its clubs and its players are called in the files. Pairs are by Side."""

    id: str
    date: str  # 1980-10-21
    clubs: tuple[str, str]
    players: tuple[Mapping[str, str], Mapping[str, str]]


def as_field(text: str) -> str:
    """A name that fits in a field. Retrosheet has no way to escape a quote or a comma."""
    return " ".join(one_line(text).replace('"', "'").replace(",", " ").split())


def write_game(record: Record, names: ExportIds) -> list[str]:
    """The lines of a game, with our scorer's calls or whatever has overruled them."""
    return list(_GameWriter(record, names).lines())


class _GameWriter:
    def __init__(self, record: Record, names: ExportIds) -> None:
        self.record, self.names, self.ids = record, names, names.players
        self.box = score(record)
        self.calls = {(x.topic, x.play, x.runner): x for x in self.box.judgments}
        self.plays = 0
        self.reliever_bats = [False, False]
        self.placed: list[Base] = []  # Written after any changes, with whoever is then on the base.
        # Readers hand runners from one pitcher to another in their own ways, once a man is out on
        # the bases. If the half-inning has also had a new pitcher, we say who answers for a run.
        self.new_pitcher = self.runners_mixed = False

    def lines(self) -> Iterator[str]:
        yield from self._top()
        steps = list(walk_record(self.record))
        for number, (before, entry, after) in enumerate(steps):
            if isinstance(entry, Play):
                yield from self._play(before, entry, after)
            elif isinstance(entry, Substitution):
                count = _count(before, after, self.record.entries[number:])
                self.new_pitcher |= before.half_begun and after.pitcher != before.pitcher
                for player, slot, position in entry.changes:
                    yield self._play_line(before, "NP", count)
                    yield self._man("sub", entry.side, player, slot, position)
                yield from self._two_way_starter(before, entry, after, count)
            else:
                yield from self._other(before, entry)
        state = self.box.state
        if not self.plays:
            yield self._play_line(state, "NP")
        if not state.over:
            yield from self._placed_runners(state)
            yield UNFINISHED
            return
        for side, box in zip(Side, self.box.sides, strict=True):
            for pitcher in box.pitchers:
                yield f"data,er,{self.ids[side][pitcher]},{box.lines[pitcher].stats['P_ER']}"

    def _top(self) -> Iterator[str]:
        setup, names = self.record.setup, self.names
        info = {
            "visteam": names.clubs[0],
            "hometeam": names.clubs[1],
            "date": names.date.replace("-", "/"),
            "number": names.id[-1],
            "usedh": str(setup.rules.designated_hitter).lower(),
            "innings": str(setup.rules.innings),
            **({"tiebreaker": "2"} if setup.rules.automatic_runner else {}),
            **({"htbf": "true"} if setup.bats_last is Side.AWAY else {}),
            **({} if setup.real_game else {"tabletop": "true"}),
            "pitches": "none",
            "inputprogvers": f'"Hot Stove {__version__}"',
        }
        for key, topic in DECISION_KEYS.items():
            call = self.calls.get((topic, 0, Base.PLATE))
            info[key] = self.ids[call.side].get(call.verdict, "") if call else ""
        yield from (f"id,{names.id}", "version,2")
        yield from (f"info,{key},{value}" for key, value in info.items())
        for side, lineup in zip(Side, setup.lineups, strict=True):
            for slot, (player, position) in enumerate(lineup.order, 1):
                yield self._man("start", side, player, slot, position)
            if (lineup.pitcher, Position.PITCHER) not in lineup.order:
                yield self._man("start", side, lineup.pitcher, 0, Position.PITCHER)

    def _man(self, kind: str, side: Side, player: str, slot: int, position: Position) -> str:
        name = as_field(self.record.setup.teams[side].players[player].name)
        return f'{kind},{self.ids[side][player]},"{name}",{side:d},{slot},{position:d}'

    def _play_line(self, state: GameState, event: str, count: str = "??") -> str:
        side = state.batting
        return f"play,{state.inning},{side:d},{self.ids[side][state.batter]},{count},,{event}"

    def _two_way_starter(
        self, before: GameState, entry: Substitution, after: GameState, count: str
    ) -> Iterator[str]:
        """Extra `sub` lines for a starter who is also the DH, of whom Chadwick has two entries.

        Once a reliever moves into the order it looks at the pitcher's entry again, and loses the
        man in the field unless that entry too is given his position.
        """
        side = entry.side
        start, old, new = self.record.setup.lineups[side], *(x.clubs[side] for x in (before, after))
        if not (start.has_dh and start.slot_of(start.pitcher)):
            return
        pitcher = old.lineup.pitcher
        joins = old.lineup.slot_of(pitcher) is None and new.lineup.slot_of(pitcher) is not None
        self.reliever_bats[side] |= joins and pitcher != start.pitcher
        for position, player in new.fielders.items():
            moved = joins or old.fielders.get(position) != player
            if self.reliever_bats[side] and player == start.pitcher and moved:
                yield self._play_line(after, "NP", count)
                yield self._man("sub", side, player, 0, position)

    def _other(self, state: GameState, entry: Entry) -> Iterator[str]:
        if isinstance(entry, PlacedRunner):
            self.placed.append(entry.base)
        elif isinstance(entry, OutOfTurn):
            yield f"ladj,{state.batting:d},{entry.slot}"
        elif isinstance(entry, ChargedRunner):
            yield from self._placed_runners(state)
            yield f"presadj,{self.ids[state.fielding][entry.pitcher]},{entry.base:d}"
        elif isinstance(entry, PlayerExit):
            name = as_field(state.name(entry.side, entry.player))
            yield f'com,"{name} is {"ejected" if entry.ejected else "hurt"}."'

    def _placed_runners(self, state: GameState) -> Iterator[str]:
        while self.placed:
            base = self.placed.pop(0)
            yield f"radj,{self.ids[state.batting][state.man_on(base)]},{base:d}"

    def _play(self, state: GameState, play: Play, after: GameState) -> Iterator[str]:
        self.plays += 1
        yield from self._placed_runners(state)
        self.runners_mixed |= any(move.out and move.runner for move in play.moves)
        runs = {}
        for runner in play.scorers(state.outs):
            run, rbi = (self.calls[topic, self.plays, runner] for topic in (Topic.RUN, Topic.RBI))
            runs[runner] = (run.verdict, rbi.verdict == YES)
            if runner and self.new_pitcher and self.runners_mixed:
                yield f"presadj,{self.ids[run.side][run.player]},{runner:d}"
        yield self._play_line(state, write_play(play, state.occupied, runs))
        if after.batting is not state.batting:
            self.new_pitcher = self.runners_mixed = False


def _count(before: GameState, after: GameState, to_come: tuple[Entry, ...]) -> str:
    """The ball-strike count. We keep none, so one is made up if the man who leaves is charged."""
    result = next((x for x in to_come if isinstance(x, Play) and x.event not in BATTER_STAYS), None)
    if result and result.charged_batter == before.batter != after.batter:
        return "02"
    if result and result.charged_pitcher == before.pitcher != after.pitcher:
        return "20"
    return "??"
