"""House rules and sets of charts that were written for release 1.0's charts."""

import dataclasses
import logging
import random
import tomllib

import pytest

import hotstove
from hotstove.cli.main import main
from hotstove.errors import BadInput
from hotstove.files.charts import house_rules
from hotstove.files.charts.chart_file import export_charts, read_chart_sets
from hotstove.files.charts.house_rules import (
    changes_from,
    charts_for,
    house_rules_path,
    notice,
    save_chart_sets,
    save_house_columns,
)
from hotstove.files.charts.own_cells import laid_over
from hotstove.files.games.reader import open_game
from hotstove.rules import RULESETS
from hotstove.tabletop.charts.chart import Band, Layout, Origin
from tests.files.first_release import HEAD, HIS_CELLS, LONGER_RANGE, store, unpacked
from tests.files.frozen import SAMPLES

FAST = RULESETS["fast-action"]
CUT_OFF = {("cut-off", "A", face): "safe" for face in FAST.readings["number"].parse("67-76")}
CHANGES = HIS_CELLS | {"fast-action": HIS_CELLS["fast-action"] | CUT_OFF}
each_game = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)


def cells(charts):
    columns = (column for chart in charts.values() for column in chart.columns.values())
    return {(x.chart, x.name, face): x[face] for x in columns for face in x.reading.faces}


def his_cells(rules):
    return dict(cells(charts_for(rules)).items() - cells(rules.charts()).items())


def imported(path, text=None):
    if text:
        path.write_text(text, encoding="utf-8")
    sets = read_chart_sets(path)
    save_chart_sets(sets)
    return "\n".join(sets[0].notes)


@pytest.fixture
def change_ours(monkeypatch):
    """Gives one of our charts other columns, as a later release might."""

    def change(name, columns):
        chart = dataclasses.replace(FAST.charts()[name], columns=columns)
        monkeypatch.setattr(FAST, "first_charts", FAST.first_charts)
        monkeypatch.setattr(FAST, "_charts", {**FAST.charts(), name: chart})
        house_rules._house_charts.cache_clear()

    yield change
    house_rules._house_charts.cache_clear()


@each_game
def test_what_we_keep_of_its_charts_is_what_it_saved(rules):
    """If this fails, a chart has changed: put it into release-1.0.toml as it was."""
    game = open_game(unpacked() / "games" / f"{rules.name}.json")
    assert cells(rules.first_charts) | CHANGES[rules.name] == cells(game.session.kit.charts)


@each_game
def test_his_cells_apply_and_the_rest_are_todays(rules):
    unpacked()
    before = house_rules_path(rules).read_bytes()
    assert his_cells(rules) == CHANGES[rules.name]
    assert (notice(rules), house_rules_path(rules).read_bytes()) == ("", before)


def test_the_rest_of_his_column_is_the_boards():
    unpacked()
    column = charts_for(FAST)["sacrifice"]["AA"]
    assert "error" in column["73"]  # Release 1.0 had a double play.
    assert [band.faces for band in column.bands if band.origin is Origin.HOUSE] == [("44",)]


def test_his_next_change_keeps_the_old_file_and_stores_only_his_cells():
    unpacked()
    path = house_rules_path(FAST)
    before = path.read_bytes()
    copy = save_house_columns(FAST, [laid_over(FAST.charts()["z"], "", [Band(("11",), "walk")])])
    assert (copy.parent, copy.read_bytes()) == (path.parent, before)
    assert tomllib.loads(path.read_text("utf-8"))["charts"] == {
        "lefty-righty": {"L v L": {"16": "K", "other": "ours"}},
        "out": {"1--": {"G4": "R1 out, batter safe", "other": "ours"}},
        "cut-off": {"A": 76},
        "sacrifice": {"AA": {"44": "strikeout", "other": "ours"}},
        "z": {"": {"11": "walk", "other": "ours"}},
    }


def test_a_later_correction_reaches_the_rest_of_his_column(change_ours):
    imported(SAMPLES / "charts-2.toml")
    ours = FAST.charts()["sacrifice"]
    change_ours("sacrifice", {**ours.columns, "AA": laid_over(ours, "AA", [Band(("11",), "walk")])})
    column = charts_for(FAST)["sacrifice"]["AA"]
    assert (column["11"], column["73"]) == ("walk", "strikeout")


def test_a_range_that_he_lengthened_is_kept_whole_and_one_that_he_shortened_is_ours():
    store(LONGER_RANGE)
    faces = FAST.readings["number"].parse("76-83")
    assert his_cells(FAST) == {("sacrifice", "AA", face): "strikeout" for face in faces}
    assert "76-83, “strikeout”, is kept whole" in notice(FAST)
    assert "On 76-77 it hides" in notice(FAST)


