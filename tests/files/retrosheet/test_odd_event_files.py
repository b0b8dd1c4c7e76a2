"""Spellings, slips and kinds of game that Retrosheet's other years hold."""

import zipfile
from pathlib import Path

import pytest

from hotstove.baseball.scoring.scorer import score
from hotstove.baseball.scoring.tables import notes
from hotstove.errors import BadInput
from hotstove.files.records import games_at
from tests.files.retrosheet.events import SHORT_GAME, counts, event_text, record_of


def played(body, info="", **more):
    return record_of(event_text(body, info, **more))


@pytest.fixture
def read(tmp_path):
    def found(text, name="a.EVN"):
        (tmp_path / name).write_text(text)
        return list(games_at(tmp_path / name))

    return found


# h1 catches, h2 is at first base, and so on to h8 in right field.
@pytest.mark.parametrize(
    ("body", "assists", "putouts"),
    [
        ("1:a1:S8 1:a2:K+OBA/DP.1X2(26)", {"h1": 1}, {"h1": 1, "h5": 1}),
        ("1:a1:S8 1:a2:K/C+CS2(26)", {"h1": 1}, {"h1": 1, "h5": 1}),
        ("1:a1:S7.BX2(7-4)", {"h6": 1}, {"h3": 1}),
        ("1:a1:S7 1:a2:6-4(1)-3/GDP", {"h5": 1, "h3": 1}, {"h3": 1, "h2": 1}),
        ("1:a1:S9/G.BX2(96H)", {"h8": 1}, {"h5": 1}),
        ("1:a1:S8.BX2(8U3)", {"h7": 1}, {"h2": 1}),
        ("1:a1:T9 1:a2:OA.3XH(21)/MREV", {"h1": 1}, {"h9": 1}),
        ("1:a1:D9 1:a2:S8.2XH(82)/UREV;B-2", {"h7": 1}, {"h1": 1}),
        ("1:a1:D9 1:a2:S8.2-3.BX2(84)", {"h7": 1}, {"h3": 1}),
    ],
)
def test_other_spellings_of_a_play(body, assists, putouts):
    record = played(body)
    assert (counts(record, "A"), counts(record, "PO")) == (assists, putouts)


def test_a_modifier_after_the_advances_still_counts():
    assert counts(played("1:a1:T9 1:a2:8.3-H/SF"), "SF") == {"a2": 1}


@pytest.mark.parametrize(
    ("body", "info", "line", "doubt"),
    [
        ("1:a1:S9/G.BX2(96H)", "", 24, "in 'S9/G.BX2(96H)', 'H' is passed over"),
        ("1:a1:8/SFF", "", 24, "'/SFF' is passed over"),
        ("1:a1:HR.B-H(RU1Z)", "", 24, "'(RU1Z)' is passed over"),
        ("1:a1:S8 1:a2:S8.1-2;1-3", "", 25, "'1-2' is passed over"),
        ("1:a1:NP sub,ax,X,0,1,11a", "", 25, "the letter of '11a' is passed over"),
        ("presadj,h9,2 1:a1:K", "", 24, "nobody is on second"),
        ("1:a1:S8 presadj,h9,1", "", 25, "no play follows the 'presadj'"),
        ("1:a1:HR data,er,h9,0", "", 25, "the 'data' lines give 0 earned runs, and the plays 1"),
        ("1:a1:HR data,er,h9,1", "wp,zz", 6, "zz did not play, so nobody has the win"),
    ],
)
def test_nothing_is_passed_over_in_silence(read, body, info, line, doubt):
    [game] = read(event_text(body, info))
    [said] = game.doubts
    assert f"a.EVN, line {line}, game HHH202204010: " in said
    assert doubt in said


def test_a_stray_letter_leaves_a_pinch_hitter():
    away, _ = score(played("1:a1:NP sub,ax,X,0,1,11a 1:ax:S7")).sides
    assert [position.code for position in away.lines["ax"].positions] == ["PH"]


def test_an_advance_with_no_dot_is_not_taken_for_a_modifier():
    with pytest.raises(BadInput, match=r"line 25.*needs a dot"):
        played("1:a1:D8 1:a2:S8/L;2-H")


@pytest.mark.parametrize(
    ("outs", "event", "gidp"),
    [("1:a3:K 1:a4", "64(1)3/GDP.3-H", {"a4": 1}), ("1:a3:K 1:a4:K 1:a5", "64(1)/FO.3-H", {})],
)
def test_a_run_on_an_inning_ending_force_is_kept_with_a_notice(read, outs, event, gidp):
    [game] = read(event_text(f"1:a1:T9 1:a2:W {outs}:{event}"))
    assert (counts(game.record, "R"), counts(game.record, "GIDP")) == ({"a1": 1}, gidp)
    assert score(game.record).proves()
    assert f"in '{event}', the run is kept" in game.doubts[0]


def test_a_run_as_the_batter_makes_the_third_out_is_refused_at_its_own_line():
    with pytest.raises(BadInput, match=r"line 27.*'63\.3-H': no run can score"):
        played("1:a1:T9 1:a2:K 1:a3:K 1:a4:63.3-H")


