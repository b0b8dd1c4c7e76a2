"""Tells what parts the cells of a table, in a file or in pasted text."""

import io
import re
from itertools import islice
from statistics import median_low

SEPARATORS = "\t;,|"
_SAMPLE = 400  # Lines.


def guess_separator(text: str, marks: str = SEPARATORS) -> str:
    """The commonest of `marks` outside quotes, or a space if most lines have none of them."""
    lines = islice(filter(str.strip, io.StringIO(text, newline=None)), _SAMPLE)
    bare = [re.sub(r'"[^"]*"', "", line) for line in lines] or [""]
    counts = {mark: [line.count(mark) for line in bare] for mark in marks}
    best = max(counts, key=lambda mark: (median_low(counts[mark]), sum(counts[mark])))
    spaced = sum(len(line.split()) > 1 and best not in line for line in bare)
    return " " if 2 * spaced > len(bare) and max(counts[best]) < 10 else best
