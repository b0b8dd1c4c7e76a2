"""Walks each game's rules, and writes what its card entries are worth to resources/GAME/worth.json.

Run it after changing a rule, a chart or the deck: python packaging/learn_worth.py [GAME ...]
"""

import json
import sys
from importlib import import_module

from hotstove.bundled import resource
from hotstove.manager.choices import usual_walker
from hotstove.rules import RULESETS
from hotstove.tabletop.fitting.learning import FILE


def plain(table):
    if isinstance(table, list):
        return [plain(part) for part in table]
    return int(table) if table == int(table) else table


for game in sys.argv[1:] or RULESETS:
    rules = RULESETS[game]
    worth = import_module(f"hotstove.rules.{game.replace('-', '_')}.worth")
    tables = worth.learn(rules, usual_walker(rules.deck()))
    rows = (
        f'"{name}":{json.dumps(plain(table.round(6).tolist()), separators=(",", ":"))}'
        for name, table in tables.items()
    )
    resource(game, FILE).write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
