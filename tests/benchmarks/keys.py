"""Keys a plate appearance for one who only keeps score: `python keys.py 1980eve.zip`.

Each real play is written in its shortest text, which is read back and must leave the same state.
"""

import sys
from collections import Counter
from pathlib import Path

from hotstove.baseball.play import BATTER_STAYS, Play
from hotstove.baseball.record import Substitution
from hotstove.baseball.state import walk_record
from hotstove.files.game_search import FoundGame
from hotstove.files.records import games_at
from hotstove.notation.shorthand import read_play, shortest_shorthand


def keys_for_change(state, substitution):
    """The position, a space, three letters of the name, and a comma or Enter, for each man."""
    return sum(len(change.position.code) + 5 for change in substitution.changes)


def main(path):
    count, texts = Counter(), {}
    for found in games_at(Path(path)):
        assert isinstance(found, FoundGame), found
        for before, entry, after in walk_record(found.record):
            if isinstance(entry, Substitution):
                count["changes"] += keys_for_change(before, entry)
            elif isinstance(entry, Play):
                case = (entry, before.bases, before.outs, before.runs_to_win)
                if case not in texts:
                    texts[case] = shortest_shorthand(entry, before)
                count["keys"] += len(texts[case]) + 1
                count["plays"] += 1
                count["turns"] += entry.event not in BATTER_STAYS
                count["wrong"] += before.after(read_play(texts[case], before)) != after
    turns = count["turns"]
    print(f"{count['plays']:,} plays, of which {count['wrong']} read back otherwise")
    print(f"{count['keys'] / turns:.2f} keys a plate appearance, Enter included")
    print(f"{(count['keys'] + count['changes']) / turns:.2f} with substitutions")


if __name__ == "__main__":
    main(sys.argv[1])
