"""Statistics and cards as other sites, programs and people lay them out."""

import pytest

from hotstove.baseball.field import Position
from hotstove.cli.main import main
from hotstove.files.charts.deck_sheet import parse_deck
from hotstove.files.teams.team_store import open_team
from hotstove.tabletop.cards.player_cards import Role
from hotstove.teams.catalog import own_card_set
from tests.files.importing.owners import (
    BAT,
    BATTING,
    FAST,
    PITCH,
    PITCHING,
    RED_BLUE,
    cards_of,
    plan_of,
    printed,
    rows_of,
    team_of,
    text_of,
)
from tests.files.importing.workbooks import STRICT, USUAL, packed_workbook

MEASURE = {"year": 1984, "league": "NL"}
ARMS = "Name,G,IP,H,BB\nSam Stone*,30,200,190,60\n"


def by_name(team):
    return {man.player.name: man for man in team.players}


def said(plan):
    return "\n".join(plan.report.notes)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("heading", ["PBR", "PB"])
def test_the_pb_range_is_told_from_the_passed_ball(heading, order):
    rows = rows_of(
        f"Pitcher,Field,{heading},SR,RR,1BF,1B7,1B8,1B9,BK,K,W,PB,WP,OUT,S-R,Throw,Bat\n"
        "Lou Lark,E1,2-8,13,6,11,12,13,14-22,,23-41,42-45,46,47,48-88,0-40,Left,3\n"
    )
    man = by_name(team_of(BAT, text_of(row[::order] for row in rows)))["Lou Lark"]
    card = man.cards[FAST.name].pitching
    assert [card.ratings[x] for x in ("PB", "SR", "BAT")] == ["2-8", "13", "3"]
    assert (card.ranges.span("PB"), card.ranges.span("WP")) == ("46", "47")
    assert (man.player.throws, man.role) == ("L", Role.RELIEVER)


@pytest.mark.parametrize(
    ("words", "positions"),
    [
        ("Pinch Hitter Only", []),
        ("pinch-runner", []),
        ("Designated Hitter only", ["DH"]),
        ("Shortstop E4 / Second Base E10", ["SS", "2B"]),
    ],
)
def test_positions_in_words(words, positions):
    man = team_of(BAT.replace("SS-140 E4 2B-12 E10", words).replace("2/SS", "0"), PITCH).players[0]
    assert [at.code for at in man.positions] == positions
    assert man.cards[FAST.name].batting.ranges.span("K") == "28-32"


@pytest.mark.parametrize("grade", ["Y", "z"])
def test_speed_above_a_is_a_with_a_notice(grade):
    plan = plan_of(BAT.replace(",A,A,", f",A,{grade},"), PITCH)
    assert plan.teams[0].players[0].cards[FAST.name].batting.ratings["SP"] == "A"
    assert f"row 2, column D (SP): the game has no SP {grade}, so it is read as A" in said(plan)


@pytest.mark.parametrize("rules", [FAST, RED_BLUE])
def test_without_a_fielding_table_fielding_is_estimated_and_marked(rules):
    batting = BATTING.replace(",SS,", ",RF,")
    team = team_of(batting, PITCHING, **MEASURE)
    right = by_name(team)["Switch Short"].season
    assert list(right.fielding) == [Position.RIGHT_FIELD]
    assert right.games_at(Position.RIGHT_FIELD) == 150
    assert 5 < right.fielding[Position.RIGHT_FIELD].assists < 15  # Not the none of a weak arm.
    assert "fielding" in right.estimated
    glove = own_card_set(rules, team).cards["shortsw01"].fielding["OF"]
    assert {glove[name][-1] for name in rules.scales("OF")} == {"?"}
    assert glove["CD" if rules is FAST else "DEF"] == "0?"


def test_fielding_at_the_end_of_a_batting_table():
    batting = "Name,Pos,G,AB,H,2B,3B,HR,BB,SB,PO,A,E,DP\nAl Abel,C,40,100,30,5,,2,9,7,210,31,4,6\n"
    man = team_of(batting, ARMS, **MEASURE).players[0].season
    assert man.fielding[Position.CATCHER] == (40, 210, 31, 4, 0, 0, 0, 0)
    assert (man.batting.triples, man.batting.double_plays) == (0, 0)


