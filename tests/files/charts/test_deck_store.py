from pathlib import Path

import pytest

from hotstove.files.charts.decks import decks_folder, own_decks, remove_deck, save_deck
from hotstove.rules import RULESETS

FAST, RED_BLUE = RULESETS["fast-action"], RULESETS["red-blue"]
SAMPLE = (Path(__file__).parents[1] / "samples" / "deck-1.json").read_text()


def kept(rules):
    return list(own_decks(rules)[0].values())


def put(text):
    path = decks_folder(RED_BLUE) / "mine.json"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    return path


@pytest.mark.parametrize("name", ["Dad's", "../../up", "CON", "デッキ", "=1+1"])
def test_a_deck_is_kept_for_its_own_game_under_any_name(name, data_folder):
    deck = FAST.deck()._replace(name=name)
    save_deck(FAST, deck)
    assert (kept(FAST), kept(RED_BLUE)) == ([deck], [])
    assert [x.parent for x in data_folder.rglob("*.json")] == [decks_folder(FAST)]


def test_another_deck_of_the_same_name_replaces_nothing():
    deck = RED_BLUE.deck()._replace(name="Mine")
    for each in (deck, deck, deck._replace(cards=deck.cards[:100])):
        save_deck(RED_BLUE, each)
    assert [(x.name, len(x.cards)) for x in kept(RED_BLUE)] == [("Mine", 216), ("Mine (2)", 100)]


def test_version_1_opens_and_can_be_removed():
    path = put(SAMPLE)
    (deck,) = kept(RED_BLUE)
    assert (deck.name, len(deck.cards)) == ("Low numbers", 4**3)
    assert deck.cards[1] == {"Blue 1": "1", "Blue 2": "1", "Red": "2"}
    remove_deck(path)
    assert kept(RED_BLUE) == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAMPLE[:200], "is damaged"),
        (SAMPLE.replace('"4"', '"7"'), "card 4: Red"),
        (SAMPLE.replace('"version": 1', '"version": 2'), "newer"),
    ],
    ids=["cut short", "a bad face", "newer"],
)
def test_a_damaged_deck_is_named_and_left_alone(text, cause):
    path = put(text)
    decks, (problem,) = own_decks(RED_BLUE)
    assert not decks and str(path) in problem and cause in problem
    assert path.read_text() == text
