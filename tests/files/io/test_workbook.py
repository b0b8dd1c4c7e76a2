"""openpyxl is the oracle for how a workbook keeps its dates and names its columns."""

import io
from datetime import date

import pytest
from openpyxl import Workbook
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from hotstove.files.io.workbook import read_workbook

OWN_FORMATS = (
    *("yyyy-mm-dd", "D.M.", "[$-407]d/ mmm;@", "[h]", '0 "days"', "[Red]0", r"0\d", "0_s"),
    *('0;"d"d', "[$€-407]0.00"),
)


def first_row(book):
    content = io.BytesIO()
    book.save(content)
    ((_, ((_, cells),)),) = read_workbook("book.xlsx", content.getvalue())
    return cells


def test_a_number_is_a_date_by_its_format():
    book, formats = Workbook(), [*BUILTIN_FORMATS.values(), *OWN_FORMATS]
    for column, code in enumerate(formats, 1):
        book.active.cell(1, column, 45_000).number_format = code
    assert first_row(book) == ["2023-03-15" if is_date_format(x) else "45000" for x in formats]


@pytest.mark.parametrize(
    ("epoch", "day"),
    [
        (WINDOWS_EPOCH, date(1900, 2, 28)),
        (WINDOWS_EPOCH, date(1900, 3, 1)),
        (MAC_EPOCH, date(1904, 2, 9)),
        (MAC_EPOCH, date(1980, 10, 21)),
    ],
)
def test_days_are_counted_from_the_books_own_start(epoch, day):
    book = Workbook()
    book.epoch = epoch
    book.active["AAB1"] = day
    assert first_row(book) == [*[""] * 703, str(day)]
