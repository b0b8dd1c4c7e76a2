"""The out chart, from a fan's transcription and the tests on ratings that go with it."""

import re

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


# With slow runners and none out: who then stands on each base, the outs and the runs. Any other
# code is an out on which nobody moves.
SLOW = "G1A G2A G3A G4A G5A G6A G3-1A"
CELLS = {
    "---": {},
    "1--": {
        "G1 G2 G3 G4 G5 G6": "- - - 2 0",
        "Gx1 Gx2 Gx3 Gx4 Gx5 Gx6": "B - - 1 0",
        SLOW: "- R1 - 1 0",
    },
    "-2-": {f"G3 G4 Gx3 Gx4 Gx6 {SLOW} FD9": "- - R2 1 0"},
    "12-": {
        "G1 G3 G4 G5 G6": "- - R2 2 0",
        "G2": "- R1 - 2 0",
        "Gx1 Gx3 Gx4 Gx6": "B - R2 1 0",
        "Gx2 Gx5": "B R1 - 1 0",
        f"{SLOW} FD9": "- R1 R2 1 0",
    },
    "--3": {"G1A G3A G4A G5A G6A FD7 FD8 FD9": "- - - 1 1"},
    "--3 in": {
        "G3 G4 G5 G6": "option",
        "G3A G4A G5A G6A": "B - - 0 1",
        "FD7 FD8 FD9": "- - - 1 1",
    },
    "1-3": {
        "G1 G3 G4 G5 G6": "- - - 2 1",
        "G2": "- R1 R3 1 0",
        "Gx1 Gx2 Gx3 Gx4 Gx5 Gx6": "B - - 1 1",
        SLOW: "- R1 - 1 1",
        "FD7 FD8 FD9": "R1 - - 1 1",
    },
    "1-3 in": {
        "G1 Gx4": "B R1 - 1 0",
        "G2 G4 G5 G6 Gx1 Gx3 Gx5 Gx6 G2A": "- R1 R3 1 0",
        "G3": "option",
        "Gx2": "- B R1 1 0",
        "G1A G3-1A": "- R1 - 1 1",
        "G3A G4A G5A G6A": "B - R1 0 1",
        "FD7 FD8 FD9": "R1 - - 1 1",
    },
    "-23": {"Gx6 FD7 FD8": "- R2 - 1 1", "G3A G4A G5A G6A G3-1A FD9": "- - R2 1 1"},
    "-23 in": {
        "G3 G4 G5 G6": "option",
        "G4A G6A": "B - - 0 2",
        "G3-1A FD9": "- - R2 1 1",
        "FD7 FD8": "- R2 - 1 1",
    },
    "123": {
        "G1 G3 G1A": "B R1 R2 1 0",
        "G2 Gx1 Gx2": "- R1 R2 2 0",
        "G4 G5 G6": "- - R2 2 1",
        "Gx3 G2A G3A G4A G5A G6A G3-1A": "- R1 R2 1 1",
        "Gx4 Gx5": "B - R2 1 1",
        "Gx6": "- R1 - 2 1",
        "FD7 FD8": "R1 R2 - 1 1",
        "FD9": "R1 - R2 1 1",
    },
    "123 in": {
        "G1 G2 G3 G4 G5 G6 Gx3 Gx4 Gx5 Gx6 G1A": "B R1 R2 1 0",
        "Gx1 Gx2": "- R1 R2 2 0",
        "G2A G3-1A": "- R1 R2 1 1",
        "G3A G4A": "B R1 R2 0 1",
        "G5A": "B - - 0 3",
        "G6A": "B - R1 0 2",
        "FD7 FD8": "R1 R2 - 1 1",
        "FD9": "R1 - R2 1 1",
    },
}


@pytest.mark.parametrize("column", CELLS)
def test_every_cell(column):
    bases, _, depth = column.partition(" ")
    game = at(bases, depth, C="CD 1", **dict.fromkeys(("R1", "R2", "R3"), "OBR E"))
    game.session.bookmark()
    stay = " ".join(f"R{base}" if base != "-" else base for base in bases) + " 1 0"
    printed = {code: result for codes, result in CELLS[column].items() for code in codes.split()}
    for code in OUT_CODES:
        game.session.abandon_step()
        ours = "option" if game.begin(out(code)) else re.sub(" out,| in|,", "", game.result)
        assert ours == printed.get(code, stay), code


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
        ("Gx1", "123", "- R1 R2, 2 out, 0 in", [(1, 2), (2, 3)]),
        ("Gx5", "12-", "B R1 -, 1 out, 0 in", [(5,)]),
        ("Gx6", "1--", "B - -, 1 out, 0 in", [(6, 4)]),
        ("G1", "1--", "- - -, 2 out, 0 in", [(1, 4), (4, 3)]),
        ("G3", "1--", "- - -, 2 out, 0 in", [(3, 6), (6, 3)]),
        ("G2", "12-", "- R1 -, 2 out, 0 in", [(2, 5), (5, 3)]),
        ("Gx6", "123", "- R1 -, 2 out, 1 in", [(6, 5), (5, 3)]),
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
        if play.event == "single":
            assert depth == "in"
            assert code in ("G3A", "G4A", "G5A", "G6A")
            continue
        assert 1 <= play.outs <= 2
        assert play.fielder == int(next(filter(str.isdigit, code)))
        if outs + play.outs == 3:
            assert game.result == "3 out, 0 in"


def test_the_infield_goes_back_for_the_next_batter():
    game = at("--3", "in")
    game.strike_out()
    game.pitch(out("G6A"))
    assert game.result == "- - -, 2 out, 1 in"
