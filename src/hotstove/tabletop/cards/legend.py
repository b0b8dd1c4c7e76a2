"""What each code and rating on a player's card means in full, and how it is printed."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from hotstove.tabletop.cards.player_cards import CardKind
from hotstove.tabletop.ruleset import Ruleset, bundled_toml


class Tone(StrEnum):
    """The kind of a code, which decides its colour."""

    HIT = "hit"  # Or a pitcher's code that helps the batter.
    WALK = "walk"
    SPLIT = "split"  # A hit or an out, as another card decides.
    ODD = "odd"
    OUT = "out"
    BLANK = "blank"


class Legend(NamedTuple):
    """The meanings of one kind of card's codes, in brief and in full, and of its ratings."""

    brief: Mapping[str, str]
    codes: Mapping[str, str]
    ratings: Mapping[str, str]
    tones: Mapping[str, Tone]

    def tone(self, code: str) -> Tone:
        return self.tones.get(code, Tone.OUT)


@cache
def legend_of(rules: Ruleset, kind: CardKind) -> Legend:
    page = bundled_toml(rules.name, "guides.toml")[kind]
    tones = {code: Tone(tone) for tone, codes in page["tones"].items() for code in codes.split()}
    return Legend(rules.layouts[kind].results, page["entries"], rules.card_ratings, tones)