def test_any_cell_that_he_changed_applies_and_no_other():
    rng = random.Random(1)
    for _ in range(10):
        text, wanted = "", {}
        for chart in FAST.first_charts.values():
            if chart.layout is Layout.FIGURES:
                continue
            column = rng.choice(list(chart.columns.values()))
            face = rng.choice(chart.reading.faces)
            result = rng.choice([x for x in chart.results if x not in (column[face], "-")])
            wanted[chart.name, column.name, face] = result
            text += f'[charts.{chart.name}."{column.name}"]\n"{face}" = "{result}"\n'
            for faces, ours, _ in column.bands:
                if rest := chart.reading.span(set(faces) - {face}):
                    text += f'"{rest}" = "{ours}"\n'
        store(text)
        assert cells(charts_for(FAST)) == cells(FAST.charts()) | wanted


def test_if_his_column_is_gone_he_is_told_once_and_games_start(change_ours, capsys):
    unpacked()
    path, ours = house_rules_path(FAST), FAST.charts()["sacrifice"].columns
    before = path.read_bytes()
    change_ours("sacrifice", {name: ours[name] for name in ours if name != "AA"})
    words = ["chart", "fast-action", "out", "--column=1--", "--draw", "G4"]
    assert main(words) == 0
    out, err = capsys.readouterr()
    assert out == "Force at second. The batter is safe\n"
    assert "Sacrifice · SAC AA · 44, “strikeout”, no longer applies" in err and str(path) in err
    assert (main(words), capsys.readouterr().err, path.read_bytes()) == (0, "", before)


def test_a_folder_that_cannot_be_written_stops_no_game(monkeypatch, capsys):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    store(LONGER_RANGE)
    monkeypatch.setattr("hotstove.files.io.storage.replacing", refuse)
    for _ in range(2):
        assert main(["play", "--away", "1872-BR1", "--home", "1872-TRO", "--seed", "1"]) == 0
        assert "is kept whole" in capsys.readouterr().err


def test_a_python_program_is_told_once(caplog):
    store(LONGER_RANGE)
    for seed in range(2):
        hotstove.play_game("1872-BR1", "1872-TRO", seed=seed)
    assert [(x.levelno, x.message) for x in caplog.records] == [(logging.WARNING, notice(FAST))]


@each_game
@pytest.mark.parametrize("name", ["{} export.toml", "{} export.csv", "house rules/{}.toml"])
def test_of_what_it_wrote_only_his_changes_are_imported(rules, name, tmp_path):
    path = unpacked() / name.format(rules.name)
    path = path.rename(tmp_path / path.name)
    house_rules_path(rules).unlink(missing_ok=True)
    notes = imported(path)
    assert his_cells(rules) == CHANGES[rules.name]
    assert ("Only the cells that were changed" in notes) == (rules is FAST)


def test_the_command_says_so_before_anything_is_kept(capsys):
    path = unpacked() / "fast-action export.csv"
    house_rules_path(FAST).unlink()
    assert main(["import", str(path), "--name", "Mine", "--check"]) == 0
    err = capsys.readouterr().err
    assert "Only the cells that were changed" in err and "safe to 76" in err
    assert not house_rules_path(FAST).exists()


def test_a_column_that_he_wrote_is_imported_whole_with_a_warning(tmp_path):
    notes = imported(tmp_path / "mine.toml", HEAD + LONGER_RANGE)
    assert (
        charts_for(FAST)["sacrifice"]["AA"]["73"] == "bunt pop to 1B, batter out, lead doubled off"
    )
    assert notes.startswith("Sacrifice · SAC AA · 11-") and "our old results" in notes


def test_the_meanings_of_its_codes_are_still_read(tmp_path):
    text = '[charts.lefty-righty."R v R"]\n11 = "single to left"\n12-88 = "no change"\n'
    imported(tmp_path / "mine.toml", HEAD + text)
    assert charts_for(FAST)["lefty-righty"]["R v R"]["11"] == "1B7"


def test_an_export_marked_as_todays_brings_its_charts_back(tmp_path):
    text = (unpacked() / "fast-action export.toml").read_text("utf-8")
    assert not imported(tmp_path / "all.toml", text.replace("version = 1", "version = 2"))
    assert (cells(FAST.first_charts) | CHANGES[FAST.name]).items() < cells(charts_for(FAST)).items()


def test_a_sheet_of_today_is_not_taken_for_an_old_one(tmp_path):
    imported(tmp_path / "mine.toml", HEAD + LONGER_RANGE)
    export_charts(FAST, charts_for(FAST), tmp_path / "all.csv")
    assert changes_from(read_chart_sets(tmp_path / "all.csv")) == []


def test_the_rest_is_ours_only_where_the_file_says_so(tmp_path):
    text = (SAMPLES / "charts-2.toml").read_text()
    with pytest.raises(BadInput, match="11-72, 74-88 has no result"):
        imported(tmp_path / "mine.toml", text.replace('other = "ours"', ""))
