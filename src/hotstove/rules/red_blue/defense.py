"""The draws on the team's ratings: splits, the pitcher's D, and errors (R7 to R10)."""

from hotstove.baseball.field import Position
from hotstove.rules.red_blue.cards import BATTER_CODES, OUTS, SPLITS, TEAM_LIMITS, clamped
from hotstove.rules.red_blue.outcomes import LINE_SINGLE
from hotstove.rules.red_blue.stamina import tired_factor
from hotstove.rules.red_blue.table import GameTable, consult
from hotstove.tabletop.play.questions import Remark, Rule

_STRIKEOUT_ADDS = 4


def settle_split(table: GameTable, code: str) -> Rule[str]:
    hit, out = SPLITS[code]
    chart, name, men = ("infield", "IF", "infield") if out == "G+" else ("catch", "OF", "outfield")
    rating = table.team_rating(name)
    result = yield from consult(table, table.column(chart, rating), f"The {men} is {rating:+}.")
    code = hit if result == "hit" else out
    yield Remark(BATTER_CODES[code], f"That is {code}.")
    return code


def defend(table: GameTable, code: str, infield_hit: bool) -> Rule[tuple[str | None, bool]]:
    """A pitcher's D. The out that a good defense makes of it, and whether a bad one errs."""
    if code == LINE_SINGLE:
        return None, False
    state = table.state
    team, tired = table.team_rating("DEF"), tired_factor(table, state.fielding)
    rating, about = _in_range(team + tired), f"The defense is {team:+}"
    if tired:
        about += f", {tired:+} for {state.fielder_name(Position.PITCHER)}'s inning"
    if code == "K":
        rating = _in_range(rating + _STRIKEOUT_ADDS)
        about += f", {_STRIKEOUT_ADDS:+} on a strikeout"
    about += f": {rating:+}." if rating != team else "."
    if rating == 0 or (rating < 0) != (code in OUTS):
        yield Remark("", f"{about} So the D changes nothing.")
        return None, False
    result = yield from consult(table, table.column("defense", rating), about)
    if result != "out" or rating < 0:
        return None, result == "error" and rating < 0
    out = "G+" if infield_hit and code == "(1)" else "F" if state.inning % 2 else "G"
    why = "Off the infield chart" if out == "G+" else f"In inning {state.inning}"
    yield Remark("", f"{why} that is {out}.")
    return out, False


def stops_error(table: GameTable, pitchers_k: bool = False) -> Rule[bool]:
    team = table.team_rating("DEF")
    rating = _in_range(team + _STRIKEOUT_ADDS * pitchers_k)
    about = f"The defense is {team:+}"
    about += f", {_STRIKEOUT_ADDS:+} for the pitcher's K: {rating:+}" * pitchers_k
    if rating <= 0:
        yield Remark("", f"{about}, and cannot stop the error.")
        return False
    column = table.column("defense", rating)
    return (yield from consult(table, column, f"{about}, and tries to stop the error.")) == "out"


def _in_range(rating: int) -> int:
    return clamped(rating, *TEAM_LIMITS["DEF"])
