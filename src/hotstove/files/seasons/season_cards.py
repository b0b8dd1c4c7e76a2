"""The cards, charts and deck that a season keeps, so that no later change to ours can touch it."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from hotstove.errors import BadInput, HotStoveError
from hotstove.files.games.parts import (
    read_cards,
    read_charts,
    read_deck,
    read_player,
    read_profile,
    read_rules,
    write_charts,
    write_deck,
)
from hotstove.files.io.json_files import damaged
from hotstove.files.seasons import season_format as layout
from hotstove.game.equipment import Equipment
from hotstove.tabletop.cards.player_cards import PlayerCards
from hotstove.tabletop.cards.ratings import Ratings
from hotstove.tabletop.ruleset import Ruleset


def write_equipment(equipment: Equipment) -> layout.KitFile:
    return layout.KitFile(
        format=layout.KIT,
        version=layout.VERSION,
        rules=equipment.rules.name,
        switches=tuple(sorted(equipment.switches)),
        deck=write_deck(equipment.rules, equipment.deck),
        charts=write_charts(equipment.charts),
    )


def read_equipment(name: str, saved: layout.KitFile) -> Equipment:
    """The equipment in a season's kit.json. Raises BadInput."""
    rules = read_rules(name, saved.rules, saved.switches)
    try:
        charts, deck = read_charts(rules, saved.charts), read_deck(rules, saved.deck)
        rules.check_charts(charts)
    except HotStoveError as error:
        raise damaged(name, str(error).rstrip(".")) from None
    return Equipment(rules, charts, frozenset(saved.switches), deck)


class StoredTeam:
    """One club, as its file in a season has it."""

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
        """Its cards, which are slow to read and which only a game needs. Raises BadInput."""
        try:
            cards = {man.id: read_cards(self._rules, man) for man in self.saved.players}
            for man, his in cards.items():
                self._rules.check_cards(man, his)
        except HotStoveError as error:
            raise damaged(self._name, str(error).rstrip(".")) from None
        return cards


class SeasonCards:
    """A season's equipment and clubs, each read when first wanted. Any may raise BadInput."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._teams: dict[str, StoredTeam] = {}

    @cached_property
    def equipment(self) -> Equipment:
        path = self._folder / "kit.json"
        return read_equipment(str(path), layout.read_part(path, layout.KIT, layout.KitFile))

    def team(self, team: str) -> StoredTeam:
        if team not in self._teams:
            path = self._folder / "teams" / f"{team}.json"
            saved = layout.read_part(path, layout.TEAM, layout.TeamFile)
            if saved.id != team:
                raise damaged(str(path), f"it holds the club {saved.id}")
            self._teams[team] = StoredTeam(self.equipment.rules, str(path), saved)
        return self._teams[team]
