"""Play-by-play in English. The wording varies, but an entry always reads the same."""

from collections.abc import Sequence
from zlib import crc32

from hotstove.baseball import record
from hotstove.baseball.field import Base, Position, Side, fielder_chain, without_repeats
from hotstove.baseball.narration.phrases import PHRASES, PLAIN
from hotstove.baseball.play import AWARDS, HIT_BASES, Ball, Event, How, Mark, Misplay, Move, Play
from hotstove.baseball.scoring.runs import verdict_in_words
from hotstove.baseball.state import GameState, is_playing
from hotstove.baseball.wording import listed, ordinal

_INFIELD = ("the mound", "the catcher", "first", "second", "third", "short")
_PLACE = dict(zip(Position, (*_INFIELD, "left", "center", "right"), strict=False))
# Why a man moved, where the play's first sentence does not say.
_CAUSES = {
    How.THROW: "on the throw",
    How.WILD_PITCH: "on a wild pitch",
    How.PASSED_BALL: "on a passed ball",
    How.BALK: "on a balk",
    How.INDIFFERENCE: "on defensive indifference",
}
_CALLED_OUT = {
    How.HIT_BY_THE_BALL: "is hit by the batted ball, and is out",
    How.MISSED_THE_BAG: "is called out for missing the bag",
    How.OVERTAKEN: "is overtaken on the bases, and is called out",
}
_BATTERY = (Position.PITCHER, Position.CATCHER)
_BATTERS_ERRORS = (Event.ERROR, Event.FOUL_ERROR, Event.INTERFERENCE)


def describe(
    before: GameState, entry: record.Entry, after: GameState, *, with_score: bool = True
) -> str:
    """One or more sentences about an entry. The last gives the score, if that has changed."""
    if isinstance(entry, record.Note):
        return entry.text
    if isinstance(entry, Play):
        report = _PlayReport(before, entry)
        told = [report.batter(), *report.runners()]
        sentences = told if any(told) else ["The runners hold"]
        if with_score:
            sentences.append(report.score(after))
    elif isinstance(entry, record.Substitution):
        sentences = _substitution(before, entry, after)
    elif isinstance(entry, record.PlacedRunner):
        name = before.name(before.batting, entry.player)
        sentences = [f"{name} starts the inning on {entry.base.word}"]
    elif isinstance(entry, record.PlayerExit):
        sentences = _exit(before, entry)
    elif isinstance(entry, record.OutOfTurn):
        sentences = [f"{after.runner_name(Base.PLATE)} comes up out of turn"]
    elif isinstance(entry, record.ChargedRunner):
        pitcher = before.name(before.fielding, entry.pitcher)
        sentences = [f"{before.runner_name(entry.base)} is {pitcher}'s runner"]
    elif isinstance(entry, record.GameCalled):
        sentences = ["The game is called"]
    else:
        sentences = [_overruling(before, entry)]
    return " ".join(f"{sentence.removesuffix('.')}." for sentence in sentences if sentence)


def describe_so_far(state: GameState, play: Play) -> str:
    """The beginning of a play that waits on a card or a decision."""
    batter, fielder = state.runner_name(Base.PLATE), play.fielder
    if fielder is None:
        return f"{batter} beats out an infield hit…"
    if play.event in HIT_BASES:
        return f"{batter} {play.event}s to {fielder.word}…"
    name = state.fielder_name(fielder)
    if play.outs:
        return f"{name} runs down {batter}'s fly ball…"
    return f"{batter} hits a {(play.ball or Ball.GROUNDER).word} to {name}…"


def _overruling(state: GameState, entry: record.Overruling) -> str:
    topic, verdict = entry.topic, entry.verdict
    if topic is record.Topic.RUN:
        call = f"a run is {verdict_in_words(verdict)}"
    elif topic is record.Topic.RBI:
        call = f"a run is {'' if verdict == record.YES else 'not '}batted in"
    else:
        names = (team.short_names.get(verdict) for team in state.setup.teams)
        call = f"{next(filter(None, names), 'nobody')} gets the {topic}"
    return f"Scoring change: {call}"


def _substitution(before: GameState, entry: record.Substitution, after: GameState) -> list[str]:
    side = entry.side
    pitcher_first = sorted(entry.changes, key=lambda x: x.position is not Position.PITCHER)
    sentences = [_change(before, side, change, len(entry.changes) > 1) for change in pitcher_first]
    if before.clubs[side].lineup.has_dh and not after.clubs[side].lineup.has_dh:
        sentences.append(f"The {before.setup.nickname(side)} lose the designated hitter")
    return sentences


