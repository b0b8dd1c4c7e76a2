"""What rules work out for speed, or leave unsaid, and how long it is kept."""

import gc
import json
import pickle
import runpy
import weakref
from dataclasses import replace

import pytest

from hotstove.bundled import resource
from hotstove.game.autoplay import play_unwatched
from hotstove.league.games.start import computer_game
from hotstove.manager.historical import Historical
from hotstove.rules import RULESETS
from hotstove.tabletop import stand_ins
from hotstove.tabletop.charts.chart import read_chart, write_chart
from hotstove.tabletop.questions import Choice, Draw, Remark
from tests.rules.fast_action.dugout import NORMAL_HIT, Dugout, pitcher

both_games = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)


def play_games(rules, charts):
    session = computer_game(
        rules, "1980-PHI", "1980-KCA", rules.preset("replay").switches, 1
    ).session
    for seed in range(5):
        opening = rules.opening(replace(session.kit, charts=charts), session.situations[0].state)
        play_unwatched(opening, rules.deck(), (Historical(), Historical()), seed)


@both_games
def test_an_unwatched_game_makes_no_remark_and_explains_no_question(rules, monkeypatch):
    def made(*_, **__):
        pytest.fail("words were made")

    monkeypatch.setattr(Remark, "__new__", made)
    monkeypatch.setattr(Choice, "about", property(made))
    monkeypatch.setattr(Draw, "about", property(made))
    play_games(rules, rules.charts())


@both_games
def test_charts_that_have_been_played_on_are_freed(rules):
    charts = {k: read_chart(k, write_chart(x), rules.readings) for k, x in rules.charts().items()}
    play_games(rules, charts)
    left = [weakref.ref(chart) for chart in charts.values()]
    del charts
    gc.collect()
    assert [chart() for chart in left] == [None] * len(left)


def test_a_choice_is_pickled_with_its_words():
    choice = Dugout("-2-", switches={"hit-types"}).begin(pitcher("1B8"), NORMAL_HIT)
    assert pickle.loads(pickle.dumps(choice)).about.startswith("R2 is OBR C, CF is T3")


@both_games
def test_the_stand_ins_are_what_the_card_maker_now_gives(rules, pytestconfig):
    script = runpy.run_path(pytestconfig.rootpath / "packaging" / "build_stand_ins.py")
    kept = json.loads(resource(rules.name, stand_ins.FILE).read_text(encoding="utf-8"))
    assert kept == script["stand_ins"](rules), "Run packaging/build_stand_ins.py"
