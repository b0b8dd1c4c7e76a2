"""Writes a record by hand, in Retrosheet's notation."""

from hotstove.baseball.lineups import substitution_to, with_pitcher
from hotstove.baseball.narration.play_by_play import describe
from hotstove.baseball.record import RealGame, Record, Topic
from hotstove.baseball.scoring.scorer import score
from hotstove.baseball.state import GameState
from hotstove.notation.event_reader import parse_play
from tests.rules.fast_action.dugout import Dugout

_BENCH = (("PH", "PR", "BRP", "BRP2"), ("SUB", "RP", "RP2", "RP3"))


class Scorebook:
    """The visitors are B, B2 and so on, with B6 pitching. The home pitcher is P.

    With a `year` it is a real game of that year.
    """

    def __init__(self, text="", year=None, **league):
        self.setup = Dugout(bench=_BENCH, **league).session.setup
        if year:
            self.setup = self.setup._replace(real_game=RealGame("", f"{year}-07-04"))
        self.state, self.entries = GameState.opening(self.setup), []
        self.write(text)

    def add(self, entry):
        self.before, self.state = self.state, self.state.after(entry)
        self.entries.append(entry)
        if placed := self.state.runner_to_place():
            self.add(placed)
        return self

    def write(self, text):
        """Events, with spaces between them. `>RP` brings in a pitcher, and `K*6` repeats."""
        for word in text.split():
            side = self.state.fielding
            if word[0] == ">":
                lineup = with_pitcher(self.state.clubs[side].lineup, word[1:])
                self.add(substitution_to(self.state, side, lineup))
                continue
            event, _, times = word.partition("*")
            for _ in range(int(times or 1)):
                self.add(parse_play(event, self.state.bases, self.state.outs).play)
        return self

    @property
    def record(self):
        return Record(self.setup, tuple(self.entries))

    @property
    def box(self):
        box = score(self.record)
        assert box.proves()
        return box

    @property
    def text(self):
        return describe(self.before, self.entries[-1], self.state)

    def stats(self, player, names):
        line = next(side.lines[player] for side in self.box.sides if player in side.lines)
        return tuple(line.stats[name] for name in names.split())

    def calls(self, topic):
        return [judgment for judgment in self.box.judgments if judgment.topic is Topic(topic)]

    @property
    def decisions(self):
        lines = [line for side in self.box.sides for line in side.lines.values()]
        return {x: line.player for line in lines for x in ("W", "L", "SV") if line.stats[x]}