def _change(state: GameState, side: Side, change: record.LineupChange, one_of_several: bool) -> str:
    old, (player, slot, position) = state.clubs[side].lineup, change
    name = state.name(side, player)
    was = old.order[slot - 1] if slot else None
    replaced = state.name(side, was.player if was else old.pitcher)
    pinched = was is not None and was.position > Position.DESIGNATED_HITTER
    if position is Position.PINCH_HITTER:
        return f"{name} bats for {replaced}"
    if position is Position.PINCH_RUNNER:
        return f"{name} runs for {replaced}"

    entering = not is_playing(old, player)
    new_slot = slot and old.slot_of(player) is None and one_of_several
    batting = f", batting {ordinal(slot)}" if new_slot else ""
    if position is Position.PITCHER:
        if player == old.pitcher:
            return f"{name} will bat {ordinal(slot)}"
        if not entering:
            return f"{name} {'stays in to pitch' if pinched else 'takes the mound'}"
        if not is_playing(old, old.pitcher):
            return f"{name} comes in to pitch{batting}"
        return f"{name} relieves {state.name(side, old.pitcher)}{batting}"

    post = f"{'in' if position.in_outfield else 'at'} {position.word}"
    if position is Position.CATCHER:
        post = "behind the plate"
    elif position is Position.DESIGNATED_HITTER:
        post = "as the designated hitter"
    if pinched and not entering:
        return f"{name} stays in the game {post}"
    if not entering:
        return f"{name} moves to {position.word}{batting}"
    if was and was.position is position and not one_of_several:
        return f"{name} replaces {replaced} {post}"
    return f"{name} takes over {post}{batting}"


def _exit(state: GameState, entry: record.PlayerExit) -> list[str]:
    what = "is ejected" if entry.ejected else "is hurt"
    text = " ".join(filter(None, [state.name(entry.side, entry.player), what, entry.cause]))
    if entry.ejected:
        return [text]
    missed = {0: "He will be ready for the next one", 1: "He will miss one more"}
    outlook = missed.get(entry.games, f"He will miss {entry.games} more")
    return [f"{text} and leaves the game", outlook]


def _chain(moves: Sequence[Move]) -> str:
    """`6-4-3`."""
    if any(move.out and not move.fielders for move in moves):
        return ""
    return fielder_chain(without_repeats(x for move in moves if move.out for x in move.fielders))


def _kind(play: Play, runs: int, real: bool) -> str:
    """Which of PHRASES tells the batter's part. Empty if he had none."""
    event, marks = play.event, play.marks
    if event is Event.RUNNING:
        return next((f"missed {mark}" for mark in marks if f"missed {mark}" in PHRASES), "")
    if play.outs == 3 and event in (Event.OUT, Event.FIELDERS_CHOICE):
        return "triple play"
    if play.grounded_into_double_play:
        return "double play"
    bunted = Mark.BUNT in marks and Mark.SACRIFICE not in marks and event not in HIT_BASES
    if play.outs == 2 and bunted and play.ball is Ball.GROUNDER:
        return "bunt double play"
    if event is Event.OUT:
        return _kind_of_out(play)
    if event is Event.HOME_RUN:
        return f"{event} {Mark.INSIDE_THE_PARK if Mark.INSIDE_THE_PARK in marks else max(runs, 1)}"
    bunt = " bunt" if Mark.BUNT in marks or Mark.FOR_A_HIT in marks else ""
    in_the_air = play.ball not in (Ball.GROUNDER, None)
    if event is Event.FIELDERS_CHOICE:
        short_hop = play.ball is Ball.LINER and play.fielder and play.fielder.in_outfield
        if play.outs and Mark.GREAT_PLAY in marks and play.ball is Ball.GROUNDER:
            return f"{event} great"
        if play.outs or short_hop:
            return f"{event} air" if in_the_air and not bunt else event + bunt
        return f"{event}{bunt} {'error' if real and play.errors else 'safe'}"
    if event is Event.INTERFERENCE and play.errors and play.errors[0].fielder != Position.CATCHER:
        return "interference other"
    if event is Event.STRIKEOUT and not next(x for x in play.moves if not x.runner).out:
        return "strikeout safe"
    if event is Event.SINGLE and How.HIT_BY_THE_BALL in play.causes:
        return "single off a runner"
    if event is Event.ERROR and bunt and Mark.SACRIFICE in marks:
        return "error bunt sacrifice"
    if event is Event.ERROR and bunt and play.errors and play.errors[0].throwing:
        return "error bunt throw"
    if bunt and event + bunt in PHRASES:
        return event + bunt
    if event is Event.STRIKEOUT and Mark.HIT_AND_RUN in marks:
        return "strikeout swinging"
    if event is Event.ERROR and play.errors and play.errors[0].assists:
        return "error catch"
    if event is Event.ERROR and play.errors and play.errors[0].throwing:
        return "error air" if in_the_air else "error throw"
    if event is Event.ERROR and in_the_air:
        return f"error {Mark.SACRIFICE if Mark.SACRIFICE in marks else play.ball}"
    if event is Event.DOUBLE and Mark.GROUND_RULE in marks:
        return "double ground-rule"
    if event in HIT_BASES and real and play.fielder is None:
        return str(event)
    if event in (Event.DOUBLE, Event.TRIPLE) and play.fielder and not play.fielder.in_outfield:
        return f"{event} infield"
    if event is Event.SINGLE and not (play.fielder and play.fielder.in_outfield):
        kind = f"single infield {play.ball}"
        return kind if play.fielder and kind in PHRASES else "single infield"
    flavored = (f"{event} {flavor}" for flavor in (*marks, play.ball))
    return next((kind for kind in flavored if kind in PHRASES), str(event))


