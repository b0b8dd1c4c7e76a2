"""Fast Action, as a Ruleset."""

from collections.abc import Mapping

from hotstove.baseball.field import Side
from hotstove.baseball.state import GameState
from hotstove.baseball.tactics import Tactic
from hotstove.baseball.team import Player
from hotstove.errors import BadInput
from hotstove.history.stats import HistoricalSeason, TeamSeason
from hotstove.rules.fast_action import cards, checks, deck, options, own_clutch
from hotstove.rules.fast_action.readings import DECK_FIELDS, NUMBER, READINGS
from hotstove.rules.fast_action.situation import FastActionSituation
from hotstove.rules.fast_action.stamina import games_of_rest
from hotstove.tabletop.cards.player_cards import (
    CardFace,
    CardKind,
    PlayerCards,
    Profile,
    with_games,
)
from hotstove.tabletop.cards.ratings import Ratings, Scale
from hotstove.tabletop.charts.chart import Chart
from hotstove.tabletop.play.deck import Deck
from hotstove.tabletop.play.kit import Kit
from hotstove.tabletop.play.situation import Situation
from hotstove.tabletop.ruleset import Charts, PencilBoxes, Ruleset


class FastAction(Ruleset):
    name = "fast-action"
    title = "Fast Action"
    switches = options.SWITCHES
    presets = options.PRESETS
    tactics = frozenset(Tactic) - {Tactic.OUTFIELD_IN, Tactic.OUTFIELD_BACK}
    readings = READINGS
    deck_fields = DECK_FIELDS
    card_readings = (NUMBER,)
    layouts = cards.LAYOUTS
    ordinary = cards.ORDINARY
    pitcher_boxes = (PencilBoxes("Stuff"), PencilBoxes("PB"), PencilBoxes("Points", 9))

    def scales(self, card: str) -> Mapping[str, Scale]:
        return cards.scales(card)

    def check_cards(self, player: str, cards: PlayerCards) -> None:
        super().check_cards(player, cards)
        try:
            own_clutch.own_column(cards.batting.ratings)
        except BadInput as error:
            raise BadInput(f"in the BD ranges of {player}, {error}") from None

    def games_of_rest(self, kit: Kit, side: Side, pitcher: str, outs: int) -> int:
        return games_of_rest(pitcher, outs, kit.profiles[side])

    def face(
        self,
        kind: CardKind,
        player: Player,
        cards: PlayerCards,
        real: Profile,
        charts: Charts | None = None,
    ) -> CardFace:
        face, ratings = super().face(kind, player, cards, real), cards.card(kind).ratings
        if not own_clutch.own_ranges(ratings):
            return face
        shown = dict(face.ratings) | {"BD": own_clutch.OWN}
        footer = (*face.fielding, own_clutch.own_text(ratings))
        return face._replace(ratings=tuple(shown.items()), fielding=footer)

    def deck(self) -> Deck:
        return deck.our_deck()

    def deck_face(self, field: str, text: str) -> str:
        return deck.deck_face(field, text)

    def make_cards(self, season: HistoricalSeason, team: TeamSeason) -> dict[str, PlayerCards]:
        from hotstove.rules.fast_action.making import card_maker  # numpy is slow to import.

        return card_maker.make_cards(season, team)

    def fielding_text(self, position: str, ratings: Ratings) -> str:
        return f"{with_games(position, ratings)} {cards.glove_text(ratings, position)}"

    def check_result(self, result: str, model: Chart) -> None:
        checks.check_result(result, model)

    def opening(self, kit: Kit, state: GameState) -> Situation:
        return FastActionSituation.opening(kit, state)
