"""Red-Blue, as a Ruleset."""

import re
from collections.abc import Mapping

from hotstove.baseball.field import Side
from hotstove.baseball.state import GameState
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.team import Player
from hotstove.errors import BadInput
from hotstove.history.stats import HistoricalSeason, TeamSeason
from hotstove.rules.red_blue import options, stamina
from hotstove.rules.red_blue.cards import LAYOUTS, ORDINARY, bats_as_pitcher, card_result, scales
from hotstove.rules.red_blue.pitcher_batting import with_hit_numbers
from hotstove.rules.red_blue.readings import CARD_SHAPES, DECK_FIELDS, READINGS, our_deck
from hotstove.rules.red_blue.situation import RedBlueSituation, glove_text
from hotstove.tabletop.cards.player_cards import (
    CardFace,
    CardKind,
    PlayerCards,
    Profile,
    with_games,
)
from hotstove.tabletop.cards.ratings import ASSUMED, Ratings, Scale
from hotstove.tabletop.charts.chart import Chart
from hotstove.tabletop.play.deck import Deck
from hotstove.tabletop.play.kit import Kit
from hotstove.tabletop.play.situation import Situation
from hotstove.tabletop.ruleset import Charts, PencilBoxes, Ruleset

_FIGURES = {
    "tired": (rf"[+-]?[0-3]|{stamina.SPENT}", f"a number from -3 to +3, or {stamina.SPENT}"),
    "rest": (r"[0-9]{1,2}", "a number of games"),
}


class RedBlue(Ruleset):
    name = "red-blue"
    title = "Red-Blue"
    switches = options.SWITCHES
    presets = options.PRESETS
    tactics = frozenset(Tactic) - {Tactic.BUNT_FOR_A_HIT}
    readings = READINGS
    deck_fields = DECK_FIELDS
    whole_cards = True
    card_readings = CARD_SHAPES
    layouts = LAYOUTS
    ordinary = ORDINARY
    pitcher_boxes = (PencilBoxes("Tired"), PencilBoxes("Outs"), PencilBoxes("Rest"))
    team_boxes = (PencilBoxes("Defense", 3), PencilBoxes("Infield", 3), PencilBoxes("Outfield", 3))

    def scales(self, card: str) -> Mapping[str, Scale]:
        return scales(card)

    def card_result(self, kind: CardKind, text: str) -> str:
        return card_result(kind, text)

    def deck(self) -> Deck:
        return our_deck()

    def deck_face(self, field: str, text: str) -> str:
        return DECK_FIELDS[field].face(re.sub(r"[.,]0+$", "", text.strip()))

    def make_cards(self, season: HistoricalSeason, team: TeamSeason) -> dict[str, PlayerCards]:
        from hotstove.rules.red_blue.making import card_maker  # numpy is slow to import.

        return card_maker.make_cards(season, team)

    def fielding_text(self, position: str, ratings: Ratings) -> str:
        return f"{with_games(position, ratings)} {glove_text(ratings, position)}"

    def check_result(self, result: str, model: Chart) -> None:
        if model.name in _FIGURES:
            pattern, wanted = _FIGURES[model.name]
            if not re.fullmatch(pattern, result):
                raise BadInput(f"'{result}' is not {wanted}")
        elif result not in model.legend:
            raise BadInput(f"'{result}' is not one of {', '.join(model.legend)}")

    def opening(self, kit: Kit, state: GameState) -> Situation:
        return RedBlueSituation(kit, state, {})

    def games_of_rest(self, kit: Kit, side: Side, pitcher: str, outs: int) -> int:
        return stamina.games_of_rest(kit, side, pitcher, outs)

    def face(
        self,
        kind: CardKind,
        player: Player,
        cards: PlayerCards,
        real: Profile,
        charts: Charts | None = None,
    ) -> CardFace:
        """A pitcher's batting card is shown as it plays, with his hit numbers in it."""
        face = super().face(kind, player, cards, real)
        if kind is CardKind.PITCHING or not bats_as_pitcher(cards.batting):
            return face
        numbers = cards.pitching.ratings["HIT"].removesuffix(ASSUMED)
        shared = (charts or self.charts())["pitcher-batting"][""]
        return face._replace(grid=with_hit_numbers(shared, numbers))