def _kind_of_out(play: Play) -> str:
    marks, ball = play.marks, play.ball or Ball.GROUNDER
    batter = next(move for move in play.moves if move.runner is Base.PLATE)
    if batter.how is How.HIT_BY_THE_BALL:
        return "out hit by the ball"
    if Mark.BUNT in marks:
        if Mark.SACRIFICE in marks:
            return "squeeze" if Mark.SQUEEZE in marks else "sacrifice bunt"
        if ball is Ball.POP:
            return "out bunt pop"
        return "out bunt unassisted" if len(batter.fielders) == 1 else "out bunt"
    if Mark.SACRIFICE in marks:
        return "sacrifice fly"
    if Mark.GREAT_PLAY in marks:
        return f"out great {ball}"
    if Mark.FOUL in marks or Mark.DEEP in marks:
        return "out foul" if Mark.FOUL in marks else "out deep"
    if play.ball is None:
        return "out unknown"
    if ball is not Ball.GROUNDER:
        return f"out {ball}"
    fielders = batter.fielders
    if len(fielders) < 2:
        return "out unassisted"
    if fielders == (Position.FIRST_BASE, Position.PITCHER):
        return "out covering"
    battery = {Position.PITCHER: "out comebacker", Position.CATCHER: "out tapper"}
    return battery.get(fielders[0], "out grounder")


