"""The team and the deck that a command is given."""

import os
import sys
from pathlib import Path

from hotstove.files.charts import decks
from hotstove.files.charts.deck_sheet import read_deck
from hotstove.files.io.plain_text import one_line
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.ruleset import Ruleset
from hotstove.teams.catalog import CardSet, card_set
from hotstove.teams.search import resolve_team


def chosen_deck(named: Path | None, rules: Ruleset) -> Deck:
    """The deck that `--deck` names: ours, a file's, or an imported one. Raises BadInput."""
    if named is None:
        return rules.deck()
    if not os.path.lexists(named):
        for deck in decks.own_decks(rules)[0].values():
            if Path(deck.name.casefold()) == Path(str(named).casefold()):
                return deck
    return read_deck(named, rules)


def team_named(rules: Ruleset, text: str) -> CardSet:
    """The team that some words mean, with a warning if it has no cards. Raises BadInput."""
    source = card_set(rules, resolve_team(text).id)
    if source.names_only:
        name = one_line(source.team().name)
        note = f"{name} has no {rules.title} cards, so league-average players stand in."
        print(note, file=sys.stderr)
    return source
