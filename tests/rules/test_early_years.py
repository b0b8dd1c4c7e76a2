"""The draw for an early club's misplays, which both games share."""

import pytest

from hotstove.baseball.field import Side
from hotstove.baseball.play import Event
from hotstove.baseball.tactics import Tactic
from hotstove.league.games.start import computer_game
from hotstove.manager.choices import usual_walker
from hotstove.manager.win_chance import WinChance
from hotstove.rules import RULESETS
from hotstove.tabletop.early_years import EARLY_YEARS, LAST_YEAR, early_column
from tests.rules.every_answer import check
from tests.rules.fast_action.dugout import BASE_STATES
from tests.rules.red_blue.dugout import CODES, RULES, Dugout

both_games = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)


def early(*args, year=1871, **options):
    return Dugout(*args, year=year, switches={EARLY_YEARS}, **options)


def face(result):
    return RULES.charts()[EARLY_YEARS].columns["1871-1872"].faces(result)[0]


@pytest.mark.parametrize(
    ("bases", "outs", "code", "drawn", "result"),
    [
        ("---", 0, "F", "muff", "B - -, 0 out, 0 in"),
        ("1-3", 2, "G", "muff", "B R1 -, 2 out, 1 in"),
        ("1--", 1, "D", "muff", "B R1 -, 1 out, 0 in"),
        ("1--", 0, "K", "muff", "R1 - -, 1 out, 0 in"),
        ("1--", 0, "1+", "muff", "B - R1, 0 out, 0 in"),
        ("1--", 0, "1+", "overthrow", "- B -, 0 out, 1 in"),
        ("---", 0, "3", "overthrow", "- - -, 0 out, 1 in"),
        ("1--", 0, "L", "overthrow", "R1 - -, 1 out, 0 in"),
        ("--3", 0, "K", "passed-ball", "- - -, 1 out, 1 in"),
        ("---", 0, "BB", "passed-ball", "- B -, 0 out, 0 in"),
        ("--3", 2, "G", "passed-ball", "3 out, 0 in"),
        ("1--", 0, "G+", "clean", "- R1 -, 1 out, 0 in"),
    ],
)
def test_what_each_result_does(bases, outs, code, drawn, result):
    assert early(bases, outs).hit(code, face(drawn)) == result


def test_the_runs_are_unearned_and_nobody_bats_them_in():
    game = early()
    game.hit("3", face("overthrow"))
    game.hit("K")
    game.hit("K")
    game.hit("F", face("muff"))
    game.hit("HR")
    pitcher, triple = game.stats("P"), game.stats("B")
    assert (pitcher["P_R"], pitcher["P_ER"], triple["3B"], triple["RBI"]) == (3, 0, 1, 0)


def test_a_muff_on_a_run_that_was_scoring_anyway_leaves_the_sacrifice_fly():
    game = early()
    game.hit("3", face("clean"))
    batter = game.state.batter
    assert game.pitch("-", "SF", face("muff")).event is Event.ERROR
    assert (game.stats(batter)["SF"], game.stats(batter)["RBI"]) == (1, 1)


def test_no_card_is_drawn_when_none_could_matter():
    assert early().hit("K") == "- - -, 1 out, 0 in"
    assert early("123").hit("HR") == "- - -, 0 out, 4 in"
    assert early(ratings={"SS": "DEF 8"}).after("D", "1") == "- - -, 1 out, 0 in"
    assert early("--3", inning=9, home=True).hit("1") == "B - -, 0 out, 1 in"


def test_no_card_is_drawn_for_a_later_club_or_with_the_rule_off():
    for game in (early(year=1890), early(year=0), Dugout(year=1871)):
        assert game.hit("G") == "- - -, 1 out, 0 in"


@both_games
def test_each_early_year_has_a_column_and_every_preset_plays_it(rules):
    spans = [
        [int(year) for year in name.split("-")] for name in rules.charts()[EARLY_YEARS].columns
    ]
    years = [year for span in spans for year in range(span[0], span[-1] + 1)]
    assert years == [*range(1871, LAST_YEAR + 1)]
    assert all(EARLY_YEARS in preset.switches for preset in rules.presets)


@pytest.mark.parametrize("bases", BASE_STATES)
def test_every_ending_is_legal_and_no_batting_line_changes(bases):
    def hits_and_strikeouts(endings):
        events = {}
        for (play, *_), chance in endings.items():
            in_play = play.event in (Event.OUT, Event.FIELDERS_CHOICE, Event.ERROR)
            event = "no hit" if in_play else play.event
            events[event] = events.get(event, 0) + chance
        return events

    walker = usual_walker(RULES.deck())
    for outs, late in ((0, {}), (1, {"inning": 9, "home": True}), (2, {})):
        old, new = (early(bases, outs, year=x, **late).session.situation for x in (1871, 1971))
        for code in CODES.split():
            then, now = (walker.follow(x, Tactic.PITCH, ("", code, "")) for x in (old, new))
            assert hits_and_strikeouts(then) == pytest.approx(hits_and_strikeouts(now))
            for entries in then:
                check(old, entries)


@both_games
def test_only_the_early_club_draws_and_the_odds_know_it(rules):
    def home_chance(switches):
        game = computer_game(rules, "1980-PHI", "1871-BS1", switches, 1)
        opening = game.session.situation
        return WinChance(rules, opening, usual_walker(rules.deck())).at(opening.state), game

    switches = rules.preset(None).switches
    (with_it, game), (without, _) = home_chance(switches), home_chance(switches - {EARLY_YEARS})
    assert with_it < without - 0.05
    assert early_column(game.session.situation, Side.AWAY) is None
    game.play_out()
    session, fielding = game.session, set()
    for before, entry in zip(session.situations, session.entries, strict=False):
        if any(step.chart == EARLY_YEARS for step in getattr(entry, "trail", ())):
            fielding.add(before.state.fielding)
    assert fielding == {Side.HOME}
