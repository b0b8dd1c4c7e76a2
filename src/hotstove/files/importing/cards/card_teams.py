"""Joins batting and pitching cards into players, and those into teams."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hotstove.baseball.field import Position
from hotstove.baseball.team import Player
from hotstove.files.importing import names
from hotstove.files.importing.cards import pitchers_batting
from hotstove.files.importing.cards.checking import (
    GAMES,
    Gloves,
    checked_card,
    read_gloves,
    read_rating,
)
from hotstove.files.importing.cards.headings import BATTING_CARD, WORKLOAD, RawCard, code_of
from hotstove.files.importing.cells import A_SIDE, NO_CELL, Report, SheetCell
from hotstove.files.io.spreadsheet_dates import pairs_behind
from hotstove.files.teams.name_lists import HAND_MARKS
from hotstove.history.stats import Batting, Fielding, Pitching, PlayerSeason
from hotstove.tabletop.cards.own_team import LONGEST_NAME, OwnPlayer, new_id
from hotstove.tabletop.cards.player_cards import Card, CardKind, Role
from hotstove.tabletop.cards.stand_ins import for_player, stand_in
from hotstove.tabletop.ruleset import Ruleset

_ROTATION = 4


class ReadCard(NamedTuple):
    """A card whose cells have been checked, with its name and its fielding."""

    raw: RawCard
    name: names.Name
    card: Card | None  # None if it has a problem.
    gloves: Gloves
    positions: list[Position]
    shared: bool = False  # A batting card for many pitchers.


_HisCards = dict[CardKind, ReadCard]


def read_all(cards: Sequence[RawCard], report: Report) -> list[ReadCard]:
    """Checks every card, and tells which are batting cards that pitchers share."""
    found = []
    for raw in cards:
        cells, name = raw.cells, names.read_name(raw.cells)
        if not name.last and raw.kind is CardKind.BATTING:
            label = cells.get(BATTING_CARD) or cells.get("team", NO_CELL)
            name = name if names.name_cell(cells).row else names.Name("", label.value)
        if name.mark == "*" and raw.rules.sheet_style().orders:
            report.note(f"{name.whole} is left out, as the * after his name asks.")
            continue
        if not name.last or len(name.whole) > LONGEST_NAME:
            cause = "name is too long" if name.last else "card has no name"
            report.problem(names.name_cell(cells) if name.last else raw.place, f"the {cause}")
        found.append(ReadCard(raw, name, checked_card(raw, report), *read_gloves(raw, report)))
    _note_lost_plus(found, report)
    pitchers = {x.name.key for x in found if x.raw.kind is CardKind.PITCHING}
    return [x._replace(shared=x.name.key not in pitchers and _is_shared(x)) for x in found]


def _note_lost_plus(cards: Sequence[ReadCard], report: Report) -> None:
    """Notes a sheet with no code like `2+`, which LibreOffice can read as the number 2."""
    grids = [x.raw for x in cards if x.raw.kind is CardKind.BATTING and x.raw.codes]
    texts = {cell.value for grid in grids for cell in grid.codes.values()}
    codes = {code_of(grid.rules, CardKind.BATTING, text) for grid in grids[:1] for text in texts}
    plus = [f"{text}+" for text in sorted(texts) if text.isdecimal()]
    plus = [x for x in plus if code_of(grids[0].rules, CardKind.BATTING, x)]
    if plus and not any(code and re.fullmatch(r"[0-9]\+", code) for code in codes):
        report.note(
            f"No card has {' or '.join(plus)}. If some should, a spreadsheet has dropped the plus: "
            "format the cells as text, and type them again."
        )


def _is_shared(entry: ReadCard) -> bool:
    """Whether a batting card is named by a number, for a staff, or for a team in one word."""
    name, hand = entry.name, entry.raw.cell(entry.raw.rules.sheet_style().hand).value.upper()
    if entry.raw.kind is CardKind.PITCHING or entry.raw.cell("first").row:
        return False
    for_pitchers = hand == Position.PITCHER.code and not entry.raw.cell("fielding").text
    numbered = pitchers_batting.card_key(SheetCell(name.whole).value).isdecimal()
    return for_pitchers or numbered or bool(re.search(r"\bpitchers\b", name.whole, re.IGNORECASE))


def clubs(cards: Sequence[ReadCard]) -> Mapping[str, Sequence[ReadCard]]:
    """The cards by club, if a sheet holds a league. Anything less is one team, under no name."""
    teams = defaultdict(list)
    for entry in cards:
        teams[names.as_written(entry.raw.cell("team"))].append(entry)
    if "" in teams or len(teams) < 2 or min(map(len, teams.values())) < A_SIDE:
        return {"": cards}
    return teams


def players(rules: Ruleset, cards: Sequence[ReadCard], report: Report) -> list[OwnPlayer]:
    """The men whom one club's cards make."""
    by_id = all(entry.name.id for entry in cards)
    men: dict[str, _HisCards] = {}
    for entry in cards:
        own = men.setdefault(entry.name.id.casefold() if by_id else entry.name.key, {})
        earlier = own.setdefault(entry.raw.kind, entry)
        if entry.name.last and _texts(earlier) != _texts(entry):
            card = f"a {entry.raw.kind.name.lower()} card"
            cause = f"{entry.name.whole} already has {card}, at {earlier.raw.place}"
            report.problem(entry.raw.place, cause)
    staff = [own[CardKind.PITCHING] for own in men.values() if CardKind.PITCHING in own]
    starts = {entry.raw.place: _workload(entry, report) for entry in staff}
    busiest = sorted(starts, key=lambda place: [-n for n in starts[place] or (0, 0)])

    def rank(own: _HisCards) -> int:
        arm = own.get(CardKind.PITCHING)
        return busiest.index(arm.raw.place) if arm and not arm.raw.cell("counts").text else -1

    made: dict[str, OwnPlayer] = {}
    for own in sorted(men.values(), key=rank):
        role = Role.FIELDER
        if arm := own.get(CardKind.PITCHING):
            role = _role(own, starts[arm.raw.place], arm.raw.place in busiest[:_ROTATION])
        player = _player(own, list(made), report)
        made[player.id] = _man(rules, player, role, own, report)
    # The built-in seasons list men by id, which settles any tie for playing time.
    return [made[x] for x in (sorted(made) if all(x.season for x in made.values()) else made)]


