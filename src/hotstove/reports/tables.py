"""A season's tables as text and CSV."""

from pathlib import Path

from hotstove.files.io.file_set import write_files
from hotstove.files.io.plain_text import aligned, as_text, csv_text
from hotstove.league.pages.season_pages import SeasonPages
from hotstove.league.stats.table import Cell, StatColumn, StatTable


def table_text(table: StatTable, left: int) -> str:
    """Lines of columns, of which the first `left` are flush left."""
    return "\n".join(aligned([[column.name for column in table.columns], *table.shown()], left))


def table_csv(table: StatTable) -> str:
    def safe(column: StatColumn, cell: Cell) -> str:
        return as_text(cell) if isinstance(cell, str) else column.show(cell)

    rows = (map(safe, table.columns, row.cells) for row in table.rows)
    return csv_text([[column.name for column in table.columns], *rows])


def export_tables(pages: SeasonPages, folder: Path) -> Path:
    """Writes a CSV file of each table that covers the whole season, or none. Raises BadInput."""
    texts = {name: table_csv(table) for name, table in pages.whole_season().items()}
    # Excel needs the mark to see UTF-8.
    write_files({folder / f"{name}.csv": text.encode("utf-8-sig") for name, text in texts.items()})
    return folder
