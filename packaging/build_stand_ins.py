"""Makes each game's league-average cards, and writes them to resources/GAME/stand-ins.json.

Run it after changing a card maker or running learn_worth.py: python packaging/build_stand_ins.py
"""

import json
from itertools import product

from hotstove.bundled import resource
from hotstove.history.seasons import load_season
from hotstove.rules import RULESETS
from hotstove.rules.card_makers import make_cards
from hotstove.tabletop.cards.player_cards import BATTING, PITCHING, Role
from hotstove.tabletop.stand_ins import FILE, HANDS, YEAR, average_club, average_id


def stand_ins(rules):
    """What a game's file must hold: the cards that are made for the average club."""
    made = make_cards(rules, load_season(YEAR), average_club())

    def printed(card, ratings):
        return {name: ratings[name] for name in rules.scales(card)}

    def stored(card):
        cells = {" ".join(faces): result for faces, result, _ in card.ranges.bands}
        return [printed(card.ranges.chart, card.ratings), card.ranges.reading.name, cells]

    fielder, starter = (made[average_id(role, "R")] for role in (Role.FIELDER, Role.STARTER))
    gloves = {**starter.fielding, **fielder.fielding}
    whole = {"gloves": {at: printed(at, ratings) for at, ratings in gloves.items()}}
    for role, bats in product(Role, HANDS):
        name = average_id(role, bats)
        pitcher = starter if role is Role.FIELDER else made[name]
        whole[name] = {BATTING: stored(made[name].batting), PITCHING: stored(pitcher.pitching)}
    return whole


if __name__ == "__main__":
    for game, rules in RULESETS.items():
        rows = (f'"{name}": {json.dumps(cards)}' for name, cards in stand_ins(rules).items())
        resource(game, FILE).write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