def _texts(entry: ReadCard) -> list[str]:
    return [cell.text for cell in (*entry.raw.cells.values(), *entry.raw.codes.values())]


def _workload(arm: ReadCard, report: Report) -> tuple[int, int] | None:
    """His starts and his games in relief, where the sheet has them."""
    cell = arm.raw.cell(WORKLOAD)
    text = cell.value or f"{arm.raw.cell('starts').value} {arm.raw.cell('relief').value or 0}"
    figures = [int(figure[:4]) for figure in re.findall("[0-9]+", text)]
    dates = [] if re.fullmatch(r"\d+ ?[-/] ?\d+", text) else pairs_behind(text)
    if dates:
        cause = f"a spreadsheet has made the date {cell.quoted} of his starts and reliefs"
        report.note(f"{cell.place}: {cause}, so his card alone says whether he starts.")
    return (figures[0], figures[1]) if len(figures) == 2 and not dates else None


def _role(own: _HisCards, workload: tuple[int, int] | None, among_busiest: bool) -> Role:
    """The role of a man who has a pitching card."""
    games = {at: int(glove.get(GAMES, 0)) for x in own.values() for at, glove in x.gloves.items()}
    pitched, arm = games.pop(Position.PITCHER.code), own[CardKind.PITCHING]
    if sum(games.values()) > pitched > 0:
        return Role.FIELDER
    if workload:
        starts, reliefs = workload
        return Role.STARTER if starts and (starts >= reliefs or among_busiest) else Role.RELIEVER
    ratings = arm.card.ratings if arm.card else {}
    signs = arm.raw.rules.sheet_style().relievers.items()
    return Role.RELIEVER if any(ratings.get(k) in values for k, values in signs) else Role.STARTER


def _player(own: _HisCards, taken: list[str], report: Report) -> Player:
    bats = throws = ""
    for entry in own.values():
        name, rating = entry.name, entry.raw.rules.sheet_style().hand
        marked = HAND_MARKS.get(name.mark, "")
        printed = (entry.card.ratings.get(rating, "") if entry.card else "")[:1].strip("P")
        told = names.read_hands(entry.raw.cells, report)
        bats, throws = told[0] or bats, told[1] or throws
        if entry.raw.kind is CardKind.BATTING:
            bats = bats or printed or marked
        else:
            throws = throws or marked.strip("S")
    given = name.id.lower()
    kept = given not in taken and re.fullmatch(r"[a-z0-9][a-z0-9._'-]{0,40}", given)
    player = given if kept else new_id(name.whole, taken)
    return names.player_named(name, player, bats, throws, report)


def _man(rules: Ruleset, player: Player, role: Role, own: _HisCards, report: Report) -> OwnPlayer:
    bat, arm = own.get(CardKind.BATTING), own.get(CardKind.PITCHING)
    usual = stand_in(rules, player, role)
    cards = usual._replace(
        batting=(bat and bat.card) or usual.batting,
        pitching=(arm and arm.card) or usual.pitching,
        fielding={at: x for entry in own.values() for at, x in entry.gloves.items()},
        average=False,
    )
    if arm and not bat:
        number = pitchers_batting.card_key(arm.raw.cell(BATTING_CARD).value)
        cards = cards.with_rating(CardKind.PITCHING, pitchers_batting.NAMED_CARD, number)
        for name, scale in rules.scales(CardKind.BATTING).items():
            if arm.raw.cell(name).text and name not in rules.scales(CardKind.PITCHING):
                value = read_rating(rules, name, scale, arm.raw.cell(name), report)
                cards = cards.with_rating(CardKind.BATTING, name, value)
    season = _season(player, bat, arm)
    kept = {rules.name: for_player(cards, player.id)}
    if season:  # It says where he played, and in what role.
        return OwnPlayer(player, cards=kept, season=season)
    positions = [at for entry in own.values() for at in entry.positions]
    return OwnPlayer(player, role, tuple(dict.fromkeys(positions)), kept)


def _season(player: Player, bat: ReadCard | None, arm: ReadCard | None) -> PlayerSeason | None:
    """The season behind a card from one of our own sheets. It sets the lineup and rotation."""

    def counts(entry: ReadCard | None) -> dict[str, int]:
        text = entry.raw.cell("counts").text[:1000].lower() if entry else ""
        return {name: int(n) for name, n in re.findall(r"(\w+)=([0-9]{1,5})\b", text)}

    hit, threw = counts(bat), counts(arm)
    if not bat or not hit or (arm and not threw):
        return None
    batting = Batting(*(hit.get(name, 0) for name in Batting._fields))
    pitching = Pitching(*(threw.get(name, 0) for name in Pitching._fields))
    games = {at: Fielding(hit[at.code.lower()]) for at in Position if at.code.lower() in hit}
    estimated = tuple(bat.raw.cell("estimated").value.split())
    if batting.singles < 0 or pitching.starts > pitching.games:
        return None
    return PlayerSeason(player, batting, pitching if arm else None, games, estimated)
