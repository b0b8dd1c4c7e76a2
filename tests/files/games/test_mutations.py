"""Whatever is changed in a saved game, it is either refused or wholly usable."""

import json
from collections import Counter
from random import Random

import pytest

from hotstove.errors import BadInput
from hotstove.game.commands import Proceed
from tests.files.example_games import finished_game, opened, reopened, report, unfinished_game

ODD_VALUES = (None, True, -1, 0, 1, 2, 3, 4, 9, 10, 11, 12, 10**9, 0.5, "", "x", "11-88", [], {})
# The record and the journal are small parts of the file, but the most tangled.
PARTS = {"entries": 10, "journal": 2, "teams": 4, "charts": 3, None: 2}


def slots(value):
    keys = list(value) if isinstance(value, dict) else range(len(value))
    for key in keys:
        if key != "trail":
            yield value, key
            if isinstance(value[key], dict | list):
                yield from slots(value[key])


def mutate(data, random):
    """Changes or deletes one value, and says which."""
    part = random.choices(list(PARTS), list(PARTS.values()))[0]
    part = part or random.choice([key for key in data if key not in PARTS])
    places = list(slots(data[part])) if isinstance(data[part], dict | list) else [(data, part)]
    holder, key = random.choice(places)
    old, how = holder[key], random.random()
    if how < 0.2:
        del holder[key]
        return f"{part}: {key} deleted"
    # A value from the same kind of place passes the checks of type, and tests the deeper ones.
    alike = [h[k] for h, k in places if k == key and type(h[k]) is type(old) and h[k] != old]
    if isinstance(old, int) and how < 0.5:
        holder[key] = random.randrange(13)
    else:
        holder[key] = json.loads(
            json.dumps(random.choice(alike if how < 0.85 and alike else ODD_VALUES))
        )
    return f"{part}: {key} from {old!r:.200} to {holder[key]!r:.200}"


def use_fully(game):
    session = game.session
    report(game)
    while session.can_undo:
        session.undo()
    assert session.record.entries == ()
    while session.can_redo:
        session.redo()
    while not session.state.over:
        assert session.played < 1000
        game.do(Proceed())
    assert report(reopened(game)) == report(game)


def outcome(seed):
    random = Random(seed)
    data = json.loads(random.choice([finished_game, unfinished_game])())
    change = mutate(data, random)
    print(f"Seed {seed}, {change}")
    try:
        game = opened(data)
    except BadInput as error:
        assert str(error).startswith("game.json ")
        return "refused"
    use_fully(game)
    return "played"


@pytest.mark.parametrize("first", [0, 1000])
def test_a_changed_file_is_refused_or_plays_to_the_end(first):
    outcomes = Counter(outcome(seed) for seed in range(first, first + 50))
    assert set(outcomes) == {"refused", "played"}