class _PlayReport:
    """One play's sentences: what the batter did, what the runners did, and the score."""

    def __init__(self, state: GameState, play: Play) -> None:
        self.state, self.play = state, play
        self.scorers = play.scorers(state.outs)
        self.real = state.setup.real_game is not None and not play.trail
        self.kind = _kind(play, len(self.scorers), self.real)
        self._explained: set[How] = set()
        self.inning_over = state.outs + play.outs == 3

    def _pick(self, phrases: Sequence[str]) -> str:
        """One of the phrases. They take turns, so two batters in a row never get the same."""
        state = self.state
        start = crc32(f"{state.pitcher} {state.inning} {phrases[0]}".encode())
        return phrases[(start + state.offense.turns) % len(phrases)]

    def batter(self) -> str:
        state, play = self.state, self.play
        if not self.kind:
            return ""
        fielder = play.fielder
        if play.errors and play.event in _BATTERS_ERRORS:
            fielder = play.errors[0].fielder
        words = {
            "b": state.runner_name(Base.PLATE),
            "p": state.fielder_name(Position.PITCHER),
            "c": state.fielder_name(Position.CATCHER),
            "f": state.fielder_name(fielder) if fielder else "",
            "at": _PLACE[fielder] if fielder else "",
            "chain": _chain([m for m in play.moves if self.kind.endswith("play") or not m.runner]),
        }
        sentence = self._phrase([f"{{{key}}}" for key in words if not words[key]]).format(**words)
        if Mark.HIT_AND_RUN in play.marks and play.event is not Event.RUNNING:
            return f"On the hit and run, {sentence}"
        if play.event in AWARDS and state.bases == "123":
            return f"{sentence}, forcing in {state.runner_name(Base.THIRD)}"
        if play.event in AWARDS and len(state.occupied) == 2 and not self._untold():
            return f"{sentence}, loading the bases"
        return sentence

    def _phrase(self, unknown: list[str]) -> str:
        """A phrase for the batter that says no more than is known."""
        barred = [*unknown, "~"] if self.real else unknown
        fitting = [x for x in PHRASES[self.kind] if not any(part in x for part in barred)]
        if fitting:
            return self._pick([phrase.removeprefix("~") for phrase in fitting])
        return PLAIN[max((kind for kind in PLAIN if self.kind.startswith(kind)), key=len)]

    def runners(self) -> list[str]:
        play = self.play
        if play.event is Event.HOME_RUN and not (play.outs or Mark.INSIDE_THE_PARK in play.marks):
            return []
        moves = self._untold()
        steals = [move for move in play.moves if move.how is How.STEAL and move.to > move.runner]
        sentences = [listed([f"{self._name(move)} steals {move.to.word}" for move in steals])]
        sentences += [
            f"{self._name(move)} tries to steal, and the throw beats him"
            for move in play.moves
            if move.how is How.CAUGHT_STEALING and not move.out
        ]
        if Mark.RUNNER_GOING in play.marks:
            sentences.insert(0, "The steal is on")
        # An event, a cause and a mark of the same name are equal, as all are strings.
        happened = {*play.marks, *(move.how for move in play.moves if move.runner)}
        told = {play.event, *(move.how for move in moves if not move.out)}
        for pitch in (How.WILD_PITCH, How.PASSED_BALL):
            if pitch in happened and pitch not in told:
                sentences.append(f"It is a {pitch.replace('-', ' ')}")
        errors = play.errors[1:] if play.event in _BATTERS_ERRORS else play.errors
        if not errors:
            return sentences + self._told(moves)

        # What the error led to is told after it.
        misplayed = (How.ERROR, How.MUFF, How.CAUGHT_STEALING)
        helped = {move.runner for move in play.moves if move.how in misplayed}
        if play.event is Event.RUNNING:
            helped -= {move.runner for move in play.moves if move.out}
        before = [x for x in moves if x.runner not in helped and (x.out or x.to is Base.HOME)]
        sentences += self._told(before)
        sentences += [self._error(error) for error in errors]
        return sentences + self._told([move for move in moves if move not in before])

    def _untold(self) -> list[Move]:
        """Each man's last move, less those that the batter's sentence has told or implied."""
        play = self.play
        last = {move.runner: move for move in play.moves}
        told = [move for move in play.moves if move.runner is Base.PLATE][:1]
        if told and play.event not in (Event.OUT, Event.STRIKEOUT):
            relayed = play.event is Event.FIELDERS_CHOICE and told[0].how is How.MUFF
            told = [] if told[0].out or relayed else told
        if self.kind.endswith("play"):
            told += [move for move in play.moves if move.out]
        if play.event in AWARDS:
            told += [x for x in play.moves if x.runner and x.how is How.PLAY and not x.out]
        final = (move for move in play.moves if move is last[move.runner])
        return [move for move in final if move not in told and move.how is not How.STEAL]

    def _told(self, moves: list[Move]) -> list[str]:
        """Runs and outs in their order, then where the others stand."""
        runs = [move for move in moves if move.runner in self.scorers]
        sentences = []
        for move in moves:
            if move.out:
                sentences.append(self._out(move))
            elif move in runs[:1]:
                names = listed([self._name(run) for run in sorted(runs, reverse=True)])
                verbs = ("scores", "comes home") if len(runs) == 1 else ("score", "come home")
                sentences.append(f"{names} {self._pick(verbs)}{self._cause(runs[-1:])}")
        if not self.inning_over:
            safe = [move for move in moves if not move.out and move.to is not Base.HOME]
            sentences.append(self._advances(sorted(safe, reverse=True)))
        return sentences

    def _advances(self, moves: list[Move]) -> str:
        play = self.play
        caught = play.event is Event.OUT and play.ball is Ball.FLY
        parts, previous = [], ""
        for number, move in enumerate(moves):
            verb = self._pick(("goes to", "moves to"))
            if move.to is move.runner or move.how in (How.MUFF, How.CAUGHT_STEALING):
                verb = "is safe at"
            elif move.how in (How.THROW, How.INDIFFERENCE):
                verb = "takes"
            elif caught and move.how is How.PLAY:
                verb = "tags and takes"
            elif play.event in HIT_BASES and move.how is How.PLAY:
                extra = move.to - move.runner > HIT_BASES[play.event]
                verb = "races to" if extra else self._pick(("stops at", "goes to"))
            # A verb is not said twice: "Rose goes to third and Bowa to second".
            said = verb.split()[-1] if verb == previous else verb
            cause = self._cause(moves[number : number + 2])
            parts.append(f"{self._name(move)} {said} {move.to.word}{cause}")
            previous = verb
        return listed(parts)

    def _cause(self, moves: list[Move]) -> str:
        """Why the first man moved. A cause is given once, after the last man that it moved."""
        how, event = moves[0].how, self.play.event
        missed_squeeze = Mark.SQUEEZE in self.play.marks  # The catcher only has to make a tag.
        played_on = (self.play.outs and not missed_squeeze) or How.STEAL in self.play.causes
        no_throw = how is How.THROW and event in (Event.RUNNING, Event.STRIKEOUT) and not played_on
        if how not in _CAUSES or how.value == event.value or no_throw:
            return ""
        if how in self._explained or (moves[1:] and moves[1].how is how):
            return ""
        self._explained.add(how)
        return f" {_CAUSES[how]}"

    def _name(self, move: Move) -> str:
        return self.state.runner_name(move.runner)

    def _error(self, error: Misplay) -> str:
        play = self.play
        what = "throws the ball away" if error.throwing else "misplays the ball"
        stealing = not play.causes.isdisjoint({How.STEAL, How.CAUGHT_STEALING, Mark.RUNNER_GOING})
        if error.assists:
            spared = [move for move in play.moves if move.how is How.CAUGHT_STEALING]
            ran_on = any(play.ends()[move.runner] not in (move.to, None) for move in spared)
            what = "misses the throw" if ran_on and not self.real else "drops the throw"
        elif play.event is Event.RUNNING and not stealing and error is play.errors[0]:
            if error.fielder is Position.PITCHER and error.throwing:
                what = "throws a pickoff try away"
            elif error.fielder is not Position.CATCHER and not self.real:
                what = "misses a pickoff throw"
        return f"{self.state.fielder_name(error.fielder)} {what} for an error"

    def _out(self, move: Move) -> str:
        name, chain = self._name(move), _chain([move])
        by = f", {chain}" if len(move.fielders) > 1 else ""
        where = "the plate" if move.to is Base.HOME else move.to.word
        thrower = move.fielders[0] if by else None
        if move.how in _CALLED_OUT:
            return f"{name} {_CALLED_OUT[move.how]}"
        if move.how is How.CAUGHT_STEALING:
            if thrower and thrower not in _BATTERY:
                return f"{name} is caught between {move.runner.word} and {move.to.word}{by}"
            return f"{name} is caught stealing {move.to.word}{by}"
        if move.how is How.PICKOFF:
            catcher = f" by {self.state.fielder_name(Position.CATCHER)}"
            return f"{name} is picked off {where}{catcher if thrower is Position.CATCHER else ''}"
        if move.how is How.FORCE:
            return f"{name} is forced at {where}{by}"
        in_the_air = self.play.event is Event.OUT and self.play.ball is not Ball.GROUNDER
        if move.to is move.runner and in_the_air:
            return f"{name} is doubled off {where}"
        if move.to <= move.runner:
            return f"{name} is out trying to get back to {where}{by}"
        first_leg = Move(Base.PLATE, move.to)
        if move.runner is Base.PLATE and first_leg in self.play.moves:
            return f"{name} is caught rounding {where}{by}"
        if self.play.event in HIT_BASES and move.runner is Base.PLATE:
            return f"{name} is cut down trying for {where}{by}"
        if self.play.event is Event.OUT and self.play.ball is Ball.FLY:
            return f"{name} tags and is thrown out at {where}{by}"
        if by:
            return f"{name} is thrown out at {where}{by}"
        return f"{name} is {'tagged out' if chain else 'out'} at {where}"

    def score(self, after: GameState) -> str:
        state = self.state
        if not (self.scorers or after.over):
            return ""
        high, low = sorted((club.runs for club in after.clubs), reverse=True)
        lead = after.lead(state.batting)
        if after.winner is not None:
            return f"The {state.setup.nickname(after.winner)} win, {high}-{low}"
        if lead == 0:
            return f"That ties it, {high}-{low}"
        verb = "take the lead" if state.lead(state.batting) <= 0 else "lead"
        team = state.setup.nickname(state.batting)
        return f"The {team} {verb if lead > 0 else 'trail'}, {high}-{low}"
