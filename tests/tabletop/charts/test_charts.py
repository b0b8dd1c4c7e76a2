"""Reading charts from plain data, and laying them out."""

import pytest

from hotstove.errors import BadInput
from hotstove.rules.fast_action.deck import NUMBER
from hotstove.tabletop.charts.chart import load_charts, read_chart, read_column, write_chart
from tests.rules.fast_action.dugout import RULES


def test_18_is_followed_by_21():
    assert NUMBER.parse("17-22 88") == ("17", "18", "21", "22", "88")
    assert NUMBER.span(["88", "21", "18"]) == "18-21 88"


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ({"11-44": "a", "46-88": "b"}, "45 has no result"),
        ({"11-45": "a", "44-88": "b"}, "44-45 has more than one result"),
        ({"11-19": "a", "other": "b"}, "'19' is not a possible number"),
        ({"44-11": "a", "other": "b"}, "runs backwards"),
    ],
)
def test_a_faulty_column_is_named(cells, reason):
    with pytest.raises(BadInput, match=f"column 'AA': .*{reason}"):
        read_column("chart", "AA", NUMBER, cells)


@pytest.mark.parametrize("text", ["[steal", "[steal]\ntitle = 'Steals'", "steal = 3"])
def test_a_faulty_file_is_named(tmp_path, text):
    (tmp_path / "mine.toml").write_text(text)
    with pytest.raises(BadInput, match=r"mine\.toml"):
        load_charts(tmp_path, RULES.readings)


@pytest.mark.parametrize("name", RULES.charts())
def test_a_chart_survives_being_written(name):
    chart = RULES.charts()[name]
    again = read_chart(name, write_chart(chart), RULES.readings)
    for column in chart.columns.values():
        assert again[column.name].bands == column.bands
