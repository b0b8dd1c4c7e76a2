"""Each chart on the game's board, played on every number.

The rows were read from a photograph of the board. A result is who then stands on first, second and
third, the outs and runs, and how a scorer writes the play.
"""

import pytest

from hotstove.baseball.play import Play
from hotstove.baseball.tactics import Tactic
from hotstove.notation.event_writer import write_play
from hotstove.tabletop.charts.chart import Origin
from tests.rules.fast_action.dugout import CLEAN, ON_THE_BOARD, RULES, Dugout, batter

NUMBERS = [a + b for a in "12345678" for b in "12345678"]
HOLDS = "no play"
BUNTERS = list(enumerate(["AA", "BB", "CC", "DD"]))


def numbers(span):
    return [x for x in NUMBERS if span[:2] <= x <= span[-2:]] if span != "none" else []


def outcome(game, tactic, *draws):
    session = game.session
    session.abandon_step()
    before = game.state
    game.begin(*draws, tactic=tactic)
    play = session.entries[0] if session.played else None
    if not isinstance(play, Play):
        return HOLDS
    runs = dict.fromkeys(play.scorers(before.outs), ("", False))
    return f"{game.result}: {write_play(play, before.occupied, runs).partition('.')[0]}"


def check(game, tactic, rows, column=0, first=()):
    """`rows` give each row's numbers, in every column, and its result."""
    printed = {x: result for spans, result in rows.items() for x in numbers(spans.split()[column])}
    assert {x: outcome(game, tactic, *first, x) for x in NUMBERS} == printed


@pytest.mark.parametrize("arm", "ABC")
@pytest.mark.parametrize("speed", "ABCDE")
def test_stealing_second(speed, arm):
    steals, caught = "- R1 -, 0 out, 0 in: SB2", "- - -, 1 out, 0 in: CS2(26)"
    rows = {
        "11-15": steals,
        "16-23": steals if speed in "ABC" else HOLDS,
        "24-32": steals if speed in "AB" else HOLDS,
        "33-47": steals if speed == "A" else HOLDS,
        "48-52": "- - -, 1 out, 0 in: CS2(24)",
        "53-55": caught if arm == "A" else steals,
        "56-61": caught if arm in "AB" else steals,
        "62": "- - R1, 0 out, 0 in: SB2",
        "63": "- - -, 0 out, 1 in: SB2",
        "64": "- R1 -, 0 out, 0 in: CS2(2E4)",
        "65": "- R1 -, 0 out, 0 in: CS2(2E6)",
        "66-67": "- - -, 1 out, 0 in: PO1(13)",
        "68": "- - -, 1 out, 0 in: PO1(23)",
        "71": "- - R1, 0 out, 0 in: PO1(E1/TH)",
        "72": "- R1 -, 0 out, 0 in: PO1(E1/TH)",
        "73-88": HOLDS,
    }
    check(Dugout("1--", ratings={"R1": f"SP {speed}", "C": f"T {arm}"}), "steal-second", rows)


@pytest.mark.parametrize(("speed", "arm"), ["AA", "BB", "CC", "DA", "EB"])
def test_stealing_third(speed, arm):
    steals, caught = "- - R2, 0 out, 0 in: SB3", "- - -, 1 out, 0 in: CS3(25)"
    rows = {
        "11-14": steals,
        "15-17": steals if speed in "ABC" else HOLDS,
        "18-28": steals if speed in "AB" else HOLDS,
        "31-41": steals if speed == "A" else HOLDS,
        "42-52": caught,
        "53-55": caught if arm == "A" else steals,
        "56-61": caught if arm in "AB" else steals,
        "62": "- - -, 0 out, 1 in: SB3",
        "63": steals,  # With an error, which has a test of its own.
        "64": "- - R2, 0 out, 0 in: CS3(2E5)",
        "65": "- - -, 0 out, 1 in: CS3(2E5)",
        "66-68": "- - -, 1 out, 0 in: PO2(16)",
        "71-72": "- - -, 0 out, 1 in: OA",
        "73-88": HOLDS,
    }
    check(Dugout("-2-", ratings={"R2": f"SP {speed}", "C": f"T {arm}"}), "steal-third", rows)


def test_63_of_stealing_third_is_both_a_steal_and_the_catchers_error():
    game = Dugout()
    game.pitch(batter("2B8"), CLEAN)
    game.call("steal-third", "63")
    assert game.result == "- - B, 0 out, 0 in"
    assert (game.stats("B")["SB"], game.stats("C")["E"]) == (1, 1)


