"""The deck that `--deck` names."""

import os
from pathlib import Path

from hotstove.files.charts.decks import read_deck
from hotstove.tabletop.play.deck import Deck
from hotstove.tabletop.ruleset import Ruleset


def chosen_deck(named: Path | None, rules: Ruleset) -> Deck:
    """Ours, a file's, or one that was imported under this name. Raises BadInput."""
    if named is None:
        return rules.deck()
    if not os.path.lexists(named):
        from hotstove.files.charts.decks import own_decks  # pydantic is slow to import.

        for deck in own_decks(rules)[0].values():
            if Path(deck.name.casefold()) == Path(str(named).casefold()):
                return deck
    return read_deck(named, rules)