LAHMAN = (
    "playerID,yearID,stint,teamID,lgID,G,AB,R,H,X2B,X3B,HR,BB,SO\n"
    "gwynnto01,1984,1,SDN,NL,10,40,5,14,2,1,0,4,1\n"
    "ruthba01,1984,1,SDN,NL,10,30,9,10,2,0,4,9,6\n"
    "zzyzxq01,1984,1,SDN,NL,5,10,1,2,0,0,0,1,3\n"
    "zzyzxq01,1984,3,SDN,NL,5,10,1,2,0,0,0,1,3\n"
    "draveda01,1984,1,SDN,NL,4,,,,,,,,\n",
    "playerID,yearID,stint,teamID,lgID,G,GS,IPouts,H,ER,HR,BB,SO\n"
    "draveda01,1984,1,SDN,NL,4,4,82,25,9,2,8,12\n",
)


def test_lahmans_files():
    plan = plan_of(*LAHMAN)
    men = by_name(plan.teams[0])
    assert {name: man.player.bats + man.player.throws for name, man in men.items()} == {
        "Tony Gwynn": "LL",
        "Babe Ruth": "LL",
        "zzyzxq01": "RR",
        "Dave Dravecky": "RL",
    }
    assert men["Dave Dravecky"].season.pitching.outs == 82
    assert men["zzyzxq01"].season.batting.at_bats == 10 + 10
    assert "No name is known for zzyzxq01" in said(plan)


def test_a_roster_gives_names_and_hands():
    people = "playerID,nameFirst,nameLast,bats,throws\nzzyzxq01,Quin,Zzyzx,B,L\n"
    batting = "\n".join(x for x in LAHMAN[0].splitlines() if "ruth" not in x)
    player = by_name(team_of(batting, LAHMAN[1], people))["Quin Zzyzx"].player
    assert (player.bats, player.throws) == ("S", "L")


def fangraphs(traded):
    """Two clubs of 2024 under FanGraphs' codes, each with a real pitcher."""
    batting = ["Season,Name,Team,G,AB,H,2B,3B,HR,BB", *traded]
    batting += [f"2024,{x} Man{y},{x},9,30,8,1,0,1,3" for x in ("SDP", "MIA") for y in "abcdefghi"]
    pitching = [
        "Season,Name,Team,G,IP,H,BB",
        "2024,Dylan Cease,SDP,9,50,40,20",
        "2024,Jesús Luzardo,MIA,9,50,40,20",
    ]
    return plan_of("\n".join(batting), "\n".join(pitching))


@pytest.mark.parametrize("club", ["2 Tms", "- - -"])
def test_a_traded_mans_real_year_is_split_between_his_clubs(club):
    """In 2024 Arraez went 41 for 137 with Miami, and 159 for 500 with San Diego."""
    miami, san_diego = fangraphs([f"2024,Luis Arráez,{club},150,637,200,32,3,4,24"]).teams
    lines = [by_name(team)["Luis Arráez"].season.batting for team in (miami, san_diego)]
    assert [(line.hits, line.at_bats) for line in lines] == [(41, 137), (159, 500)]
    assert by_name(miami)["Luis Arráez"].player.bats == "L"
    assert by_name(miami)["Jesús Luzardo"].player.throws == "L"


def test_nobody_is_dropped_or_made_right_handed_without_a_word():
    plan = fangraphs(
        [
            "2024,Luis Arraez,2 Tms,50,200,60,9,1,1,7",
            "2024,Tra Ded,2 Tms,50,200,60,9,1,1,7",
            "2024,Lone Met,NYM,50,200,60,9,1,1,7",
        ]
    )
    assert by_name(plan.teams[1])["Luis Arraez"].season.batting.at_bats == 200
    assert "no club that has nine batters here: Tra Ded and Lone Met." in said(plan)
    assert "right-handed, as the files do not say: SDP Mana, " in said(plan)


def two_seasons(first=1983, second=1984):
    batting = "Year,Name,Team,Lg,G,AB,H,2B,3B,HR,BB\n"
    batting += (
        f"{first},Al Abel*,SDN,NL,90,300,80,9,1,5,30\n{second},Al Abel*,SDN,NL,50,100,20,3,0,1,9\n"
    )
    batting += (
        f"{first},Bo Baker,SDN,NL,90,300,80,9,1,5,30\nCareer,Al Abel*,SDN,NL,140,400,100,12,1,6,39"
    )
    return batting, ARMS


