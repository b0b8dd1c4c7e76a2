"""A Sharp who takes short cuts, so that a benchmark can play thousands of his games."""

from dataclasses import replace

from hotstove.baseball.field import Side
from hotstove.baseball.tactics import STEALS, Tactic
from hotstove.manager import choices
from hotstove.manager.sharp import Sharp, at_stake
from hotstove.tabletop.odds.base_out import at_base_out, base_out_index, steps_from
from hotstove.tabletop.situation import plain_call


class QuickSharp(Sharp):
    """He walks each kind of call once, and a choice only when the game is at stake."""

    def choose(self, play, choice):
        if at_stake(play.situation):
            return super().choose(play, choice)
        return choices.choose(play.situation.state, choice)

    def _gain(self, situation, tactic):
        gain = _home_gain(self._chances, situation, tactic)
        side = situation.state.fielding if tactic.by_defense else situation.state.batting
        return gain if side is Side.HOME else -gain


def _home_gain(chances, situation, tactic):
    """What a call adds, against a plain pitch. Quick, as each kind of call is walked once.

    A hit and run that reads the players' cards would be a long walk, and is given as 0.
    """
    state = situation.state
    men = (situation.runner_tag(state.batting, x) for x in state.runners if x)
    defense = state.fielding, situation.infield_in, *state.defense.fielders.items()
    steals = tactic in STEALS or tactic is Tactic.DOUBLE_STEAL
    batter = None if steals else situation.batter_tag(state.batting, state.batter)

    def walked():
        if next(situation.read_cards(tactic), None):
            return None
        plain = chances._rules.opening(
            situation.kit,
            replace(at_base_out(state, base_out_index(state)), runners=state.runners),
        )
        if situation.infield_in:
            plain = plain.after(*plain_call(plain.state, Tactic.INFIELD_IN))
        return steps_from(plain.state, chances.walker.play(plain, tactic))

    key = (chances._cards(situation), tactic, base_out_index(state), batter, *defense, *men)
    row = chances._cached(key, walked)
    if row is None:
        return 0
    # After a steal the same man is up, so both sides of the sum leave him to the chain.
    pitch = chances.at(state) if steals else chances.with_batter_up(situation)
    return chances._after_steps(state, row) - pitch * float(row.sum())
