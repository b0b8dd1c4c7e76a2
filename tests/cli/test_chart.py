import csv
import io
import re

import pytest

from tests.files.example_games import RULES

HEADER = "rules,chart,read,column,faces,red,result\n"


def cells(text):
    """The result of each face, where faces are numbers from 11 to 88."""
    found = {}
    for row in csv.DictReader(io.StringIO(text)):
        if (row["rules"], row["read"]) == ("fast-action", "number"):
            for word in row["faces"].split():
                for face in range(int(word[:2]), int(word[-2:]) + 1):
                    if face % 10 not in (0, 9):
                        found[row["chart"], row["column"], row["red"], face] = row["result"]
    return found


def test_csv_equals_the_published_tables_face_by_face(output, shared):
    published = cells((shared / "rules" / "charts.csv").read_text(encoding="utf-8"))
    charts = {chart for chart, *_ in published}
    text = output("chart", "fast-action", "--format", "csv")
    assert text.startswith(HEADER)
    assert len(published) == (2 + 1 + 5 * 60) * 64
    assert {key: x for key, x in cells(text).items() if key[0] in charts} == published
    assert text in output("chart", "--format", "csv")


def test_csv_of_one_column_or_one_draw(output):
    words = ("chart", "fast-action", "--format", "csv", "second-to-home", "--column", "A T2 soft")
    start = "fast-action,second-to-home,number,A T2 soft"
    assert output(*words) == f"{HEADER}{start},11-46,,safe\n{start},47-88,,out\n"
    assert output(*words, "--draw", "51") == f"{HEADER}{start},51,,out\n"


def test_every_listed_chart_can_be_shown_in_100_columns(output):
    names = [line.split()[0] for line in output("chart", "fast-action").splitlines()]
    assert names == list(RULES.charts())
    assert output("chart").split()[:2] == ["fast-action", names[0]]
    for name in names:
        lines = output("chart", "fast-action", name).splitlines()
        assert lines[0].startswith(RULES.charts()[name].title)
        assert max(map(len, lines)) <= 100


def test_a_published_table_is_shown_as_a_grid(output):
    rows = [line.split() for line in output("chart", "fast-action", "stuff").splitlines()]
    assert ["starter", "11-14", "15-18", "21-78", "81-84", "85-88"] in rows


def test_the_out_chart_has_a_table_for_each_state_of_the_bases(output):
    tables = [x.splitlines() for x in output("chart", "fast-action", "out").split("\n\n")]
    headings = {x[0]: re.split("  +", x[1])[1:] for x in tables if len(x) > 1}
    assert headings["First"] == ["Result"]
    assert headings["Bases loaded"] == ["Infield back", "Infield in"]
    one = output("chart", "fast-action", "out", "--column", "1-3 in")
    assert "\nFirst and third, in\n" in one and "Infield back" not in one


@pytest.mark.parametrize("title", ["Stealing third", "third"])
def test_a_column_is_found_by_its_title_or_its_name(output, title):
    text = output("chart", "fast-action", "steal", "--column", title)
    assert "\nStealing third\n" in text and "\nStealing second\n" not in text


@pytest.mark.parametrize(
    ("words", "result"),
    [
        (("stuff", "--column", "starter", "--draw", "14"), "great"),
        (("STUFF", "--column", "Reliever", "--draw", "14"), "good"),
        (("Hit Type", "--draw", "24"), "texas-leaguer"),
        (("second-to-home", "--column", "a t2 soft", "--draw", "46"), "safe"),
        (("out", "--column", "---", "--draw", "g6*"), "Batter out"),
        (("out", "--column", "-2-", "--draw", "F4"), "Batter out. The runner holds"),
        (("out", "--column=--3", "--draw", "F4"), "Batter out. The runner holds"),
        (("lefty-righty", "--column", "L v L", "--draw", "44"), "no change"),
    ],
)
def test_a_look_up(output, words, result):
    assert output("chart", "fast-action", *words) == f"{result}\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("stuf",), "no chart 'stuf'. Did you mean stuff"),
        (("stuff", "--draw", "11"), "needs a column. It has 'starter', 'reliever'"),
        (("stuff", "--column", "closer"), "has no column 'closer'"),
        (("hit-type", "--draw", "19"), "hit-type, '19' is not a possible number (11-88)"),
        (("hit-type", "--draw", ""), "'' is not a possible number"),
        (("hit-type", "--draw", "11", "--red", "2"), "reads no red number"),
    ],
)
def test_bad_input(refusal, words, cause):
    assert cause in refusal("chart", "fast-action", *words)
