"""How a game's owners write their cards in a spreadsheet."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class SheetStyle(NamedTuple):
    """Read from the game's `card-sheets.toml`, which says more of each."""

    headings: Mapping[str, Sequence[str]]  # The other names of a rating or result.
    blank: Mapping[str, str]  # What an empty cell means, where it means anything.
    average: Mapping[str, str]  # For a rating that a sheet has no place for.
    spellings: Mapping[str, Mapping[str, str]]  # By rating.
    relievers: Mapping[str, Sequence[str]]  # The ratings of a pitcher who does not start.
    orders: Mapping[str, Sequence[str]] = {}  # By kind of card, where position gives the meaning.
    nearest: Mapping[str, Mapping[str, str]] = {}  # By rating: ours, for grades that we lack.
    hand: str = ""  # A rating that begins with the side that he bats from.
    own_ranges: Mapping[str, Mapping[str, str]] = {}  # Ratings that later cards print as ranges.
