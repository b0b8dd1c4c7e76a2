"""What a call adds to the runs expected, by exact odds, for a league-average batter and pitcher."""

from hotstove.baseball.run_expectancy import HOW_OFTEN, run_value
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.team import Player
from hotstove.manager.choices import usual_walker
from hotstove.tabletop.cards.player_cards import BATTING, PITCHING, Role
from hotstove.tabletop.situation import plain_call
from hotstove.tabletop.stand_ins import stand_in
from tests.rules.trials import TrialGame


class AverageMen:
    """Every state of the bases and outs, with the average cards and these ratings."""

    def __init__(self, rules, ratings):
        self._walker, nobody = usual_walker(rules.deck()), Player("", "", "")
        batter, pitcher = stand_in(rules, nobody), stand_in(rules, nobody, Role.STARTER)
        cards = {BATTING: batter.batting, PITCHING: pitcher.pitching}
        fitted = {k: v.rstrip("?") for card in cards.values() for k, v in card.ratings.items()}
        ratings = {name: fitted[name] for name in fitted.keys() & {"WALK", "PB"}} | ratings
        game = TrialGame(rules, self._walker, ratings, {k: x.ranges for k, x in cards.items()})
        self._swings = {x: self._runs(x, Tactic.PITCH) for x in map(game.at, range(24))}

    def _runs(self, situation, tactic):
        """A foul or a strike is taken to cost nothing."""
        total, side = 0, situation.state.batting
        for entries, chance in self._walker.play(situation, tactic).items():
            state = situation.state
            for entry in entries:
                state = state.after(entry)
            to_come = run_value(state.bases, state.outs).runs if state.batting is side else 0
            total += chance * (state.clubs[side].runs + to_come)
        return total

    def gains(self, tactic, defense=None):
        """For each state that allows the call: what it adds to a swing, and how often it comes."""
        found = []
        for x, swing in self._swings.items():
            if not x.refusal(tactic):
                met = x.after(*plain_call(x.state, defense)) if defense else x
                often = HOW_OFTEN[x.state.bases][x.state.outs]
                found.append((self._runs(met, tactic) - swing, often))
        return found

    def as_a_habit(self, tactic, defense=None):
        gains = self.gains(tactic, defense)
        return sum(gain * often for gain, often in gains) / sum(often for _, often in gains)
