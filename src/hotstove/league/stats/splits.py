"""A man's turns against left-handers and right-handers, counted from the plays."""

from hotstove.baseball.play import AWARDS, BATTER_STAYS, HITS, WALKS, Event, Mark, Play
from hotstove.baseball.record import Record
from hotstove.baseball.state import walk_record
from hotstove.league.stats.totals import StatLine

_EXTRA = {Event.DOUBLE: "2B", Event.TRIPLE: "3B", Event.HOME_RUN: "HR"}
_EXTRA |= {Event.STRIKEOUT: "SO", Event.HIT_BY_PITCH: "HBP", **dict.fromkeys(WALKS, "BB")}


def count_splits(
    record: Record, team: str, man: str, lines: dict[tuple[bool, str], StatLine]
) -> None:
    """Adds his turns to `lines`, keyed by whether he was pitching and the other man's hand."""
    teams = record.setup.teams
    for state, play, _ in walk_record(record):
        if not isinstance(play, Play) or play.event in BATTER_STAYS:
            continue
        batter = play.charged_batter or state.batter
        pitcher = play.charged_pitcher or state.pitcher
        pitching = teams[state.fielding].id == team
        if man != (pitcher if pitching else batter):
            continue
        hand = throws = teams[state.fielding].players[pitcher].throws
        if pitching:
            hand = teams[state.batting].players[batter].bats
            hand = hand if hand != "S" else "R" if throws == "L" else "L"
        _count(lines[pitching, hand], play)


def _count(line: StatLine, play: Play) -> None:
    line["PA"] += 1
    if Mark.SACRIFICE in play.marks and play.event not in HITS:
        line["SH" if Mark.BUNT in play.marks else "SF"] += 1
    elif play.event not in AWARDS:
        line["AB"] += 1
    line["H"] += play.event in HITS
    if play.event in _EXTRA:
        line[_EXTRA[play.event]] += 1
