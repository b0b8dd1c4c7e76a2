"""Turns what a scorer writes on paper, such as `6-4-3`, `2B7` or `SF9`, into a Retrosheet event."""

import re

from hotstove.baseball.field import Base
from hotstove.baseball.state import GameState
from hotstove.notation.event_syntax import BadEvent
from hotstove.notation.usual_moves import is_forced

BASE_SIGNS = "B123H"
UNKNOWN = "99"  # Retrosheet's sign for fielders whom nobody noted.
_WORDS = {
    **dict.fromkeys(("SO", "KS", "KC", "KL", "KK"), "K"),
    **dict.fromkeys(("IBB", "IB"), "IW"),
    **dict.fromkeys(("GRD", "GR2B"), "DGR"),
    **dict.fromkeys(("HBP", "HPB", "HB"), "HP"),
    "BB": "W",
    "CI": "C",
    "BALK": "BK",
    "OUT": UNKNOWN,
}
_HITS = {"1B": "S", "2B": "D", "3B": "T"}
_BALLS = {
    **dict.fromkeys(("G", "GO"), "G"),
    **dict.fromkeys(("F", "FO"), "F"),
    **dict.fromkeys(("L", "LO", "LD"), "L"),
    **dict.fromkeys(("PF", "FP"), "P/FL"),
    **dict.fromkeys(("SAC", "SH"), "SH"),
    "P": "P",
    "IF": "P/IF",
    "FF": "F/FL",
    "SF": "SF",
    "B": "BG",
    "BP": "BP",
}
_MANY_OUTS = {"DP": 2, "GDP": 2, "GIDP": 2, "TP": 3}
_FIELDED = re.compile(
    rf"(?P<kind>{'|'.join((*_BALLS, *_MANY_OUTS, 'FC', 'U'))})?(?P<chain>[1-9]*)(?P<alone>UA?)?"
    rf"(?P<after>{'|'.join((*_MANY_OUTS, 'FC', 'SAC', 'SH', 'SF'))})?"
)
# The base that an infielder covers, and who covers each base.
_COVERS = {"1": 1, "3": 1, "4": 2, "6": 2, "5": 3, "2": 4}
_THROWS = {"CS2": "26", "CS3": "25", "CSH": "12", "PO1": "13", "PO2": "14", "PO3": "15"}


def covering(base: Base, fielder: str) -> str:
    """The usual throw from a fielder to a base."""
    cover = "4" if base is Base.SECOND and fielder in tuple("567") else "33652"[base]
    return fielder + cover * (cover != fielder)


def as_event(word: str, state: GameState, outs_named: bool = False) -> str:
    """`word` is in capitals. With `outs_named`, a fielder's choice retires nobody by itself."""
    word, slash, modifiers = word.partition("/") if "(" not in word else (word, "", "")
    word = re.sub(r"(?<=\w)-(?=\w)", "", word)
    if many := next((x for x in modifiers.split("/") if x in _MANY_OUTS), ""):
        word += many * word.isdigit()
    word = re.sub(r"^(K|SO|W|BB)(?=WP|PB|SB|CS|E\d)", r"\1+", word)
    parts = [_part(part, state, outs_named) for part in re.split(r"[+;]", word)]
    event = parts[0] + "".join(f"{'+;'[n > 0]}{part}" for n, part in enumerate(parts[1:]))
    event, dot, advances = event.partition(".")
    return event + slash + modifiers + dot + advances


def _part(word: str, state: GameState, outs_named: bool) -> str:
    if word in _WORDS:
        return _WORDS[word]
    if hit := re.fullmatch(r"([123]B|S|D|T)(B?)([1-9]*)", word) if word[:2] != "SB" else None:
        return _HITS.get(hit[1], hit[1]) + hit[3] + "/BG" * bool(hit[2])
    if hit := re.fullmatch(r"BS([1-9]?)", word):
        return f"S{hit[1]}/BG"
    if error := re.fullmatch(r"(?:ROE|E)([1-9])(T|TH)?", word):
        return f"E{error[1]}" + "/TH" * bool(error[2])
    if word in ("E", "ROE"):
        raise BadEvent("Say whose error it is: E6")
    if running := re.fullmatch(r"(SB|DS|CS|POCS|PO|PK)([1-4H]?)([1-9]*)", word):
        return _running(running[1].replace("PK", "PO"), running[2], running[3], state)
    found = _FIELDED.fullmatch(word)
    if not (found and word):
        return word
    kinds = [kind for kind in (found["kind"], found["after"]) if kind]
    ball = next((_BALLS[kind] for kind in kinds if kind in _BALLS), "")
    outs = max(_MANY_OUTS.get(kind, 1) for kind in (*kinds, ""))
    chain = found["chain"]
    if "FC" in kinds:
        return _fielders_choice(chain, state, outs_named) + f"/{ball}" * bool(ball)
    if outs > 1 and not chain:
        raise BadEvent("Give the fielders: 643")
    if not ball and chain and chain != UNKNOWN:
        alone = len(chain) == 1 and not (found["alone"] or "U" in kinds or outs > 1)
        ball = "F" if chain[0] in "789" else "" if alone else "G"
    if ball in ("G", "BG", "SH"):
        return _on_the_ground(chain or UNKNOWN, ball, outs, state)
    return _in_the_air(chain or UNKNOWN, ball, outs, state)