@pytest.mark.parametrize(("first", "second"), [(1983, 1984), (2098, 2099)])
def test_one_of_two_seasons_is_taken(first, second):
    for year, at_bats in ((first, [300, 300, 0]), (second, [100, 0])):
        team = team_of(*two_seasons(first, second), year=year)
        assert [man.season.batting.at_bats for man in team.players] == at_bats


@pytest.mark.parametrize("choice", [[], ["--year", "1990"]])
def test_two_seasons_are_never_added_up(choice, tmp_path, capsys):
    (tmp_path / "both.csv").write_text("\n".join(two_seasons()))
    assert main(["import", str(tmp_path / "both.csv"), "--name", "Mine", *choice]) == 1
    error = capsys.readouterr().err
    assert "1983 and 1984" in error
    assert "--year" in error


def test_two_seasons_that_are_not_dated_are_not_added_up_either():
    rows = [row[1:] for row in rows_of(two_seasons()[0])]
    (problem,) = plan_of(
        text_of(rows[:2]), text_of([rows[0], rows[2]]), ARMS, **MEASURE
    ).report.problems
    assert "Al Abel is also on row 2 of f1" in problem


def test_each_man_of_an_all_time_team_has_his_own_year():
    rows = rows_of(two_seasons()[0])
    team = team_of(text_of([rows[0], *rows[2:4]]), ARMS, **MEASURE)
    assert [man.season.batting.at_bats for man in team.players] == [100, 300, 0]


def test_headings_in_words_and_w_for_a_batters_walks():
    batting = (
        "Last,First,Games,At Bats,Hits,Doubles,Triples,Home Runs,W,K\nAbel,Al,9,40,13,3,2,1,5,8"
    )
    pitching = "Last,First,Games,Starts,Innings,Hits,Walks,Wins,Loss\nStone,Sam,9,7,50.00,45,12,4,3"
    abel, stone = (man.season for man in team_of(batting, pitching, **MEASURE).players)
    assert (*abel.batting[:2], *abel.batting[3:7]) == (9, 40, 13, 3, 2, 1)
    assert (abel.batting.walks, abel.batting.strikeouts) == (5, 8)
    arm = stone.pitching
    assert (arm.starts, arm.outs, arm.hits, arm.walks, arm.wins, arm.losses) == (
        7,
        150,
        45,
        12,
        4,
        3,
    )


WIDE = """\
,,Batting,,,,,,,,Pitching,,,,,Fielding
No,Name,GP,AB,R,H,2B,3B,HR,BB,IP,GP,H,R,BB,PO,A,E,P,C,1B,2B,3B,SS
1,Al Abel,10,30,4,9,2,1,0,5,20.1,5,25,11,7,8,12,4,20.1,0,0,0,0,0
2,Bo Baker,10,32,6,8,1,0,2,3,0.0,0,0,0,0,20,40,10,0,0,0,21.0,0,49.0
3,Cy Clark,8,20,2,5,0,0,0,1,,,,,,50,5,1,0,60.0,0,0,0,0
"""


def test_three_tables_side_by_side():
    abel, baker, clark = (man.season for man in team_of(WIDE, **MEASURE).players)
    assert (abel.batting.hits, abel.batting.at_bats, abel.batting.runs) == (9, 30, 4)
    assert (abel.pitching.hits, abel.pitching.runs, abel.pitching.outs) == (25, 11, 61)
    assert baker.pitching is clark.pitching is None
    # 21 and 49 innings are three tenths and seven tenths of his ten games.
    assert {at.code: line.games for at, line in baker.fielding.items()} == {"2B": 3, "SS": 7}


def test_side_by_side_with_nothing_to_tell_them_apart():
    (problem,) = plan_of(WIDE.partition("\n")[2]).report.problems
    assert "Add a row above, with Batting and Pitching" in problem


def test_whole_tables_side_by_side():
    sheet = "Name,G,AB,H,2B,3B,HR,BB,,Name,G,IP,H,BB\nAl Abel,9,30,8,1,0,1,3,,Sam Stone,5,20,18,6\n"
    men = by_name(team_of(f"{sheet}Bo Baker,9,31,7,1,0,1,3\n", **MEASURE))
    assert {name: bool(man.season.pitching) for name, man in men.items()} == {
        "Al Abel": False,
        "Bo Baker": False,
        "Sam Stone": True,
    }


