import pytest

from hotstove.baseball.record import GameCalled
from hotstove.baseball.scoring.scorer import score
from hotstove.errors import BadInput
from hotstove.files.retrosheet.game_reader import EventCache
from tests.baseball.scorebook import Scorebook
from tests.files.retrosheet.events import ODD_GAME, SHORT_GAME, counts, event_text, record_of

SIDE_RETIRED = "1:a1:K 1:a2:K 1:a3:K"


def played(body, info="", dh=False):
    return record_of(event_text(body, info, dh))


def test_the_official_word_stands_until_the_game_is_rescored():
    record = record_of(SHORT_GAME.replace("wp,a9", "wp,"))
    assert (counts(record, "P_ER"), counts(record, "W")) == ({}, {})
    again = record.rescored()
    assert (counts(again, "P_ER"), counts(again, "W")) == ({"h9": 1}, {"a9": 1})


def test_the_marks_on_the_plays_count_for_more_than_the_data_lines():
    assert counts(record_of(SHORT_GAME.replace("h9,0", "h9,1")), "P_ER") == {}


def test_changes_in_mid_count_and_adjustments():
    record = record_of(ODD_GAME)
    assert counts(record, "PA") == {"h1": 1, "h3": 1, "h4": 1, "h5": 1}
    assert (counts(record, "SO"), counts(record, "P_BB")) == ({"h3": 1}, {"a9": 1})
    assert (counts(record, "P_R"), counts(record, "RBI")) == ({"ax": 1}, {})


@pytest.mark.parametrize(
    ("lines", "charged"),
    [
        ("sub,hx,X,1,9,1", "h9"),
        ("sub,hx,X,1,9,1 presadj,hx,1", "hx"),
        ("presadj,hx,1 sub,hx,X,1,9,1", "hx"),
        ("sub,hx,X,1,9,1 presadj,hx,3", "h9"),
    ],
)
def test_who_answers_for_an_inherited_runner(lines, charged):
    assert counts(played(f"1:a1:S7 1:a2:NP {lines} 1:a2:T9.1-H"), "P_R") == {charged: 1}


@pytest.mark.parametrize(
    ("lines", "runner", "pitcher"),
    [
        ("radj,a9,2 sub,ax,X,0,9,12", "ax", "h9"),
        ("sub,ax,X,0,9,12 radj,ax,2", "ax", "h9"),
        ("radj,ax,2 sub,ax,X,0,9,12", "ax", "h9"),
        ("radj,a9,2 sub,hx,X,1,9,1", "a9", "hx"),
    ],
)
def test_the_automatic_runner_before_or_after_the_changes(lines, runner, pitcher):
    record = played(f"{lines} 1:a1:D7.2-H(UR)")
    assert (counts(record, "R"), counts(record, "P_R")) == ({runner: 1}, {pitcher: 1})


def test_an_appeal_puts_out_the_proper_batter():
    record = played("1:a1:K ladj,0,3 1:a3:S7 ladj,0,2 1:a2:2/BOOT 1:a3:NP 1:a4:8")
    assert counts(record, "AB") == {"a1": 1, "a2": 1, "a3": 1, "a4": 1}
    assert counts(record, "PO") == {"h1": 2, "h7": 1}


def test_a_courtesy_runner_from_the_order_and_the_return_of_the_man_he_ran_for():
    record = played(
        "1:a1:HP 1:a2:NP sub,a7,X,0,1,12 1:a2:T9.1-H 1:a3:K 1:a4:K 1:a5:K "
        "1:h1:NP sub,a1,X,0,1,2 1:h1:K"
    )
    assert counts(record, "R") == {"a7": 1}
    assert counts(record, "PO") == {"a1": 1, "h1": 3}


def test_a_pitcher_who_is_also_the_dh_bats_on_after_he_is_relieved():
    text = event_text("1:a1:13 1:a2:K 1:a3:NP sub,hx,X,1,0,1 1:a3:K 1:h9:S7", dh=True)
    record = record_of(text.replace("h0", "h9"))
    assert (counts(record, "P_OUTS"), counts(record, "H")) == ({"h9": 2, "hx": 1}, {"h9": 1})


@pytest.mark.parametrize("pitcher", ["sub,h0,X,1,2,1", ""])
def test_a_dh_takes_the_field(pitcher):
    record = played(f"1:a1:NP sub,h9,X,1,9,3 {pitcher} 1:a1:13", dh=True)
    assert (counts(record, "PO"), counts(record, "A")) == ({"h9": 1}, {"h0": 1})


def test_one_id_on_both_sides_has_two_lines():
    away, home = score(record_of(SHORT_GAME.replace("h1", "a1"))).sides
    assert [side.lines["a1"].stats["HR"] for side in (away, home)] == [1, 0]


def test_a_tie_and_a_forfeit_have_no_decisions():
    for body in (SIDE_RETIRED, "1:a1:HR"):
        record = played(f"{body} data,er,h9,0", "wp, lp, forfeit,H")
        assert GameCalled() in record.entries
        assert counts(record, "W") == counts(record, "L") == {}


def test_a_game_with_no_ending_is_unfinished_and_not_called():
    assert not score(played(SIDE_RETIRED)).state.over


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("a2,??,,K", "a2,??,,ZZ", 29, "cannot read 'ZZ'"),
        ("a2,??,,K", "a2,??,,SB2", 29, "nobody is on first"),
        ("a2,??,,K", "a2", 29, "a 'play' line has 7 fields, and this has 4"),
        ("a2,??,,K", "a2,??,,K,1-2", 29, "a 'play' line has 7 fields, and this has 8"),
        ("0,a2,", "0,zz,", 29, "the batter, zz, is not in the lineup"),
        ("play,1,0,a2", "play,2,0,a2", 29, "not of the top of the 1st, with 0 out"),
        ("play,1,0,a2", "paly,1,0,a2", 29, "'paly' is not a kind of line"),
        ("play,1,0,a2", "sub,x,X,1,2,11\nplay,1,0,a2", 30, "has put anyone at first base"),
        ("play,1,0,a2", "radj,a9,5\nplay,1,0,a2", 29, "the base must be from 1 to 3"),
        ("play,1,0,a2", "presadj,h9,x\nplay,1,0,a2", 29, "the base must be from 1 to 3"),
        ("data,er,h9,0", "play,2,0,a5,??,,K", 35, "the game is already over"),
        ("data,er,h9,0", "stat,bline,a1", 35, "a box-score event file"),
        (",0,2,3\n", ",0,2,13\n", 11, "the position must be from 1 to 12, not '13'"),
        (",0,2,3\n", ",0,1,3\n", 11, "two men start in place 1"),
        ("start,a2", "com,a2", 1, "the away team lacks nine batters"),
        ("innings,1", "innings,x", 6, "the innings must be from 1 to 99"),
        ("info,visteam", "info,x", 1, "'info,visteam' is missing"),
        ("play,1,1,h3,??,,K\ndata,er,h9,0\ndata,er,a9,0", "", 33, "breaks off in the bottom"),
        ("version,2", "version,2\n" * 5000, 1, "limit of 5,000 lines"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_line_is_named_with_its_cause(old, new, line, cause):
    with pytest.raises(BadInput) as caught:
        record_of(SHORT_GAME.replace(old, new))
    assert str(caught.value).startswith(f"made-up.EVN, line {line}, game HHH202204010: ")
    assert cause in str(caught.value)


def test_an_event_is_parsed_once_for_each_cache():
    state = Scorebook().state
    events = EventCache()
    first = events.parse("8/F8LD", state)
    assert events.parse("8/F", state) is first
    assert EventCache().parse("8/F", state) is not first
