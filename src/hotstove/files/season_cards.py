"""The cards, charts and deck that a season keeps, so that no later change to ours can touch it."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from hotstove.errors import BadInput, HotStoveError
from hotstove.files import season_format as layout
from hotstove.files.card_records import read_cards, read_player, read_profile
from hotstove.files.game_parser import damaged
from hotstove.files.kit_records import read_charts, read_deck, read_rules, write_charts, write_deck
from hotstove.tabletop.cards import PlayerCards
from hotstove.tabletop.deck import Deck
from hotstove.tabletop.ratings import Ratings
from hotstove.tabletop.ruleset import Charts, Ruleset


class Terms(NamedTuple):
    """What every game of a season is played with."""

    rules: Ruleset
    charts: Charts
    switches: frozenset[str]
    deck: Deck


def write_terms(terms: Terms) -> layout.KitFile:
    return layout.KitFile(
        format=layout.KIT,
        version=layout.VERSION,
        rules=terms.rules.name,
        switches=tuple(sorted(terms.switches)),
        deck=write_deck(terms.rules, terms.deck),
        charts=write_charts(terms.charts),
    )


def read_terms(name: str, saved: layout.KitFile) -> Terms:
    """Raises BadInput."""
    rules = read_rules(name, saved.rules, saved.switches)
    try:
        charts, deck = read_charts(rules, saved.charts), read_deck(rules, saved.deck)
        rules.check_charts(charts)
    except HotStoveError as error:
        raise damaged(name, str(error).rstrip(".")) from None
    return Terms(rules, charts, frozenset(saved.switches), deck)


class KeptTeam:
    def __init__(self, rules: Ruleset, name: str, saved: layout.TeamFile) -> None:
        self._rules, self._name, self.saved = rules, name, saved
        self.players = {man.id: read_player(man) for man in saved.players}
        self.ratings: Ratings = saved.own.ratings if saved.own else {}
        self.title = saved.name if saved.own else f"{saved.year} {saved.name}"
        try:
            self.profiles = {man.id: read_profile(man) for man in saved.players}
        except BadInput as error:
            raise damaged(name, str(error)) from None

    @cached_property
    def cards(self) -> Mapping[str, PlayerCards]:
        """Slow, and only a game needs them. Raises BadInput."""
        try:
            cards = {man.id: read_cards(self._rules, man) for man in self.saved.players}
            for man, his in cards.items():
                self._rules.check_cards(man, his)
        except HotStoveError as error:
            raise damaged(self._name, str(error).rstrip(".")) from None
        return cards


class KeptCards:
    """Those in a season's folder, each read when first wanted. Any of it may raise BadInput."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._teams: dict[str, KeptTeam] = {}

    @cached_property
    def terms(self) -> Terms:
        path = self._folder / "kit.json"
        return read_terms(str(path), layout.read_part(path, layout.KIT, layout.KitFile))

    def team(self, team: str) -> KeptTeam:
        if team not in self._teams:
            path = self._folder / "teams" / f"{team}.json"
            saved = layout.read_part(path, layout.TEAM, layout.TeamFile)
            if saved.id != team:
                raise damaged(str(path), f"it holds the club {saved.id}")
            self._teams[team] = KeptTeam(self.terms.rules, str(path), saved)
        return self._teams[team]
