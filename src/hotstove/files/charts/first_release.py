"""Carries columns that were written for release 1.0's charts over to today's.

That release wrote whole columns, so only its charts can tell an owner's cells from its own.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from hotstove.errors import BadInput
from hotstove.files.charts.own_cells import laid_over, own_cells
from hotstove.tabletop.charts.chart import NO_CHANGE, Band, Chart, Column, Layout
from hotstove.tabletop.charts.wording import column_title, faces_in_words
from hotstove.tabletop.ruleset import Ruleset


class Carried(NamedTuple):
    """Columns of today's charts, and what their owner must be told of them."""

    columns: tuple[Column, ...]
    notes: tuple[str, ...]


def carried_over(rules: Ruleset, columns: Sequence[Column], whole: bool) -> Carried:
    """Today's columns with the cells that he had changed or, if `whole`, with all of his."""
    carried, notes = [], []
    for his in columns:
        old, ours = _first_chart(rules, his), _column_today(rules, his.chart, his.name)
        if old is None or old[his.name] is ours:
            carried.append(his)
            continue
        model, cells = rules.charts().get(his.chart, old), []
        old = replace(old, headings=model.headings)  # A note names it as the window does.
        for cell in his.bands if whole and ours else own_cells(old, his):
            try:
                _check_cell(rules, model, ours, cell)
                cells.append(cell)
            except BadInput as error:
                notes.append(f"{_cell_in_words(old, his.name, cell)} no longer applies: {error}.")
        if ours:
            carried.append(laid_over(model, his.name, cells))
            notes += _of_old_results(old, ours, cells, whole)
    return Carried(tuple(carried), tuple(notes))


def is_whole_export(rules: Ruleset, columns: Sequence[Column]) -> bool:
    """Whether they are most of the columns that we have changed, and mostly as they were before."""
    given = {(his.chart, his.name): his for his in columns}
    changed = found = lead = 0
    for old, new in _changed_columns(rules):
        changed += 1
        if his := given.get((old.chart, old.name)):
            found += 1
            for face in set(old.reading.faces) & set(his.reading.faces):
                lead += (his[face] == old[face]) - (his[face] == _result(new, face))
    return 2 * found > changed and lead > 0


def _changed_columns(rules: Ruleset) -> Iterator[tuple[Column, Column | None]]:
    for chart in rules.first_charts.values():
        for old in chart.columns.values():
            new = _column_today(rules, old.chart, old.name)
            if new is not old and any(old[x] != _result(new, x) for x in old.reading.faces):
                yield old, new


def _first_chart(rules: Ruleset, his: Column) -> Chart | None:
    """Release 1.0's chart, if it had that column."""
    old = rules.first_charts.get(his.chart)
    return old if old and his.name in old.columns and old.reading is his.reading else None


def _column_today(rules: Ruleset, chart: str, name: str) -> Column | None:
    return rules.charts()[chart].columns.get(name) if chart in rules.charts() else None


def _result(column: Column | None, face: str) -> str | None:
    return column[face] if column and face in column.reading.places else None


def _check_cell(rules: Ruleset, model: Chart, ours: Column | None, cell: Band) -> None:
    """Raises BadInput if the cell has no place in our column of today."""
    if ours is None or not ours.reading.places.keys() >= set(cell.faces):
        raise BadInput("the chart has no such cell now")
    rules.check_result(cell.result, model)
    if cell.result == NO_CHANGE and not ours.faces(NO_CHANGE):
        raise BadInput("no other column is read after this one now")


def _of_old_results(old: Chart, ours: Column, cells: Sequence[Band], whole: bool) -> list[str]:
    """Notes on where these cells put release 1.0's results in place of corrected ones."""
    name = ours.name
    hidden = {
        cell: faces
        for cell in cells
        if (faces := [x for x in cell.faces if cell.result == old[name][x] != ours[x]])
    }
    if whole and hidden:
        place = _place(old, name, [face for faces in hidden.values() for face in faces])
        return [f"{place}: the file has our old results, which will replace the corrected ones."]
    return [
        f"{_cell_in_words(old, name, cell)} is kept whole, since you set that range. On "
        f"{faces_in_words(old.reading, faces)} it hides a result that we have corrected."
        for cell, faces in hidden.items()
        if old.layout is not Layout.FIGURES
    ]


def _place(chart: Chart, name: str, faces: Sequence[str]) -> str:
    parts = chart.title, column_title(chart, name), faces_in_words(chart.reading, faces)
    return " · ".join(filter(None, parts))


def _cell_in_words(chart: Chart, name: str, cell: Band) -> str:
    return f"{_place(chart, name, cell.faces)}, “{chart.meaning(cell.result)}”,"
