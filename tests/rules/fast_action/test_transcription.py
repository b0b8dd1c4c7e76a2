"""Every row of a fan's transcription of the printed charts, played out. It needs `shared`."""

import csv
import re

import pytest

from hotstove.baseball.play import Play
from hotstove.baseball.record import PlayerExit
from hotstove.baseball.tactics import Tactic
from hotstove.tabletop.questions import Choice
from tests.rules.fast_action.dugout import ERROR, Dugout, batter, out

ACTION = re.compile(r"(.+?)([01]{3})(IN|BA|CI)?")
# The transcription leaves out the tests on ratings, so these men pass none of them.
PLAIN = dict.fromkeys(("R1", "R2", "R3"), "OBR E, SP A") | {
    "B": "OBR D, SAC AA, H&R 0",
    "C": "T C, CD 1, E 0",
}
PLAIN |= dict.fromkeys(("1B", "2B", "3B", "SS", "LF", "CF", "RF"), "E 1") | {"P": "PB 2-6"}
SKIP = object()
# Rows that give the result of a test that is passed.
FAST = {"G31A100", "FD9101"}
BUNTS = {"SAC": "11 21 28 38 66 68 71 72 73 74 75 76", "SQZ": "11 31 33 41 44 47 53 55 72"}
HIT_AND_RUN = "11 22 25 26 35 43 52 62 68 75 82 63"
VICTIMS = {"Catcher": "C", "Pitcher": "P", "First": "1B", "Second": "2B", "Third": "3B"}
VICTIMS |= {"Short": "SS", "Left": "LF", "Center": "CF", "Right": "RF", "Batter": "B"}
VICTIMS |= {"Runner": "R1"}


@pytest.fixture(scope="module")
def rows(shared):
    with (shared / "data" / "base-game" / "results.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def ends(game, bases):
    """In the transcription's digits: 0 out, a base, 4 scores, 5 absent or still at bat."""
    plays = [x for x in game.session.entries if isinstance(x, Play)]
    moved = plays[0].ends() if plays else {}
    starts = [5, *(5 if base == "-" else int(base) for base in bases)]
    return "".join(str(int(moved.get(man, start) or 0)) for man, start in enumerate(starts))


def differences(rows, chart, play):
    """The rows of a chart that come out otherwise here. `play` plays one, or returns SKIP."""
    found, played = set(), 0
    for row in rows:
        action = ACTION.fullmatch(row["Action"])
        theirs = "".join(row[x] for x in ("Batter", "FirstRunner", "SecondRunner", "ThirdRunner"))
        if not (action and re.fullmatch(chart, action[1])):
            continue
        bases = "".join(str(n) if on == "1" else "-" for n, on in enumerate(action[2][::-1], 1))
        ratings = {**PLAIN}
        if action[1] + action[2] in FAST:
            ratings |= {"R1": "OBR A", "R3": "OBR A"}
        game = Dugout(bases, ratings=ratings)
        if play(game, action[1], action[3]) is SKIP:
            continue
        played += 1
        unmoved = ends(Dugout(bases), bases)
        ours = "6666" if isinstance(game.session.question, Choice) else ends(game, bases)
        if ours != (unmoved if theirs == "5555" else theirs):
            found.add(row["Action"])
    assert played > 10
    return found


def test_the_out_chart(rows):
    def play(game, code, depth):
        if depth == "CI":  # Corners in, which the printed game does not have.
            return SKIP
        if depth == "IN":
            game.call("infield-in")
        return game.begin(out("G3-1A" if code == "G31A" else code))

    # These two are rows for corners in that have lost their mark. It has both cells twice more.
    assert differences(rows, r"Gx?\d1?A?|FD?\d|L\d", play) == {"G5A110", "G5A111"}


def test_errors(rows):
    dropped = {"FIERR": "F4*", "LOERR": "L6*", "FOERR": "F8*"}

    def play(game, kind, _):
        if kind in dropped:
            game.begin(out(dropped[kind]), ERROR)
        else:
            game.begin(batter("1B8") if kind > "E3" else out("G6*"), ERROR, kind[1])
        # With no error, the runners may try for more.
        return SKIP if isinstance(game.session.question, Choice) else None

    # Each of these gives the result for a faster man than ours.
    assert differences(rows, r"E\d|[FL][IO]ERR", play) == {"E5000", "E2101"}


def test_unusual_plays_and_injuries(rows):
    def play(game, name, _):
        chart, number = re.match(r"(\D+)(\d\d)", name).groups()
        game.begin("Z", {"Z": (), "Zfld": "45", "Zinj": "81"}[chart], number)
        while game.session.question and game.session.question.column.chart == "injury-length":
            game.answer("11")

    found = differences(rows, r"Z\D*[\d-]+", play)
    # With none out, the first is a strikeout and the second a triple play, as the notes say.
    assert found == {f"Z28{x}" for x in ("001", "011", "101", "111")} | {
        f"Zfld88{x}" for x in ("011", "101", "110", "111")
    }


def test_who_is_hurt_or_ejected(rows):
    checked = 0
    for row in rows:
        action = re.fullmatch(r"(Z|Zinj)(\d\d)(?:-\d\d)?(?:A|001)", row["Action"])
        if action:
            named = re.search(r"(Ejected|Injured):([\w/]+)", row["Description1"])
            game = Dugout("1--")
            game.begin("Z", ("81",) * (action[1] == "Zinj"), action[2])
            while game.session.question and game.session.question.column.chart != "pb":
                game.answer("11")
            gone = [x for x in game.session.entries if isinstance(x, PlayerExit)]
            theirs = named[2].split("/") if named else []
            assert [(x.player, x.ejected) for x in gone] == [
                (VICTIMS[man], named[1] == "Ejected") for man in theirs
            ], row["Action"]
            checked += bool(theirs)
    assert checked == 31


def test_the_managers_plays(rows):
    def play(game, name, _):
        chart, row = re.fullmatch(r"(\D+)(\d+)", name).groups()
        tactic = {"SAC": "sacrifice", "SQZ": "squeeze", "HAR": "hit-and-run"}[chart]
        if game.session.refusal(Tactic(tactic)):
            return SKIP
        return game.call(tactic, BUNTS.get(chart, HIT_AND_RUN).split()[int(row) - 1])

    # Row 4 gives the result for a slower man. On row 12 the board doubles off the lead runner.
    assert differences(rows, r"(SAC|SQZ|HAR)\d+", play) == {"HAR4001", "HAR4101", "HAR12101"}