@pytest.mark.parametrize("form", [USUAL, STRICT])
def test_a_strict_workbook_reads_like_any_other(form):
    strings = list(dict.fromkeys(x for row in rows_of(BAT + PITCH) for x in row))

    def cell(text):
        if text == "2-9":
            return '<c t="d"><v>2025-02-09T00:00:00</v></c>'
        return f'<c t="s"><v>{strings.index(text)}</v></c>'

    sheets = [
        "".join(f"<row>{''.join(map(cell, x))}</row>" for x in rows_of(y)) for y in (BAT, PITCH)
    ]
    assert printed(cards_of(packed_workbook(sheets, strings, form))) == printed(
        cards_of(BAT, PITCH)
    )


def test_a_deck_with_a_second_row_of_headings_and_stops_after_its_codes():
    cards = FAST.deck().cards[:64]
    rows = [[card[x] + "." * (x == "CD") for x in FAST.deck_fields] for card in cards]
    text = text_of([FAST.deck_fields, ["(face)"] * len(FAST.deck_fields), *rows])
    assert parse_deck("deck", text, FAST).cards == cards


@pytest.mark.parametrize(("code", "noticed"), [("2", True), ("2+", False), ("2B+", False)])
def test_a_plus_that_a_spreadsheet_may_have_dropped(code, noticed):
    sheet = "Name,Card,2,3,4,5,6,7,8,9,10,11,12\n"
    sheet += f"Al Abel,batting,G,{code},2,L,G,F,F,G,F,L,E\nSam Stone,pitching,K,,,,K,,,,,K,\n"
    assert ("No card has 2+." in said(plan_of(sheet))) is noticed


def imported(shared, folder, *words, team="my-x"):
    files = sorted((shared / "data" / "failing" / folder).iterdir())
    assert main(["import", *map(str, files), "--name", "X", *words]) == 0
    return by_name(open_team(team))


@pytest.mark.parametrize(
    ("folder", "name", "figures", "right"),
    [
        (
            "pitcher-headings",
            "Sam Stone",
            lambda x: x.cards[FAST.name].pitching.ratings["PB"],
            "2-7",
        ),
        ("pinch-hitter-only", "Jo Pinch", lambda x: x.positions, ()),
        ("speed-y-z", "Ken Quick", lambda x: x.cards[FAST.name].batting.ratings["SP"], "A"),
        ("no-fielding-table", "Ed Evans", lambda x: list(x.season.fielding), [Position.SHORTSTOP]),
        ("lahman-files", "stone01", lambda x: x.season.pitching.outs, 620),
        ("spelt-out-headings", "Al Abel", lambda x: x.season.batting.walks, 45),
        ("one-wide-sheet", "Al Abel", lambda x: x.season.pitching[6:10], (270, 385, 82, 40)),
        ("two-seasons", "Bruce Bochy", lambda x: x.season.batting.at_bats, 92),
    ],
)
def test_the_files_that_were_reported(shared, folder, name, figures, right):
    assert figures(imported(shared, folder, "--year", "1984")[name]) == right


def test_the_league_that_was_reported(shared):
    assert imported(shared, "fangraphs-league", team="my-x-sdn")["Luis Arraez"].player.bats == "L"


@pytest.mark.parametrize("heading", ["App", "Innings", "Outs"])
def test_a_batting_column_of_the_users_own_changes_nothing(heading):
    rows = "".join(f"Al {x},3,150,500,130,20,2,10,45\n" for x in "ABCDEFGHI")
    team = team_of(f"Name,{heading},G,AB,H,2B,3B,HR,BB\n{rows}", ARMS, **MEASURE)
    batting = by_name(team)["Al A"].season.batting
    assert (batting.games, batting.at_bats, batting.hits) == (150, 500, 130)


def test_a_run_average_is_not_taken_for_runs():
    arms = "Name,G,IP,H,BB,RA,R\nSam Stone,30,200,190,60,3.60,80\n"
    assert by_name(team_of(BATTING, arms, **MEASURE))["Sam Stone"].season.pitching.runs == 80


@pytest.mark.parametrize("years", [("83", "84"), ("'83", "'84"), ("1,983", "1,984")])
def test_seasons_are_told_apart_however_their_years_are_written(years):
    arms = 'Year,Name,G,IP,H,BB\n"{}",Sam Stone,9,50,40,10\n"{}",Sam Stone,30,200,190,60\n'
    team = team_of(BATTING, arms.format(*years), **MEASURE)
    assert by_name(team)["Sam Stone"].season.pitching.hits == 190
    assert "1983 and 1984" in plan_of(BATTING, arms.format(*years)).report.problems[0]