@pytest.mark.parametrize(("speed", "arm"), ["AA", "BB", "CC", "DA", "EB"])
def test_stealing_home(speed, arm):
    steals = "- - -, 0 out, 1 in: SBH"
    rows = {
        "11-13": steals,
        "14-15": steals if speed in "ABC" else HOLDS,
        "16-18": steals if speed in "AB" else HOLDS,
        "21-26": steals if speed == "A" else HOLDS,
        "27-37": HOLDS,
        "38-43": "- - -, 1 out, 0 in: CSH(12)",
        "44-52": HOLDS,
        "53": "- - -, 1 out, 0 in: PO3(25)" if arm == "A" else HOLDS,
        "54-55": "- - -, 1 out, 0 in: PO3(25)",
        "56-57": "- - -, 0 out, 1 in: PO3(E2/TH)",
        "58-61": "- - -, 0 out, 1 in: BK",
        "62": "- - -, 0 out, 1 in: OA",
        "63-88": HOLDS,
    }
    check(Dugout("--3", ratings={"R3": f"SP {speed}", "C": f"T {arm}"}), "steal-home", rows)


@pytest.mark.parametrize("kind", ["RN", "P"])
@pytest.mark.parametrize(("column", "rating"), BUNTERS)
def test_the_sacrifice(column, rating, kind):
    moved, safe = "- R1 R2, 1 out, 0 in: {}/SH/BG", "B R1 R2, 0 out, 0 in: {}/BG"
    rows = {
        "11-18 11-17 11-15 11-13": moved.format(14),
        "21-27 18-25 16-23 14-18": moved.format(23),
        "28-37 26-34 24-31 21-24": moved.format(31),
        "38-65 35-55 32-48 25-41": moved.format(53),
        "66-67 56 none none": moved.format(53) if kind == "P" else safe.format("S5"),
        "68 57-68 51-68 42-68": "B R1 -, 1 out, 0 in: 25(2)/FO/BG",
        "71 71 71 71": safe.format("E3/SH"),
        "72 72 72 72": safe.format("E1/SH"),
        "73 73 73 73": safe.format("E5/SH"),
        "74 74 74 74": safe.format("E2/SH"),
        "75 75-77 75-82 75-82": "R1 R2 -, 1 out, 0 in: 2/BP",
        "76-77 78-83 83-85 83-86": "R1 - -, 2 out, 0 in: 2(B)26(2)/BP/DP",
        "78-88 84-88 86-88 87-88": "R1 R2 -, 1 out, 0 in: K" if kind == "P" else HOLDS,
    }
    game = Dugout("12-", ratings={"B": f"SAC {rating}, CHT {kind}, OBR A"})
    check(game, "sacrifice", rows, column)


@pytest.mark.parametrize(("column", "rating"), BUNTERS)
def test_the_squeeze(column, rating):
    rows = {
        "11-28 11-26 11-21 11-16": "- R1 -, 1 out, 1 in: 13/SH/BG",
        "31-32 27-28 22-25 17-22": "B R1 -, 0 out, 1 in: FC1/SH/BG",
        "33-38 31-38 26-38 23-38": "B R1 -, 1 out, 0 in: FC1/BG",
        "41-43 41-43 41-43 41-43": "B R1 -, 1 out, 0 in: FC3/BG",
        "44-46 44-46 44-46 44-46": "B R1 -, 1 out, 0 in: FC5/BG",
        "47-52 47-52 47-52 47-52": "B R1 -, 0 out, 1 in: E1/SH/BG",
        "53-54 53-57 53-63 53-71": "- R1 -, 1 out, 0 in: CSH(2)",
        "55-71 58-71 64-71 72-78": "R1 - R3, 1 out, 0 in: 2/BP",
        "72-88 72-88 72-88 81-88": "R1 - R3, 1 out, 0 in: 1/BP",
    }
    check(Dugout("1-3", ratings={"B": f"SAC {rating}"}), "squeeze", rows, column)


def test_the_bunt_for_a_hit():
    moved, safe = "- R1 -, 1 out, 0 in: {}/BG", "B R1 -, 0 out, 0 in: {}/BG"
    rows = {
        "11-28": safe.format("S5"),
        "31-35": moved.format(53),
        "36-42": moved.format(34),
        "43-48": moved.format(13),
        "51-57": moved.format(23),
        "58-64": moved.format(3),
        "65": safe.format("E1"),
        "66": "- B R1, 0 out, 0 in: E3/BG",
        "67": safe.format("E4"),
        "68": safe.format("E5"),
        "71": "- - B, 0 out, 1 in: E2/TH/BG",
        "72-88": HOLDS,
    }
    check(Dugout("1--", ratings={"B": "OBR B"}), "bunt-for-a-hit", rows)


