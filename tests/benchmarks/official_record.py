"""Scores real seasons afresh, and prints how often the calls agree with the official record.

uv run python -m tests.benchmarks.official_record [--misses] [YEAR ...]

It reads Retrosheet's YYYYeve.zip files from ../shared/data/retrosheet.
"""

import argparse
from collections import Counter
from pathlib import Path

from hotstove.baseball.record import Topic
from hotstove.baseball.scoring.scorer import score
from hotstove.files.retrosheet.game_reader import read_game
from hotstove.files.retrosheet.sources import real_games

FOLDER = Path(__file__).parents[3] / "shared" / "data" / "retrosheet"
DECISIONS = {Topic.WIN: "wp", Topic.LOSS: "lp", Topic.SAVE: "save"}
FIRST_SAVES = "1969"


def calls(game):
    """What is in question, whose it is, our call and the official one."""
    record = read_game(game).rescored()
    box, info = score(record), game.info
    ours = {x: side.lines[x].stats["P_ER"] for side in box.sides for x in side.pitchers}
    for _, fields in game.lines:
        if fields[:2] == ["data", "er"]:
            yield "earned runs", fields[2], ours[fields[2]], int(fields[3])
    if box.state.winner is None:
        return
    decided = {judgment.topic: judgment.call for judgment in box.judgments}
    for topic, key in DECISIONS.items():
        if topic is not Topic.SAVE or record.setup.real_game.date >= FIRST_SAVES:
            yield topic.value, "", decided[topic], info.get(key, "")


def agreement(games, misses=False):
    """For each kind of call, how many agree and how many there are."""
    agreed, made = Counter(), Counter()
    for game in games:
        for kind, whose, ours, official in calls(game):
            made[kind] += 1
            agreed[kind] += ours == official
            if misses and ours != official:
                print(f"{game.id} {kind} {whose}: ours {ours!r}, official {official!r}")
    return {kind: (agreed[kind], made[kind]) for kind in made}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("years", nargs="*", default=["1927", "1968", "1980", "2001", "2021"])
    parser.add_argument("--misses", action="store_true", help="list each call that differs")
    arguments = parser.parse_args()
    for year in arguments.years:
        found = agreement(real_games(FOLDER / f"{year}eve.zip"), arguments.misses)
        for kind, (agreed, made) in found.items():
            print(f"{year}  {kind:<12}{agreed / made:8.2%}  ({made - agreed} of {made} differ)")


if __name__ == "__main__":
    main()