@pytest.mark.parametrize(
    ("game", "written", "date", "doubts"),
    [
        ("CHN195506040", "7155/06/04", "1955-06-04", 1),
        ("CHN195506040", "1955/16/04", "1955-06-04", 1),
        ("CHN195506040", "1955/06/05", "1955-06-05", 1),
        ("CHN715506040", "1955/06/04", "1955-06-04", 0),
        ("CHN5506040", "55/06/04", "1955-06-04", 0),
    ],
)
def test_a_date_against_the_id(read, game, written, date, doubts):
    text = event_text("1:a1:S8").replace("HHH202204010", game).replace("2022/04/01", written)
    [found] = read(text.replace("AAA", "BRO"))
    assert found.record.setup.real_game.date == date
    assert found.record.setup.teams[0].name == "1955 Brooklyn Dodgers"
    assert sum("line 5" in doubt for doubt in found.doubts) == doubts


def short_start():
    """The visitors lead from the first batter on, and their starter leaves after one inning."""
    plays, batter = ["1:a1:HR"], {"a": 1, "h": 0}
    for inning in range(1, 10):
        for side in "ah":
            if (inning, side) == (2, "h"):
                plays.append("sub,ax,X,0,0,1")
            for _ in range(3):
                plays.append(f"{inning}:{side}{batter[side] % 9 + 1}:K")
                batter[side] += 1
    return event_text(" ".join(plays), "gametype,regular", dh=True)


@pytest.mark.parametrize(
    ("changes", "winner", "saves"),
    [
        ({}, "ax", {}),
        ({"regular": "allstar"}, "a0", {"ax": 1}),
        ({"AAA": "NLS", "HHH": "ALS", "gametype": "x"}, "a0", {"ax": 1}),
    ],
)
def test_an_all_star_starter_needs_no_five_innings(changes, winner, saves):
    text = short_start()
    for old, new in changes.items():
        text = text.replace(old, new)
    assert (counts(record_of(text), "W"), counts(record_of(text), "SV")) == ({winner: 1}, saves)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("1:a1:W sub,hx,X,1,9,1 1:a2:K 1:a3:K 1:a4:K", ["h9 pitched to 1 batter in the 1st."]),
        ("1:a1:W 1:a2:SB2 1:a2:W sub,hx,X,1,9,1", ["h9 pitched to 2 batters in the 1st."]),
        ("1:a1:K sub,hx,X,1,9,1 1:a2:HR sub,hy,Y,1,9,1", ["X pitched to 1 batter in the 1st."]),
        ("1:a1:31:NP sub,hx,X,1,9,1 1:a1:W", ["h9 pitched to 1 batter in the 1st."]),
        ("1:a1:W 1:a2:CS2(26) sub,hx,X,1,9,1 1:a2:W", []),
        ("sub,hx,X,1,9,1 1:a1:W", []),
    ],
)
def test_a_pitcher_who_leaves_an_inning_with_no_out_is_noted(body, said):
    assert [note for note in notes(score(played(body))) if "pitched" in note] == said


def test_a_box_score_file_is_refused_once(read):
    totals = event_text("stat,bline,a1,0,1,1,4 line,0,0,1")
    error, *others = read(totals * 3, "1901BOS.EBA")
    assert "1901BOS.EBA is a box-score event file" in str(error)
    assert ("3 games" in str(error), others) == (True, [])
    game, error = read(totals + SHORT_GAME)
    assert (game.id, "1 game" in str(error)) == ("HHH202204010", True)


@pytest.mark.parametrize("separator", ";\t")
def test_an_event_file_that_a_spreadsheet_saved_with_another_separator(read, separator):
    [game] = read(SHORT_GAME.replace(",", separator), "game.csv")
    assert game.record == record_of(SHORT_GAME)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (lambda: event_text("1:a1:HR" + "/F" * 21), "more than 20 modifiers"),
        (lambda: event_text("1:a1:FLE2 " * 201), "limit of 200 plays"),
        (lambda: event_text(" ".join(f"sub,p{n},P,1,9,1" for n in range(99))), "of 100 players"),
        (lambda: "id,x\n" * 2000, "line 1002: reading stops here"),
        (lambda: event_text("1:a1:NP " * 4000) * 9, "passed the limit of 10,000 lines"),
        (lambda: short_start() * 200, "bad, repeated, too long or too short"),
        (lambda: SHORT_GAME + f"com,{'x' * 9000}\n" * 600, "too much besides games"),
    ],
)
def test_what_would_take_long_is_refused(read, text, limit):
    assert limit in str(read(text())[-1])


def test_a_zip_of_vast_rosters_is_not_read_to_its_end(tmp_path):
    path = Path(tmp_path, "a.zip")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.EVN", "".join(SHORT_GAME.replace("AAA", f"A{n}") for n in range(99)))
        for n in range(99):
            archive.writestr(f"A{n}2022.ROS", "x" * 100_001)
    *games, error = games_at(path)
    assert (len(games) < 99, "too much besides games" in str(error)) == (True, True)
