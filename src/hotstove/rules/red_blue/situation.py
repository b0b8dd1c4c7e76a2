"""A moment in a Red-Blue game, as the rest of the program sees it, and the calls that it allows."""

from collections.abc import Iterator

from hotstove.baseball.field import THIRD, Base, Position, Side
from hotstove.baseball.live_ball import LiveBall
from hotstove.baseball.tactics import PITCH, STEALS, Tactic, why_impossible
from hotstove.baseball.wording import ordinal
from hotstove.rules.red_blue import stamina
from hotstove.rules.red_blue.at_bat import at_bat, read_cards
from hotstove.rules.red_blue.bunts import bunt
from hotstove.rules.red_blue.cards import OUT_OF_POSITION, TEAM_LIMITS, scales
from hotstove.rules.red_blue.steals import chances, steal
from hotstove.rules.red_blue.table import GameTable
from hotstove.tabletop.cards.player_cards import glove_name
from hotstove.tabletop.cards.ratings import ASSUMED, Ratings
from hotstove.tabletop.play.plain_calls import plain_call
from hotstove.tabletop.play.questions import Attempt, Rule
from hotstove.tabletop.play.situation import Entries, PitcherReport, Situation, Verdict, no_cards

_OUTFIELD_IN_FROM = 9


def glove_text(ratings: Ratings, position: str) -> str:
    """`DEF+1 IF0`."""
    values = {name: ratings.get(name, str(OUT_OF_POSITION)) for name in scales(position)}
    return " ".join(name + "+" * (value[0] not in "-0") + value for name, value in values.items())


class RedBlueSituation(GameTable, Situation):
    __slots__ = ()

    def before_pitch(self) -> None:
        return None

    def _running(self) -> tuple[Base, ...]:
        """On a hit and run."""
        return tuple(man for man in self.state.occupied if man is not THIRD)

    def read_cards(self, tactic: Tactic) -> Rule[Verdict]:
        if tactic is PITCH:
            return read_cards(self, ())
        swings = tactic is Tactic.HIT_AND_RUN
        return read_cards(self, self._running()) if swings else no_cards()

    def follow(self, tactic: Tactic, verdict: Verdict) -> Rule[Entries]:
        if not verdict:
            return self._call(tactic)
        return at_bat(self, () if tactic is PITCH else self._running(), verdict)

    def _call(self, tactic: Tactic) -> Rule[Entries]:
        on = self.state.occupied
        if tactic in STEALS or tactic is Tactic.DOUBLE_STEAL:
            going = (STEALS[tactic],) if tactic in STEALS else on
            return (yield from steal(self, LiveBall(self.state.stage), going))
        if tactic in (Tactic.SACRIFICE, Tactic.SQUEEZE):
            return (yield from bunt(self, tactic))
        return plain_call(self.state, tactic)

    def refusal(self, tactic: Tactic) -> str | None:
        if tactic is PITCH:
            return None
        barred = (reason for applies, reason in self._bars(tactic) if applies)
        return why_impossible(self.state, tactic) or next(barred, None)

    def _bars(self, tactic: Tactic) -> Iterator[tuple[bool, str]]:
        """Whatever could forbid a call, and whether it does."""
        state = self.state
        match tactic:
            case Tactic.HIT_AND_RUN:
                needs = "The hit and run needs a man on first, and the bases not loaded."
                yield state.bases not in ("1--", "12-", "1-3"), needs
                yield state.outs == 2, "There is no hit and run with two out."
                yield self.infield_in, "There is no hit and run with the infield in."
            case Tactic.BUNT_FOR_A_HIT:
                yield True, "In Red-Blue a bunt needs a runner to move up."
            case Tactic.INFIELD_IN:
                yield self.infield_in, "The infield is already in."
                yield not state.runners[2], "The infield comes in only with a man on third."
            case Tactic.INFIELD_BACK:
                yield not self.infield_in, "The infield is already back."
            case Tactic.OUTFIELD_IN:
                yield self.outfield_in, "The outfield is already in."
                late = min(_OUTFIELD_IN_FROM, state.setup.rules.innings)
                yield (
                    not state.runners[2] or state.outs == 2 or state.inning < late,
                    f"The outfield comes in only from the {ordinal(late)} inning on, "
                    "with a man on third and under two out.",
                )
            case Tactic.OUTFIELD_BACK:
                yield not self.outfield_in, "The outfield is already back."

    def steal(self, runner: Base) -> Attempt:
        return chances(self, runner, 0, self.state.outs)

    def call_for_relief(self) -> str | None:
        return stamina.call_for_relief(self)

    def pitcher_report(self, side: Side) -> PitcherReport:
        return stamina.report(self, side)

    def batter_tag(self, side: Side, player: str) -> str:
        ratings = self.kit.cards[side][player].batting.ratings
        return " · ".join(f"{name} {ratings[name]}" for name in ("RUN", "BUNT", "HR"))

    def runner_tag(self, side: Side, player: str) -> str:
        return f"RUN {self.kit.cards[side][player].batting.ratings['RUN']}"

    def fielder_tag(self, side: Side, player: str, position: Position) -> str:
        glove = glove_name(position)
        return glove_text(self.kit.cards[side][player].ratings(glove), glove)

    def pitcher_tag(self, side: Side, player: str) -> str:
        ratings = self.kit.cards[side][player].pitching.ratings
        return f"{ratings['TYPE']} · REST {ratings['REST']} · NK {ratings['NK']}"

    def team_ratings(self, side: Side) -> Ratings:
        sums = {name: self.team_sum(side, name) for name in TEAM_LIMITS}
        return {
            name: (f"{rating:+}" if rating else "0") + ASSUMED * assumed
            for name, (rating, assumed) in sums.items()
        }
