"""The out chart: every cell that public accounts give, and the families' general meanings."""

import pytest

from hotstove.baseball.field import Base
from hotstove.rules.fast_action.deck import OUT_CODES
from tests.rules.fast_action.dugout import BASE_STATES, Dugout, out

GRADES = "ABCDE"
# Who takes one base on a fly, and the slowest OBR that does.
FLIES = {
    "F7": {"--3": "R3 C", "1-3": "R3 C", "-23": "R3 B", "123": "R3 C"},
    "F8": {"-2-": "R2 A", "--3": "R3 C", "1-3": "R3 C", "-23": "R3 C", "123": "R3 C"},
    "F9": {
        "-2-": "R2 B",
        "--3": "R3 C",
        "12-": "R2 A",
        "1-3": "R3 C",
        "-23": "R3 C",
        "123": "R3 C",
    },
    "FD7": {"1--": "R1 A", "-2-": "R2 B", "12-": "R2 A", "1-3": "R1 A", "-23": "R2 B"},
    "FD8": {
        "1--": "R1 B",
        "-2-": "R2 C",
        "12-": "R2 C",
        "1-3": "R1 B",
        "-23": "R2 C",
        "123": "R2 B",
    },
    "FD9": {"1--": "R1 C", "1-3": "R1 D", "123": "R1 B"},
}
# Codes, bases, infield depths, and the same again.
GROUNDERS = [
    ("G1 Gx1", "-2-", "back", "R2 A"),
    ("Gx3", "--3", "back", "R3 B"),
    ("G1A", "--3", "in", "R3 B"),
    ("Gx4 Gx5 Gx6", "--3", "back", "R3 C"),
    ("G3-1A", "--3", "back in", "R3 D"),
    ("G3 G5 Gx3", "-23", "back", "R3 B"),
    ("G1A F4", "-23", "back in", "R3 B"),
    ("G3A", "-23", "in", "R3 B"),
    ("G4 G6 Gx4", "-23", "back", "R3 C"),
]
ADVANCES = [
    *((code, bases, "back", who) for code, row in FLIES.items() for bases, who in row.items()),
    *(
        (code, bases, depth, who)
        for codes, bases, depths, who in GROUNDERS
        for code in codes.split()
        for depth in depths.split()
    ),
]


def at(bases, depth="back", outs=0, **ratings):
    game = Dugout(bases, outs, ratings=ratings)
    if depth == "in":
        game.call("infield-in")
    return game


@pytest.mark.parametrize(("code", "bases", "depth", "who"), ADVANCES)
def test_a_fast_enough_runner_takes_a_base(code, bases, depth, who):
    runner, slowest = who.split()
    base = Base(int(runner[1]))
    for grade in GRADES:
        ends = at(bases, depth, **{runner: f"OBR {grade}"}).pitch(out(code)).ends()
        assert ends[Base.PLATE] is None
        assert ends.get(base, base) == base + (grade <= slowest)


@pytest.mark.parametrize(
    ("code", "bases", "depth", "beats_it"),
    [
        ("G1", "1--", "back", "A"),
        ("G5", "1--", "back", "A"),
        ("G2", "1--", "back", "AB"),
        ("G3", "1--", "back", "AB"),
        ("G3", "1-3", "back", "A"),
        ("G3", "123", "in", "ABCD"),
    ],
)
def test_a_fast_batter_beats_the_double_play(code, bases, depth, beats_it):
    forced = Base.THIRD if bases == "123" else Base.FIRST
    for grade in GRADES:
        ends = at(bases, depth, B=f"OBR {grade}").pitch(out(code)).ends()
        assert ends[forced] is None
        assert ends[Base.PLATE] == (Base.FIRST if grade in beats_it else None)


@pytest.mark.parametrize("depth", ["back", "in"])
@pytest.mark.parametrize(("cd", "result"), [(0, "B R1 R2, 1 out"), (1, "- R1 R2, 2 out")])
def test_g1a_with_the_bases_full_goes_by_the_pitchers_cd(depth, cd, result):
    game = at("123", depth, P=f"CD {cd}")
    game.pitch(out("G1A"))
    assert game.result == f"{result}, 0 in"


def test_f2_with_first_and_third_is_no_play_for_a_poor_catcher():
    assert at("1-3").no_play(out("F2"))
    assert at("1-3", C="CD 1").pitch(out("F2")).outs == 1


@pytest.mark.parametrize(
    ("code", "bases", "fielder", "base"),
    [
        ("L3", "1--", "1B", 1),
        ("L3", "1-3", "1B", 1),
        ("L1", "12-", "P", 1),
        ("L4", "-2-", "2B", 2),
        ("L6", "12-", "SS", 2),
        ("L5", "--3", "3B", 3),
        ("L1", "123", "P", 3),
    ],
)
def test_a_cd_2_fielder_doubles_a_runner_off(code, bases, fielder, base):
    assert at(bases, **{fielder: "CD 2"}).pitch(out(code)).ends() == {0: None, base: None}
    assert at(bases, **{fielder: "CD 1"}).pitch(out(code)).ends() == {0: None}


@pytest.mark.parametrize(
    ("code", "bases", "result", "fielders"),
    [
        ("G6", "1--", "- - -, 2 out, 0 in", [(6, 4), (4, 3)]),
        ("G4", "12-", "- - R2, 2 out, 0 in", [(4, 6), (6, 3)]),
        ("G1", "123", "- R1 R2, 2 out, 0 in", [(1, 2), (2, 3)]),
        ("Gx5", "12-", "B R1 -, 1 out, 0 in", [(5,)]),
        ("Gx6", "1--", "B - -, 1 out, 0 in", [(6, 4)]),
        ("Gx6", "-2-", "- R2 -, 1 out, 0 in", [(6, 3)]),
        ("G4A", "12-", "- R1 R2, 1 out, 0 in", [(4, 3)]),
        ("G3-1A", "1--", "- R1 -, 1 out, 0 in", [(3, 1)]),
        ("G3", "---", "- - -, 1 out, 0 in", [(3,)]),
        ("F5", "123", "R1 R2 R3, 1 out, 0 in", [(5,)]),
        ("FD7", "--3", "- - -, 1 out, 1 in", [(7,)]),
    ],
)
def test_the_families_of_codes(code, bases, result, fielders):
    game = at(bases, R3="OBR E")
    play = game.pitch(out(code))
    assert game.result == result
    assert [move.fielders for move in play.moves if move.out] == fielders


@pytest.mark.parametrize("depth", ["back", "in"])
@pytest.mark.parametrize("outs", range(3))
@pytest.mark.parametrize("bases", BASE_STATES)
def test_every_code_gives_a_legal_play(bases, outs, depth):
    game = at(bases, depth, outs, C="CD 1")
    game.session.bookmark()
    for code in OUT_CODES:
        game.session.abandon_step()
        if game.begin(out(code)):
            game.answer("send", "home", "88")  # The option play.
        play = game.session.entries[-1]
        if depth == "in" and code in ("Gx4", "Gx6"):
            assert play.event == "single"
            continue
        assert 1 <= play.outs <= 2
        assert play.fielder == int(next(filter(str.isdigit, code)))
        if outs + play.outs == 3:
            assert game.result == "3 out, 0 in"


def test_the_infield_goes_back_for_the_next_batter():
    game = at("--3", "in")
    game.strike_out()
    game.pitch(out("G6"))
    assert game.result == "- - -, 2 out, 1 in"
