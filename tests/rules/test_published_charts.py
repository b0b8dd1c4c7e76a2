"""Every cell of both games' published charts, against the table in published_charts.txt."""

import csv
from collections import defaultdict
from itertools import product
from pathlib import Path

import pytest

from hotstove.rules import RULESETS
from hotstove.tabletop.charts.chart import Origin
from tests.rules.fast_action.dugout import ON_THE_BOARD

PIPS = "123456"
SEQUENCE = [a + b for a, b in product(PIPS, PIPS)]
NUMBERED_FACES = {
    "number": [a + b for a, b in product("12345678", repeat=2)],
    "red": list(PIPS),
    "sum": [str(total) for total in range(2, 13)],
    "sequence": SEQUENCE,
    "sequence-red": SEQUENCE,
    "inning": [str(inning) for inning in range(1, 12)],
    "outs": [str(outs) for outs in range(38)],
}
FIGURE_HEADINGS = list(product(("T2", "T3", "T4", "T5"), ("soft", "normal", "smash")))


def between(span, faces):
    ends = [int(end) for end in span.split("-")]
    return [face for face in faces if ends[0] <= int(face) <= ends[-1]]


def faces_of(word, read):
    """The faces that one word of the table stands for. Our own parser has no part in this."""
    if read not in NUMBERED_FACES:
        return [word]
    blue, _, red = word.partition("/")
    faces = between(blue, NUMBERED_FACES[read])
    if read == "sequence-red":
        return [f"{face}/{pip}" for face, pip in product(faces, between(red or "1-6", PIPS))]
    return faces


def cells_of(line, read):
    """Each column, face and result in a line of the table."""
    name, bands = line.split(": ")
    if read == "figures":
        for (arm, hit), top in zip(FIGURE_HEADINGS, bands.replace("/", " ").split(), strict=True):
            for face in NUMBERED_FACES["number"]:
                yield f"{name} {arm} {hit}", face, "safe" if face <= top else "out"
        return
    for band in bands.split(", "):
        words, result = band.split("=")
        for word in words.split():
            for face in faces_of(word, read):
                yield name, face, result


def read_table():
    """For each game and chart, the result of each column and face."""
    text = Path(__file__).with_name("published_charts.txt").read_text(encoding="utf-8")
    charts = defaultdict(dict)
    for line in text.replace("\n  ", " ").splitlines():
        if line.startswith("["):
            game, chart, read = line.strip("[]").split()
        elif line and not line.startswith("#"):
            for column, face, result in cells_of(line, read):
                assert (column, face) not in charts[game, chart], line
                charts[game, chart][column, face] = result
    return dict(charts)


PUBLISHED = read_table()


@pytest.mark.parametrize(("game", "name"), PUBLISHED)
def test_our_chart_is_the_published_one_face_by_face(game, name):
    chart = RULESETS[game].charts()[name]
    ours = {(x, face): chart[x][face] for x, face in product(chart.columns, chart.reading.faces)}
    assert ours == PUBLISHED[game, name]


def test_the_table_has_just_the_charts_that_we_call_published():
    # Those on Fast Action's board are in words, so their tests play them out.
    assert PUBLISHED.keys() | {("fast-action", name) for name in ON_THE_BOARD} == {
        (game, name)
        for game, rules in RULESETS.items()
        for name, chart in rules.charts().items()
        if chart.origin is Origin.PUBLISHED
    }


def test_the_table_agrees_with_the_reference_on_every_draw_table(shared):
    reference = defaultdict(dict)
    with (shared / "rules" / "charts.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            read = "sequence-red" if row["chart"].startswith("steal") else row["read"]
            for word in row["faces"].split():
                for face in faces_of(f"{word}/{row['red']}", read):
                    reference[row["rules"], row["chart"]][row["column"], face] = row["result"]
    assert len(reference) == 7 + 15
    assert {chart: PUBLISHED[chart] for chart in reference} == reference
