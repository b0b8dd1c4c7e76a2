"""A cell is named as a spreadsheet names it."""

from openpyxl.utils import get_column_letter

from hotstove.files.importing.cells import SheetCell


def test_a_columns_letters_past_z_and_past_zz():
    for column in range(26 + 26 * 26 + 2):
        place = SheetCell("", "Batting", 7, column).place
        assert place == f"Batting, row 7, column {get_column_letter(column + 1)}"
