"""Makes each game's league-average cards, and writes them to resources/GAME/stand-ins.json.

Run it after changing a card maker or running learn_worth.py: python packaging/build_stand_ins.py
"""

import json

from hotstove.bundled import resource
from hotstove.history.seasons import load_season
from hotstove.rules import RULESETS
from hotstove.rules.card_makers import make_cards
from hotstove.tabletop import stand_ins

for game, rules in RULESETS.items():
    made = make_cards(rules, load_season(stand_ins.YEAR), stand_ins.average_club())
    rows = (f'"{name}": {json.dumps(x)}' for name, x in stand_ins.as_stored(rules, made).items())
    resource(game, stand_ins.FILE).write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
