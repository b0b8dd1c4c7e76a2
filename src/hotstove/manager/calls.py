"""Calls before the pitch. Each player is used about as he really was."""

from random import Random

from hotstove.baseball.tactics import Tactic
from hotstove.baseball.terms import Base, Position
from hotstove.history.stats import Batting
from hotstove.tabletop.ruleset import Situation


def hitting(line: Batting) -> float:
    """On-base plus slugging, with a short record pulled toward a weak hitter's."""
    bases = line.hits + line.doubles + 2 * line.triples + 3 * line.home_runs
    return (bases + line.hits + line.walks + 0.5 * 60) / (line.at_bats + line.walks / 2 + 60)


def running(line: Batting) -> float:
    """Tries to steal for each time on first."""
    return (line.stolen_bases + line.caught_stealing) / (line.singles + line.walks + 20)


def _line(situation: Situation, base: Base) -> Batting:
    state = situation.state
    return situation.kit.profiles[state.batting][state.man_on(base)].batting


def offense_call(situation: Situation, random: Random) -> Tactic:
    state = situation.state
    if not state.occupied or abs(state.lead(state.batting)) > 4:
        return Tactic.PITCH
    for tactic, chance in _ideas(situation):
        if random.random() < chance and not situation.refusal(tactic):
            return tactic
    return Tactic.PITCH


def _ideas(situation: Situation) -> list[tuple[Tactic, float]]:
    state, batter = situation.state, _line(situation, Base.PLATE)
    bunts = batter.sacrifice_bunts / (batter.plate_appearances + 20)
    one_run_game = state.inning >= 7 and abs(state.lead(state.batting)) <= 1
    pitcher_up = state.batter == state.offense.lineup.pitcher and not state.offense.lineup.has_dh
    ideas = []
    if state.bases in ("1--", "1-3"):
        eager = 1.2 * running(_line(situation, Base.FIRST))
        ideas.append((Tactic.STEAL_SECOND, eager / situation.gets_a_jump))
    elif state.bases == "-2-" and state.outs == 1:
        eager = 0.2 * running(_line(situation, Base.SECOND))
        ideas.append((Tactic.STEAL_THIRD, eager / situation.gets_a_jump))
    if pitcher_up and state.outs < 2 and hitting(batter) < 0.6:
        ideas.append((Tactic.SACRIFICE, 0.8))
    elif state.outs == 0:
        ideas.append((Tactic.SACRIFICE, bunts * (35 if one_run_game else 14)))
    elif state.outs == 1 and one_run_game:
        ideas.append((Tactic.SQUEEZE, 4 * bunts))
    if state.outs < 2 and not pitcher_up and batter.strikeouts < 0.1 * batter.at_bats:
        ideas.append((Tactic.HIT_AND_RUN, 0.06))
    return ideas


def walks_the_batter(situation: Situation) -> bool:
    """With first base open, to get to a weaker hitter or to set up a force."""
    state = situation.state
    if state.bases not in ("-2-", "-23", "--3") or not state.outs:
        return False
    club, profiles = state.offense, situation.kit.profiles[state.batting]
    on_deck = club.lineup.order[(club.turns + 1) % 9]
    edge = hitting(_line(situation, Base.PLATE)) - hitting(profiles[on_deck.player].batting)
    if state.runs_to_win == 1:
        return edge > 0.03 or (state.outs == 1 and state.bases == "-23")
    if not -3 <= state.lead(state.fielding) <= 1 or state.bases == "--3":
        return False
    if on_deck.position is Position.PITCHER:
        return state.outs == 2 and edge > 0.15 and state.inning < 7
    return state.inning >= 6 and state.lead(state.fielding) <= 0 and edge > 0.06


def change_of_depth(situation: Situation) -> Tactic | None:
    """The call that moves the infield or the outfield to where it is wanted, if it is not there."""
    state = situation.state
    if not (state.runners[2] or situation.infield_in or situation.outfield_in):
        return None
    wanted = (
        Tactic.INFIELD_IN if _wants_infield_in(situation) else Tactic.INFIELD_BACK,
        Tactic.OUTFIELD_IN if state.runs_to_win == 1 else Tactic.OUTFIELD_BACK,
    )
    return next((tactic for tactic in wanted if not situation.refusal(tactic)), None)


def _wants_infield_in(situation: Situation) -> bool:
    """To cut off a run that matters, unless a double play would end the inning."""
    state = situation.state
    if state.outs == 2 or state.runners[2] is None:
        return False
    double_play_ends_it = state.outs == 1 and state.runners[0] is not None
    run_matters = state.inning >= 6 and -2 <= state.lead(state.fielding) <= 1
    return run_matters and not double_play_ends_it
