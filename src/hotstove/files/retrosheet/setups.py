"""Reads how a game began: its clubs, lineups and rules."""

import re
from collections.abc import Mapping
from functools import lru_cache

from hotstove.baseball.record import Change, RealGame, Setup
from hotstove.baseball.team import LeagueRules, Lineup, Player, Spot, Team
from hotstove.baseball.terms import Position, Side
from hotstove.errors import BadInput
from hotstove.files.retrosheet.game_text import MOST_LINES, GameText

MOST_PLAYERS = 100  # On a side in one game.
_STRAY_LETTER = re.compile(r"(?<=\d)[A-Za-z]$")  # As in 11a.


class BadLine(BadInput):
    def __init__(self, line: int, cause: object) -> None:
        super().__init__(str(cause))
        self.line = line


def number(text: str, what: str, low: int, high: int) -> int:
    text = text.removesuffix(".0")  # As a table of numbers may be saved.
    if not (text.isascii() and text.isdigit() and len(text) < 4 and low <= int(text) <= high):
        raise BadInput(f"{what} must be from {low} to {high}, not '{text[:20]}'")
    return int(text)


def needed(fields: list[str], count: int) -> list[str]:
    """The fields after a line's kind."""
    if len(fields) <= count:
        raise BadInput(f"a '{fields[0]}' line has {count + 1} fields, and this has {len(fields)}")
    return fields[1 : count + 1]


def change_of(fields: list[str]) -> tuple[Side, Change]:
    """What a start or a sub line says."""
    player, _, side, slot, position = needed(fields, 5)
    return _change(player, side, slot, position)


@lru_cache(maxsize=20_000)
def _change(player: str, side: str, slot: str, position: str) -> tuple[Side, Change]:
    if not player:
        raise BadInput("the player's id is missing")
    change = Change(
        player,
        number(slot, "the place in the order", 0, 9),
        Position(number(_STRAY_LETTER.sub("", position), "the position", 1, 12)),
    )
    return Side(number(side, "the side", 0, 1)), change


def read_setup(text: GameText, info: Mapping[str, str]) -> Setup:
    """Raises BadLine, or BadInput for a fault of the game as a whole."""
    if not text.id:
        raise BadInput("the game has no 'id' line, or no id on it")
    if len(text.lines) > MOST_LINES:
        raise BadInput(f"the game has more than the limit of {MOST_LINES:,} lines")
    date = text.date(info)
    clubs = [text.club(info, side) for side in Side]
    rosters = [text.rosters.players.get((date[:4], club.id.upper()), {}) for club in clubs]
    players: tuple[dict[str, Player], ...] = ({}, {})
    starters: tuple[dict[int, Change], ...] = ({}, {})
    innings, placed = 9, False
    for line, fields in text.lines:
        kind = fields[0]
        if kind == "play":
            continue
        try:
            if kind in ("start", "sub"):
                side, change = change_of(fields)
                man = rosters[side].get(change.player) or _named(change.player, fields[2])
                players[side].setdefault(change.player, man)
                if len(players[side]) > MOST_PLAYERS:
                    raise BadInput(f"a side has more than the limit of {MOST_PLAYERS} players")
                if kind == "start" and starters[side].setdefault(change.slot, change) != change:
                    raise BadInput(f"two men start in place {change.slot} of the order")
            elif kind == "info":
                if len(fields) > 2 and fields[1].lower() == "innings":
                    innings = number(fields[2] or "9", "the innings", 1, 99)
            elif kind == "radj":
                placed = True
            elif kind in ("stat", "line"):
                raise BadInput("this is a box-score event file, which has no plays")
        except BadInput as error:
            raise BadLine(line, error) from None

    for side, key in zip(Side, ("visteam", "hometeam"), strict=True):
        if not clubs[side].id:
            raise BadInput(f"the line 'info,{key}' is missing")
    away, home = (Team(x.id, x.name, x.nickname, players[n]) for n, x in enumerate(clubs))
    lineups = (_lineup(Side.AWAY, starters[0]), _lineup(Side.HOME, starters[1]))
    with_dh = [lineup for lineup in lineups if lineup.has_dh]
    rules = LeagueRules(
        designated_hitter=bool(with_dh) or info.get("usedh", "").lower() == "true",
        automatic_runner=placed or info.get("tiebreaker", "") in ("1", "2", "3"),
        three_batter_minimum=date >= "2020",
        pitcher_as_dh=any(date >= "2022" or x.slot_of(x.pitcher) for x in with_dh),
        innings=innings,
    )
    bats_last = Side.AWAY if info.get("htbf", "").lower() == "true" else Side.HOME
    # Our export marks a game that was played with cards: it is not Retrosheet's, nor of its era.
    real = None if info.get("tabletop") == "true" else RealGame(text.id, date)
    all_star = info.get("gametype", "").lower().replace("-", "") == "allstar"
    return Setup((away, home), lineups, rules, bats_last, real, all_star=all_star)


def _named(player: str, name: str) -> Player:
    first, _, last = name.partition(" ")
    return Player(player, first * bool(last), last or first or player)


def _lineup(side: Side, starters: Mapping[int, Change]) -> Lineup:
    pitchers = [x.player for x in starters.values() if x.position == 1]
    if len(starters) - (0 in starters) < 9 or not pitchers:
        raise BadInput(f"the {side.name.lower()} team lacks nine batters and a pitcher")
    order = [Spot(starters[slot].player, starters[slot].position) for slot in range(1, 10)]
    return Lineup(tuple(order), pitchers[0])
