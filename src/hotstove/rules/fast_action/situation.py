"""A moment in a Fast Action game, as the rest of the program sees it."""

from hotstove.baseball.field import Base, Position, Side
from hotstove.baseball.record import Note
from hotstove.baseball.tactics import PITCH, Tactic
from hotstove.rules.fast_action import tactics
from hotstove.rules.fast_action.at_bat import at_bat, read_cards
from hotstove.rules.fast_action.cards import glove, glove_text
from hotstove.rules.fast_action.options import STUFF
from hotstove.rules.fast_action.stamina import PitcherState
from hotstove.rules.fast_action.table import GameTable, Marker
from hotstove.tabletop.cards.player_cards import glove_name
from hotstove.tabletop.play.questions import Attempt, Remark, Rule, draw
from hotstove.tabletop.play.situation import Entries, PitcherReport, Situation, Verdict, no_cards


def draw_stuff(table: GameTable, outing: PitcherState) -> Rule[Entries]:
    """F2."""
    if table.kit.own_cards:
        outing = outing.rated(table.kit)
    name = table.state.name(outing.side, outing.pitcher)
    column = table.column("stuff", "starter" if outing.starter else "reliever")
    stuff = yield from draw(column, f"What has {name} got today?")
    before, after = outing.top, outing.with_stuff(table.kit, stuff).top
    change = f"stays 2-{after}" if after == before else f"goes from 2-{before} to 2-{after}"
    yield Remark("", f"His PB range {change}.")
    text = f"{name} has {stuff} stuff: PB 2-{after}."
    return (Note(Marker.STUFF, outing.side, outing.pitcher, stuff, text),)


class FastActionSituation(GameTable, Situation):
    __slots__ = ()
    outfield_in = False

    def before_pitch(self) -> Rule[Entries] | None:
        if self.kit.own_cards:
            self.outing.rated(self.kit)  # He cannot read his cards without the PB range.
        away, home = self.outings
        if not (away.stuff and home.stuff) and self.playing(STUFF):
            for outing in (self.outing, self.outings[self.state.batting]):
                if not outing.stuff:
                    return draw_stuff(self, outing)
        return None

    def read_cards(self, tactic: Tactic) -> Rule[Verdict]:
        return read_cards(self) if tactic is PITCH else no_cards()

    def follow(self, tactic: Tactic, verdict: Verdict) -> Rule[Entries]:
        return at_bat(self, *verdict) if verdict else tactics.run(self, tactic)

    def refusal(self, tactic: Tactic) -> str | None:
        return None if tactic is PITCH else tactics.refusal(self, tactic)

    def steal(self, runner: Base) -> Attempt:
        return tactics.chances(self, (runner,), runner)

    def bar_on_lifting(self, side: Side) -> str | None:
        return self.outings[side].bar_on_lifting(self.kit, self.state)

    def pitcher_report(self, side: Side) -> PitcherReport:
        return self.outings[side].report(self.kit)

    def worn(self, side: Side) -> int:
        return self.outings[side].worn(self.kit)

    def batter_tag(self, side: Side, player: str) -> str:
        ratings = self.kit.cards[side][player].batting.ratings
        return " · ".join(f"{name} {ratings[name]}" for name in ("OBR", "SP", "SAC", "H&R"))

    def runner_tag(self, side: Side, player: str) -> str:
        ratings = self.kit.cards[side][player].batting.ratings
        return f"OBR {ratings['OBR']} · SP {ratings['SP']}"

    def fielder_tag(self, side: Side, player: str, position: Position) -> str:
        return glove_text(glove(self.kit.cards[side][player], position), glove_name(position))

    def pitcher_tag(self, side: Side, player: str) -> str:
        ratings = self.kit.cards[side][player].pitching.ratings
        return " · ".join(f"{name} {ratings[name]}" for name in ("PB", "SR", "RR"))
