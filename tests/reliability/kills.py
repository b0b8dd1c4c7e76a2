"""Kills the window at random moments in play, and sees what is left.

python -m tests.reliability.kills [KILLS]
"""

import contextlib
import itertools
import os
import random
import statistics
import sys
import tempfile
import time

from hotstove.files.games.reader import open_game
from hotstove.files.io.storage import data_folder
from hotstove.rules import RULESETS
from hotstove.tabletop.play.ways import Way
from tests.reliability.copies import Copy, last_game, place, until

KINDS = [(rules, way) for way in Way for rules in RULESETS]


def kill_often(rules, way, kills, seed):
    """The seconds of play that each kill cost. Each copy goes on from what the last one left."""
    rng, path = random.Random(seed), last_game(rules, way, seed)
    for _ in range(kills):
        left, copy = place(open_game(path)), Copy()
        try:
            assert until(copy.path) == path and copy.place() == left and not copy.told()
            copy.play_for_ever(rng.random())
            steps = [(0, left, "Saved"), copy.hear()]
            time.sleep(rng.uniform(0, 0.7))
        finally:
            killed = time.monotonic()
            copy.end()
        with copy.pipe, contextlib.suppress(EOFError, OSError):
            steps.extend(iter(copy.pipe.recv, None))
        yield _lost(steps, place(open_game(path)), killed)
        # Before a copy writes in a folder, it sweeps up what earlier ones left there.
        litter = {(x.parent, x.name.split("-")[1]) for x in data_folder().rglob("*.tmp")}
        assert len(litter) == len(dict(litter))


def _lost(steps, found, killed):
    """How long the oldest step that is not in the file had been waiting."""
    kept = max(n for n, (_, at, _) in enumerate(steps) if at == found)
    lost = steps[kept + 1 :]
    assert all(note != "Saved" for _, _, note in lost), "a step was lost after it showed as saved"
    return max(killed - lost[0][0], 0) if lost else 0


def main(kills=200):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    losses = []
    for seed, (rules, way) in enumerate(itertools.cycle(KINDS)):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["HOTSTOVE_DATA"] = folder
            lost = list(kill_often(rules, way, min(kills - len(losses), 10), seed))
        print(f"{rules}, {way}: worst {max(lost) * 1000:.0f} ms of {len(lost)}", flush=True)
        losses += lost
        if len(losses) == kills:
            break
    print(
        f"{kills} kills, and it reopened after each. {losses.count(0)} lost nothing. Play lost: "
        f"median {statistics.median(losses) * 1000:.0f} ms, worst {max(losses) * 1000:.0f} ms."
    )
    return max(losses) > 0.25


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
