"""The sums that a box score must satisfy, and which of them a paper game does not."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hotstove.baseball.field import FIELD, Position, Side
from hotstove.baseball.paper import DECISIONS, PaperGame, PaperLine, PaperSide
from hotstove.baseball.wording import counted_in_words, innings_pitched, ordinal

_BOTH_SIDES = {"R": "Runs", "H": "Hits", "BB": "Walks", "SO": "Strikeouts"}
_BOTH_SIDES |= {"HR": "Home runs", "HBP": "Hit batters"}
# In one line, the first counts cannot come to more than the second.
_AT_MOST = (
    (("H", "SO", "GIDP"), "AB", "hits, strikeouts and double plays than at-bats"),
    (("2B", "3B", "HR"), "H", "doubles, triples and home runs than hits"),
    (("HR",), "R", "home runs than runs"),
    (("HR",), "RBI", "home runs than runs batted in"),
    (("P_ER",), "P_R", "earned runs than runs"),
    (("P_HR",), "P_H", "home runs than hits"),
    (("P_HR",), "P_R", "home runs than runs"),
)


class Mismatch(NamedTuple):
    """Something in a paper game that does not add up, as a sentence for whoever typed it."""

    text: str
    columns: tuple[tuple[Side, str], ...] = ()  # The counts to look at again.


def mismatches(game: PaperGame) -> list[Mismatch]:
    found = [Mismatch(text) for text in _ending(game)]
    for side in Side:
        found += [*_sums(game, side), *_outs_and_turns(game, side), *_lines(game, side)]
    return [*found, *_decisions(game)]


def _ending(game: PaperGame) -> Iterator[str]:
    (away, home), usual = (side.innings for side in game.sides), game.rules.innings
    lead, last = sum(home) - sum(away), len(away)
    if not away:
        yield "The line score is empty."
    elif last - len(home) not in (0, 1):
        yield f"The line score has {counted_in_words(last, 'inning')} on top and {len(home)} below."
    elif last < usual and not game.called:
        yield f"The line score stops in the {ordinal(last)}. If the game did, tick Called."
    elif not lead and not game.called:
        yield "The line score is tied. If the game ended so, tick Called."
    elif len(home) < last and lead < 0 and not game.called:
        yield f"The home team is behind, and has not batted in the {ordinal(last)}."
    elif len(home) == last >= usual and lead > home[-1]:
        yield f"The home team was ahead, so it did not bat in the {ordinal(last)}: leave it empty."
    elif over := [n for n in range(usual, last) if sum(away[:n]) != sum(home[:n])]:
        yield f"The score was not tied after the {ordinal(over[0])}, so the game ended there."


def _sums(game: PaperGame, side: Side) -> Iterator[Mismatch]:
    ours, theirs = game.sides[side], game.sides[side.other]
    us, them = (f"the {game.setup.nickname(x)}" for x in (side, side.other))
    runs = ours.batted("R")
    if sum(ours.innings) != runs:
        text = f"Runs: {us} have {sum(ours.innings)} by innings, and their batters {runs}."
        yield Mismatch(text, ((side, "R"),))
    for stat, title in _BOTH_SIDES.items():
        made, allowed = ours.batted(stat), theirs.pitched(f"P_{stat}")
        if made != allowed:
            text = f"{title}: {made} for the batters of {us}, {allowed} for the pitchers of {them}."
            yield Mismatch(text, ((side, stat), (side.other, f"P_{stat}")))
    if (batted_in := ours.batted("RBI")) > runs:
        text = f"Runs batted in: {us} have {batted_in}, and only {counted_in_words(runs, 'run')}."
        yield Mismatch(text, ((side, "RBI"),))
    turns, faced = sum(line.turns for line in ours.batters), theirs.pitched("P_BF")
    if faced and faced != turns:
        text = f"Batters faced: {us} came up {turns} times, and the pitchers faced {faced}."
        yield Mismatch(text, ((side.other, "P_BF"),))


def _outs_and_turns(game: PaperGame, side: Side) -> Iterator[Mismatch]:
    ours, theirs, us = game.sides[side], game.sides[side.other], f"the {game.setup.nickname(side)}"
    innings, outs = len(ours.innings), theirs.pitched("P_OUTS")
    batted_last = (side is Side.HOME) == (innings == len(theirs.innings))
    ahead = sum(ours.innings) > sum(theirs.innings)
    walk_off = batted_last and side is Side.HOME and ahead and innings >= game.rules.innings
    most = 3 * innings - walk_off
    least = max(3 * (innings - (walk_off or (batted_last and game.called))), 0)
    if not least <= outs <= most:
        due = " to ".join(dict.fromkeys(map(innings_pitched, (least, most))))
        text = f"Innings pitched against {us}: {innings_pitched(outs)}. The line score needs {due}."
        yield Mismatch(text, ((side.other, "P_OUTS"),))
    elif not 0 <= (left := game.left_on_base(side)) <= 3 * innings:
        cause = f"{-left} too few for their runs and outs" if left < 0 else f"{left} left on base"
        text = f"Turns at bat (AB, BB, HBP, SH, SF and CI): {us} have {cause}."
        yield Mismatch(text, ((side, "AB"),))
    turns = [sum(x.turns for x in ours.batters if x.slot == slot) for slot in range(1, 10)]
    if any(a < b for a, b in pairwise(turns)) or turns[0] > turns[-1] + 1:
        counts = " ".join(map(str, turns))
        text = f"Turns at bat, down the batting order of {us}: {counts}. That cannot be."
        yield Mismatch(text, ((side, "AB"),))


def _lines(game: PaperGame, side: Side) -> Iterator[Mismatch]:
    ours, us = game.sides[side], f"the {game.setup.nickname(side)}"
    for kind, lines, may_repeat in (
        ("batting", ours.batters, _bats_in_two_places),
        ("pitching", ours.pitchers, _returns_to_the_mound),
    ):
        for player, times in Counter(line.player for line in lines).items():
            if not player:
                yield Mismatch(f"A {kind} line of {us} has no name.")
            elif times > 1 and not may_repeat(game, ours, player):
                yield Mismatch(f"{ours.team.short_names[player]} has {times} {kind} lines.")
    for line in ours.batters:
        if not line.slot:
            yield Mismatch(f"{_name(ours, line)} needs his place in the batting order.")
    for line in (*ours.batters, *ours.pitchers):
        for parts, whole, words in _AT_MOST:
            if line.of(*parts) > line.of(whole):
                yield Mismatch(f"{_name(ours, line)} has more {words}.", ((side, whole),))


def _bats_in_two_places(game: PaperGame, side: PaperSide, player: str) -> bool:
    """Whether he is a starter and the DH, who counts as two men. Rule 5.11(b)."""
    slots = [line.slot for line in side.batters if line.player == player]
    started = any(line.player == player for line in side.pitchers[:1])
    return game.rules.pitcher_as_dh and started and len(slots) == len(set(slots)) == 2


def _returns_to_the_mound(_game: PaperGame, side: PaperSide, player: str) -> bool:
    """Whether he has a line for each spell of pitching, with another man's in between."""
    in_a_row = any(a.player == b.player == player for a, b in pairwise(side.pitchers))
    return _also_fielded(side, player) and not in_a_row


