"""An answer is taken without Enter only when nothing else begins that way."""

import pytest

from hotstove.game.game import Game
from hotstove.rules import RULESETS
from hotstove.tabletop.play.typed_answers import is_finished, meaning, objection
from hotstove.tabletop.play.ways import Way
from hotstove.tabletop.questions import Draw
from tests.rules.fast_action import dugout as fast_action
from tests.rules.red_blue import dugout as red_blue


def draws(game_name):
    charts = RULESETS[game_name].charts().values()
    return {chart.reading: Draw(next(iter(chart.columns.values()))) for chart in charts}.values()


def tell(dugout):
    dugout.session.change_way(Way.CARDS)
    return Game(dugout.session).to_type


def is_cut_short(question, text):
    return any(is_finished(question, text[:end]) for end in range(1, len(text)))


@pytest.mark.parametrize("game_name", RULESETS)
def test_every_face_can_be_typed_to_its_end(game_name):
    for draw in draws(game_name):
        for face in draw.column.reading.faces[:40]:
            assert meaning(draw, face.lower()) == face
            assert not is_cut_short(draw, face), face
            assert not any(objection(draw, face[:end]) for end in range(1, len(face) + 1))


@pytest.mark.parametrize(
    ("dugout", "at_once", "longer"),
    [
        (fast_action.Dugout, "k hr bd 1b8p f8* wp", "g3-1a, g6a*, 3b8, out, hbp, 1b7 b, fd8*"),
        (red_blue.Dugout, "z", "(1*)8, d 2+, k g6, hr/f, 1b7, g+6, -2 k, w hr"),
    ],
)
def test_a_result_waits_only_if_it_may_go_on(dugout, at_once, longer):
    question = tell(dugout())
    assert all(is_finished(question, text) for text in at_once.split())
    assert [text for text in longer.split(", ") if is_cut_short(question, text)] == []


def test_the_start_of_a_word_will_do_with_enter():
    error = next(x for x in draws("fast-action") if x.column.reading.name == "error")
    assert [meaning(error, text) for text in ("n", "3", "10")] == ["None", "3-10", "10"]
    assert not is_finished(error, "n")