@pytest.mark.parametrize(("speed", "top"), ["B6", "C7", "D9"])
@pytest.mark.parametrize("rating", range(3))
def test_the_hit_and_run(rating, speed, top):
    grounder, steals = "- R1 -, 1 out, 0 in: 43/G", "- R1 -, 0 out, 0 in: SB2"
    rows = {
        "11-21 11-28 11-34": "B - R1, 0 out, 0 in: S8",
        "22-24 31-34 35-41": "- B -, 0 out, 1 in: D7" if top < "7" else grounder,
        "25 35 42": "- - B, 0 out, 1 in: T9" if top < "7" else grounder,
        "26-34 36 43-46": steals if speed in "AB" else "- - -, 1 out, 0 in: CS2(26)",
        "35-42 37-42 47-52": grounder,
        "43-51 43-48 53-61": "- R1 -, 1 out, 0 in: 3/G",
        "52-61 51-56 62-64": "- - -, 2 out, 0 in: K+CS2(26)/DP",
        "62 57-61 65-67": steals if speed in "ABC" else HOLDS,
        "63-67 62 68-71": "- - -, 2 out, 0 in: 1(B)13(1)/L/DP",
        "68-74 63-64 72-75": "R1 - -, 1 out, 0 in: 7/F",
        "75-81 65-74 76-83": "R1 - -, 1 out, 0 in: 8/F",
        "82-88 75-88 84-88": "R1 - -, 1 out, 0 in: 9/F",
    }
    ratings = {"B": f"H&R {rating}", "R1": f"SP {speed}", "P": f"PB 2-{top}"}
    check(Dugout("1--", ratings=ratings), "hit-and-run", rows, rating)


@pytest.mark.parametrize("rating", range(3))
def test_clutch_batting(rating):
    rows = {
        "11-24 11-28 11-42": "- B -, 0 out, 1 in: D8",
        "25-26 31-34 43-44": "- - B, 0 out, 1 in: T8",
        "27 35-37 45-48": "- - -, 0 out, 2 in: HR",
        "28-88 38-88 51-88": HOLDS,
    }
    check(Dugout("1--", ratings={"B": f"BD {rating}"}), Tactic.PITCH, rows, rating, ["BD"])


@pytest.mark.parametrize(
    ("fielder", "grade", "first", "second"),
    [
        ("SS", "A", "R1 - -, 2 out, 0 in: 6(B)65(3)/L/DP", "B R1 -, 1 out, 0 in: FC6/G"),
        ("P", "E", "R1 - -, 2 out, 0 in: 1(B)15(3)/L/DP", "B R1 -, 1 out, 0 in: FC1/G"),
        ("CF", "A", "R1 - -, 2 out, 0 in: 8(B)85(3)/L/DP", "R1 - R3, 1 out, 0 in: 8/L"),
        ("LF", "B", "R1 - -, 2 out, 0 in: 7(B)75(3)/L/DP", "R1 - -, 2 out, 0 in: 7(B)75(3)/L/DP"),
        ("C", "A", *["R1 - -, 2 out, 0 in: 2(B)25(3)/P/FL/DP"] * 2),
    ],
)
@pytest.mark.parametrize("rating", range(3))
def test_clutch_defense(rating, fielder, grade, first, second):
    rows = {"11-21 11-42 11-56": first, "22-32 43-55 57-78": second, "33-88 56-88 81-88": HOLDS}
    game = Dugout("1-3", ratings={fielder: f"CD {rating}", "R3": f"OBR {grade}"})
    check(game, Tactic.PITCH, rows, rating, ["CD", fielder])


STRIKEOUT, FOUL_POP = "R1 - -, 1 out, 0 in: K", "R1 - -, 1 out, 0 in: 2/P/FL"


@pytest.mark.parametrize(
    ("throws", "bats", "rows"),
    [
        ("L", "L", {"11-13": STRIKEOUT, "14": FOUL_POP, "15": "R1 - -, 1 out, 0 in: 3/P"}),
        ("L", "R", {"87": "B - R1, 0 out, 0 in: S7", "88": "B R1 -, 0 out, 0 in: S7"}),
        ("R", "L", {"87": "B - R1, 0 out, 0 in: S9", "88": "B R1 -, 0 out, 0 in: S9"}),
        ("R", "R", {"11": STRIKEOUT, "12": FOUL_POP}),
        ("R", "S", {}),
    ],
)
@pytest.mark.parametrize("pb", ["2", "12"])
def test_lefty_righty(pb, throws, bats, rows):
    hands = {"P": "R" + throws, "B": bats + "R"}
    on, off = (Dugout("1--", switches=x, hands=hands) for x in ({"lefty-righty"}, ()))
    printed = {x: result for span, result in rows.items() for x in numbers(span)}
    for x in NUMBERS:
        assert outcome(on, Tactic.PITCH, pb, x) == printed.get(x, outcome(off, Tactic.PITCH, pb, x))


def test_only_what_the_board_shows_is_marked_as_published():
    odd = {
        (chart.name, column.name, chart.reading.span(band.faces)): band.origin
        for chart in map(RULES.charts().get, ON_THE_BOARD)
        for column in chart.columns.values()
        for band in column.bands
        if (band.origin or chart.origin) is not Origin.PUBLISHED
    }
    later_editions = {key for key in odd if key[1].endswith(("CD 3", "CD 4"))}
    assert len(later_editions) == 2 * (3 + 3 + 2)
    assert {odd.pop(key) for key in later_editions} == {Origin.OURS}
    # The photograph has too much glare on this row.
    assert odd == {("steal", "third", "66-68"): Origin.RECONSTRUCTED}
