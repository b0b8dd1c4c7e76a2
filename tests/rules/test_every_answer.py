"""Walks every answer to every call, in every base-out state."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache

import pytest

from hotstove.baseball.narrative import describe
from hotstove.baseball.play import Play
from hotstove.baseball.scoring.rbi import batted_in
from hotstove.baseball.tactics import Tactic
from hotstove.tabletop.questions import Choice, Remark
from hotstove.tabletop.trail import trail_of
from tests.dugout import BASE_STATES, RULES, Dugout

SWITCHES = {"hit-types", "tag-ups", "points"}
FAST = {"B": "OBR A", "R1": "OBR A, SP A", "R2": "OBR A", "R3": "OBR B", "SS": "CD 2", "P": "CD 2"}


@cache
def shares(field):
    cards = RULES.deck().cards
    return {face: Fraction(n, len(cards)) for face, n in Counter(c[field] for c in cards).items()}


def answers(question):
    """One face for each band, with the band's chance. A manager tosses a coin."""
    if isinstance(question, Choice):
        return [(option.key, Fraction(1, len(question.options))) for option in question.options]
    reading = question.column.reading
    bands = defaultdict(list)
    for face, share in shares(question.field or reading.field).items():
        column, cell = question.look_up(face)
        names_a_fielder = reading.name in ("out", "position")
        bands[face if names_a_fielder else (column.name, column[cell])].append((face, share))
    return [(faces[0][0], sum(share for _, share in faces)) for faces in bands.values()]


def leaves(situation, tactic, given=(), chance=Fraction(1)):
    """Each way that a call can end: its entries, its chance, and what was asked."""
    rule, asked, waiting = situation.play(tactic), [], list(given)
    try:
        question = next(rule)
        while isinstance(question, Remark) or waiting:
            asked.append((question, "" if isinstance(question, Remark) else waiting.pop(0)))
            question = rule.send(asked[-1][1])
    except StopIteration as finished:
        yield finished.value, chance, asked
        return
    for answer, share in answers(question):
        yield from leaves(situation, tactic, (*given, answer), chance * share)


def check(situation, entries):
    for entry in entries:
        before, situation = situation.state, situation.after(entry)
        after = situation.state
        text = describe(before, entry, after)
        assert text.endswith(".")
        assert not any(flaw in text for flaw in ("{", "..", "  ", " ,", "None")), text
        if not isinstance(entry, Play):
            continue
        runs = len(entry.scorers(before.outs))
        assert sum(batted_in(before, entry, x)[0] for x in entry.scorers(before.outs)) <= runs
        assert all(move.fielders for move in entry.moves if move.out)
        if before.runs_to_win and runs >= before.runs_to_win:
            assert after.over
        if after.over and after.lead(before.batting) > 0 and entry.event != "home-run":
            assert runs == before.runs_to_win, text
        if before.outs + entry.outs < 3:
            men = len(before.occupied) + after.offense.turns - before.offense.turns
            assert men == runs + entry.outs + len(after.occupied)


@pytest.mark.parametrize("walk_off", [False, True])
@pytest.mark.parametrize("outs", range(3))
@pytest.mark.parametrize("bases", BASE_STATES)
def test_every_answer_makes_a_legal_play(bases, outs, walk_off):
    if walk_off:
        behind = (0, 1) if outs == 1 else (0, 0)
        switches = SWITCHES | {"cautious-running"}
        game = Dugout(
            bases, outs, inning=9, home=True, score=behind, switches=switches, ratings=FAST
        )
        if outs != 1:
            game.call("infield-in")
    else:
        game = Dugout(bases, outs, switches=SWITCHES)
    session = game.session
    for tactic in Tactic:
        if session.refusal(tactic):
            continue
        total, checked = 0, set()
        for entries, chance, asked in leaves(session.situation, tactic):
            total += chance
            if entries not in checked:
                checked.add(entries)
                check(session.situation, entries)
                trail = trail_of(asked, session.setup, session.kit.charts, RULES.layouts)
                assert all(0 < len(step.meaning) <= 30 and step.words for step in trail), trail
        assert total == 1


def test_the_walk_gives_the_odds_worked_out_by_hand():
    # 15 of the 36 rolls miss PB 2-7, on the 288 numbered cards of 320; then 1 number in 64.
    ways = leaves(Dugout().session.situation, Tactic.PITCH)
    homers = sum(
        p for entries, p, _ in ways if entries and getattr(entries[0], "event", "") == "home-run"
    )
    assert homers == Fraction(288, 320) * Fraction(15, 36) * Fraction(1, 64)
