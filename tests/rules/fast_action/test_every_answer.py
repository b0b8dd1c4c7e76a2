"""Walks every answer to every call, in every base-out state."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache

import pytest

from hotstove.baseball.tactics import Tactic
from hotstove.tabletop.questions import Choice
from tests.rules.every_answer import check_every_call, leaves
from tests.rules.fast_action.dugout import BASE_STATES, RULES, Dugout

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
    check_every_call(game.session, answers)


def test_the_walk_gives_the_odds_worked_out_by_hand():
    # 15 of the 36 rolls miss PB 2-7, on the 288 numbered cards of 320; then 1 number in 64.
    # Z is on 3 cards, 8 numbers lead to injuries, and 3 of those are inside-the-park home runs.
    ways = leaves(Dugout().session.situation, Tactic.PITCH, answers)
    homers = sum(
        p for entries, p, _ in ways if entries and getattr(entries[0], "event", "") == "home-run"
    )
    on_z = Fraction(3, 320) * Fraction(8, 64) * Fraction(3, 64)
    assert homers == Fraction(288, 320) * Fraction(15, 36) * Fraction(1, 64) + on_z
