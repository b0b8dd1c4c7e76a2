"""What the entries on a card are worth, as `packaging/learn_worth.py` learned from the rules."""

import json
from collections.abc import Mapping
from functools import cache

import numpy as np

from hotstove.baseball.run_expectancy import HOW_OFTEN
from hotstove.baseball.state import BASE_STATES
from hotstove.bundled import resource
from hotstove.tabletop.fitting.lines import Array

FILE = "worth.json"
STATE_SHARES = np.array([HOW_OFTEN[bases][outs] for outs in range(3) for bases in BASE_STATES])
STATE_SHARES /= STATE_SHARES.sum()


@cache
def learned(game: str) -> Mapping[str, Array]:
    """The tables that were learned for a game."""
    tables = json.loads(resource(game, FILE).read_text(encoding="utf-8"))
    return {name: np.array(table, dtype=float) for name, table in tables.items()}
