"""A card's positions and their ratings, from text such as `C-120 E3 TA` and from columns."""

import re
from functools import cache
from typing import NamedTuple

from hotstove.baseball.terms import Position
from hotstove.files.importing.card_cells import average, read_rating
from hotstove.files.importing.card_headings import Written, glove_ratings
from hotstove.files.importing.cells import NO_CELL, Cell, Report
from hotstove.files.importing.names import read_positions, with_position_codes
from hotstove.tabletop.cards import GLOVES, CardKind, glove_name
from hotstove.tabletop.ruleset import Ruleset

GAMES = "G"
_POSITION = r"(?P<at>[123]B|SS|[LCRO]F|IF|DH|PH|PR|UT|SP|RP|P|C)(?![A-Z])"
_PLACE = re.compile(rf"{_POSITION}(?:[-: ]*\(?(?P<games>[0-9]{{1,3}})\)?(?![0-9B]))?")
_LONGEST_TEXT = 200


class Gloves(NamedTuple):
    ratings: dict[str, dict[str, str]]
    positions: list[Position]  # The usual one first.


def read_gloves(written: Written, kind: CardKind, report: Report) -> Gloves:
    rules, cells = written.rules, written.cells
    given, games = _from_text(written, kind, report)
    if kind is CardKind.PITCHING:
        given.setdefault(Position.PITCHER.code, {})
    elif not given:
        given = {at: {} for at in _unplaced(written)}
    if given and cells.get("games", NO_CELL).value.isdecimal():
        next(iter(given.values())).setdefault(GAMES, cells["games"])
    for name in glove_ratings(rules):
        _from_column(written, name, given, report)
    gloves: dict[str, dict[str, str]] = {}
    for at, ratings in given.items():
        gloves[at] = {GAMES: ratings[GAMES].value[:4]} if GAMES in ratings else {}
        for name, scale in rules.scales(at).items():
            cell = ratings.get(name)
            value = read_rating(rules, name, scale, cell, report) if cell else None
            gloves[at][name] = average(rules, name, scale) if value is None else value
    return Gloves(gloves, sorted(games, key=lambda at: -games[at]))


@cache
def _rating_pattern(rules: Ruleset) -> re.Pattern[str]:
    names = "|".join(sorted(glove_ratings(rules), key=len, reverse=True))
    return re.compile(rf"(?P<name>{names})[ :=]*(?P<value>[+-]? ?[0-9]+\??|-?[A-Z]\b\??)")


def _from_text(
    written: Written, kind: CardKind, report: Report
) -> tuple[dict[str, dict[str, Cell]], dict[Position, int]]:
    rules, cell = written.rules, written.cells.get("fielding", NO_CELL)
    text = with_position_codes(cell.value)
    for footer in rules.sheet_style().own_ranges:
        text = re.sub(rf"\b{footer} .*", "", text)
    if len(text) > _LONGEST_TEXT:
        report.problem(cell, f"this is too long for positions, at over {_LONGEST_TEXT} letters")
        return {}, {}
    rating = _rating_pattern(rules)
    given: dict[str, dict[str, Cell]] = {}
    games: dict[Position, int] = {}
    at = [Position.PITCHER.code] * (kind is CardKind.PITCHING)
    while text := text.lstrip(" ,;/|-\n"):
        found = rating.match(text)
        open_at = [x for x in at if found and found["name"] in rules.scales(x)]
        if found and open_at and found["name"] not in given.get(open_at[0], {}):
            value = found["value"].replace(" ", "")
            if not any(x.startswith("-") for x in rules.scales(open_at[0])[found["name"]].values):
                value = value.removeprefix("-")  # E-4
            for glove in open_at:
                given.setdefault(glove, {})[found["name"]] = cell._replace(text=value)
        elif place := _PLACE.match(text):
            found, count = place, int(place["games"] or 0)
            places = read_positions(place["at"])
            games |= dict.fromkeys(places, count)
            at = list(dict.fromkeys(glove_name(x) for x in places if x <= Position.RIGHT_FIELD))
            for glove in at:
                earlier = int(given.setdefault(glove, {}).get(GAMES, NO_CELL).text or 0)
                given[glove] |= {GAMES: Cell(str(earlier + count))} if place["games"] else {}
        elif not found:
            example = rules.fielding_text(
                "SS", {GAMES: "140"} | dict.fromkeys(rules.scales("SS"), "1")
            )
            report.problem(cell, f"'{text[:20]}' is no position or rating. Write it as {example}")
            break
        text = text[found.end() :]
    return given, games


def _column(written: Written, name: str) -> Cell:
    """One column may serve for two ratings, as `IF or OF` does."""
    return next(
        (x for key, x in written.cells.items() if name in key and name in key.split() and x.text),
        NO_CELL,
    )


def _unplaced(written: Written) -> list[str]:
    """With no position written, he plays wherever the ratings that he has would apply."""
    rules = written.rules
    rated = {name for name in glove_ratings(rules) if _column(written, name).text}
    field = [at for at in GLOVES if at != Position.PITCHER.code]
    exact = [at for at in field if rated == rules.scales(at).keys()]
    return [] if "fielding" in written.cells else exact or field


def _from_column(
    written: Written, name: str, given: dict[str, dict[str, Cell]], report: Report
) -> None:
    """`2` is for every position that has the rating, and `2/SS` for that one alone."""
    rules, cell = written.rules, _column(written, name)
    text = re.sub(rf"^{name}[ :]*", "", cell.value.upper())
    placed = list(re.finditer(rf"([+-]?[0-9])[-/:( ]*{_POSITION}", text))
    if not placed:
        for at in (at for at in given if text and name in rules.scales(at)):
            given[at].setdefault(name, cell)
    for found in placed:
        for position in read_positions(found["at"]):
            if glove_name(position) in given:
                given[glove_name(position)][name] = cell._replace(text=found[1])
            elif position <= Position.RIGHT_FIELD and found["at"] != "IF":
                report.note(f"{cell.place}: he does not play {found['at']}, so it is passed over.")
