"""Walks each game's rules, and writes what its card entries are worth to resources/GAME/worth.json.

Run it after changing a rule, a chart or the deck: python packaging/learn_worth.py [GAME ...]
Then run packaging/build_stand_ins.py.
"""

import json
import sys

from hotstove.bundled import resource
from hotstove.manager.choices import usual_walker
from hotstove.rules import RULESETS
from hotstove.rules.fast_action.making import worth as fast_action
from hotstove.rules.red_blue.making import worth as red_blue
from hotstove.tabletop.fitting.learning import FILE

LEARNERS = {"fast-action": fast_action.learn, "red-blue": red_blue.learn}


def plain(table):
    if isinstance(table, list):
        return [plain(part) for part in table]
    return int(table) if table == int(table) else table


for game in sys.argv[1:] or RULESETS:
    rules = RULESETS[game]
    tables = LEARNERS[game](rules, usual_walker(rules.deck()))
    rows = (
        f'"{name}":{json.dumps(plain(table.round(6).tolist()), separators=(",", ":"))}'
        for name, table in tables.items()
    )
    resource(game, FILE).write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