def _also_fielded(side: PaperSide, player: str) -> bool:
    """Whether he played another position. Only such a pitcher can pitch again."""
    positions = (at for line in side.batters if line.player == player for at in line.positions)
    return any(at in FIELD and at is not Position.PITCHER for at in positions)


def _may_have_finished(side: PaperSide, line: PaperLine) -> bool:
    """Whether he may have finished in relief. One who came back may have only his first line."""
    last = line.player == side.pitchers[-1].player or _also_fielded(side, line.player)
    return last and len(side.pitchers) > 1


def _name(side: PaperSide, line: PaperLine) -> str:
    return side.team.short_names.get(line.player, "A man with no name")


def _credited(side: PaperSide, decision: str) -> set[str]:
    return {line.player for line in side.pitchers if line.player and line.of(decision)}


def _decisions(game: PaperGame) -> Iterator[Mismatch]:
    for side in Side:
        ours, us = game.sides[side], f"the {game.setup.nickname(side)}"
        lead = sum(ours.innings) - sum(game.sides[side.other].innings)
        wins, losses, saves = (ours.pitched(stat) for stat in DECISIONS)
        if lead > 0 and (wins != 1 or losses or saves > 1):
            text = f"{us} won, so they need one W, no L and at most one SV"
        elif lead < 0 and (losses != 1 or wins or saves):
            text = f"{us} lost, so they need one L, and no W or SV"
        elif not lead and wins + losses + saves:
            text = f"the score is tied, so {us} have none"
        elif any(line.of("SV") and not _may_have_finished(ours, line) for line in ours.pitchers):
            text = f"only the reliever who finished for {us} can have the save"
        elif _credited(ours, "W") & _credited(ours, "SV"):
            text = f"the winning pitcher of {us} cannot also have the save"
        else:
            continue
        yield Mismatch(f"Decisions: {text}.", ((side, "W"),))
