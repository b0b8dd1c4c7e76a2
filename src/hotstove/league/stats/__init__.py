"""A season's statistics, as tables of plain data."""