def _running(kind: str, sign: str, chain: str, state: GameState) -> str:
    on = state.occupied
    if not on:
        raise BadEvent("Nobody is on base")
    if kind == "DS":
        return ";".join(f"SB{BASE_SIGNS[man + 1]}" for man in on)
    sign = sign.replace("4", "H") or BASE_SIGNS[on[-1] + (kind != "PO")]
    if kind != "SB":
        return f"{kind}{sign}({chain or _THROWS.get(kind[-2:] + sign, UNKNOWN)})"
    if chain:
        raise BadEvent("A steal names only its base: SB2")
    steals = [BASE_SIGNS.index(sign)]
    while steals[-1] in on:  # The man ahead must be going too.
        steals.append(steals[-1] + 1)
    return ";".join(f"SB{BASE_SIGNS[base]}" for base in reversed(steals))


def _runner_to(fielder: str, state: GameState) -> Base | None:
    """The runner who is heading for the base that this man covers."""
    runner = Base(_COVERS.get(fielder, 1) - 1)
    return runner if runner in state.occupied else None


def _retiring(runner: Base, chain: str, state: GameState) -> str:
    if is_forced(state, runner):
        return f"{chain}({runner:d})/FO/G"
    fielder = chain[0] * (chain != UNKNOWN)
    return f"FC{fielder}/G.{runner:d}X{BASE_SIGNS[runner + 1]}({chain})"


def _fielders_choice(chain: str, state: GameState, outs_named: bool) -> str:
    if not state.occupied:
        raise BadEvent("A fielder's choice needs a runner")
    if outs_named:
        return f"FC{chain[:1]}/G"
    if len(chain) > 1:
        return _retiring(_runner_to(chain[-1], state) or state.occupied[-1], chain, state)
    runner = Base.FIRST if state.runners[0] else state.occupied[0]
    return _retiring(runner, covering(runner.plus(1), chain) if chain else UNKNOWN, state)


def _on_the_ground(chain: str, ball: str, outs: int, state: GameState) -> str:
    pivot = _runner_to(chain[-2], state) if len(chain) > 2 else None
    if pivot and is_forced(state, pivot) and state.outs < 2 and _COVERS.get(chain[-1]) == 1:
        outs = max(outs, 2)
    if outs > 1:
        chain = chain.rjust(outs, chain[0])
        men = [_runner_to(fielder, state) or Base.PLATE for fielder in chain[-outs:]]
        if len(set(men)) < outs:
            raise BadEvent("Say who is out, as in 64(1)3")
        throws = "".join(
            f"{x}({BASE_SIGNS[man]})" for x, man in zip(chain[-outs:], men, strict=True)
        )
        return f"{chain[:-outs]}{throws}/{'B' * (ball != 'G')}G{'DT'[outs - 2]}P"
    runner = _runner_to(chain[-1], state)
    covers_first = ball != "G" and chain[-1] == "4"  # As the second baseman does on a bunt.
    if runner and not covers_first and (is_forced(state, runner) or len(chain) > 1):
        return _retiring(runner, chain, state).replace("/G", "/G" if ball == "G" else "/BG")
    return f"{chain}/{ball}"


def _in_the_air(chain: str, ball: str, outs: int, state: GameState) -> str:
    catch, modifier = chain if chain == UNKNOWN else chain[0], f"/{ball}" * bool(ball)
    if chain == catch and outs == 1:
        return catch + modifier
    base = Base(_COVERS.get(chain[-1], 1))
    tagging = catch in "789" and base - 1 in state.occupied
    if base in state.occupied and not (tagging and base > Base.SECOND):
        return f"{catch}(B){chain}({base:d}){modifier}/DP"
    if tagging:
        return f"{catch}{modifier}/DP.{base - 1}X{BASE_SIGNS[base]}({chain})"
    if outs > 1:
        raise BadEvent("Say who is doubled off, as in L6 2x2")
    return chain + modifier
