"""Batting cards that pitchers share, by a number or by team. They are kept for later imports."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Final, Literal

from pydantic import Field

from hotstove.baseball.team import Player
from hotstove.errors import BadInput
from hotstove.files.games.game_format import CardModel
from hotstove.files.games.parts import read_card, write_card
from hotstove.files.importing.cells import Report, plain, some_of
from hotstove.files.io.json_files import Model, encode_json, parse_json_file
from hotstove.files.io.locks import locked
from hotstove.files.io.storage import data_folder, read_bytes, unused_path, write_file
from hotstove.rules.card_makers import cards_from_statistics
from hotstove.tabletop.cards.own_team import OwnPlayer, OwnTeam
from hotstove.tabletop.cards.player_cards import Card, CardKind, PlayerCards, Role
from hotstove.tabletop.ruleset import Ruleset
from hotstove.tabletop.stand_ins import for_player, stand_in

Shared = Mapping[str, Card]  # By number or team, as `card_key` writes it.

FORMAT: Final = "hotstove-pitchers-batting"
NAMED_CARD = "BAT"  # Among a pitcher's ratings: the shared card that he bats from.
MOST_SHARED, _LARGEST = 2000, 2_000_000


class SharedCardsFile(Model):
    """The file of one game's shared cards."""

    format: Literal["hotstove-pitchers-batting"]
    version: Literal[1]
    cards: dict[str, CardModel] = Field(max_length=MOST_SHARED)


def card_key(text: str) -> str:
    """What a shared card is known by: its number, or its team in plain capitals."""
    word = plain(text).upper().removeprefix("CARD").removeprefix("NO")
    return word.lstrip("0") if word.isdecimal() else plain(text).upper()


def _path(rules: Ruleset) -> Path:
    return data_folder() / "pitchers-batting" / f"{rules.name}.json"


def saved_cards(rules: Ruleset) -> dict[str, Card]:
    """The cards that earlier imports saved. Raises BadInput."""
    path = _path(rules)
    if not path.exists():
        return {}
    advice = "Move it away, and import the pitchers' batting cards again."
    kept = parse_json_file(str(path), read_bytes(path, _LARGEST), SharedCardsFile, FORMAT).cards
    try:
        cards = {name: read_card(rules, CardKind.BATTING, "", x) for name, x in kept.items()}
        pitcher = stand_in(rules, Player("", "", ""), Role.STARTER)
        for name, card in cards.items():
            rules.check_cards(f"card {name[:40]}", pitcher._replace(batting=card))
    except BadInput as error:
        raise BadInput(f"{path} is damaged: {str(error).rstrip('.')}. {advice}") from None
    return cards


def save_cards(rules: Ruleset, shared: Shared) -> Path | None:
    """Saves cards beside those already saved, by whichever window. Raises BadInput.

    If any takes the place of another card, this returns a copy of the file as it was.
    """
    path, copy = _path(rules), None
    with locked(path):
        if replaced_cards(rules, shared):
            copy = unused_path(path.parent / "backups" / path.name)
            write_file(copy, read_bytes(path, _LARGEST))
        cards = {name: write_card(rules, x) for name, x in {**saved_cards(rules), **shared}.items()}
        write_file(path, encode_json(SharedCardsFile(format=FORMAT, version=1, cards=cards)))
    return copy


def replaced_cards(rules: Ruleset, shared: Shared) -> list[str]:
    """The names of the kept cards that these differ from. Raises BadInput."""
    if not shared:
        return []
    kept = {name: write_card(rules, card) for name, card in saved_cards(rules).items()}
    if len(kept.keys() | shared.keys()) > MOST_SHARED:
        raise BadInput(f"No more than {MOST_SHARED} batting cards for pitchers can be kept.")
    return [x for x in shared if x in kept and kept[x] != write_card(rules, shared[x])]


def results_of(card: Card) -> list[str]:
    """The result on each face, by which two cards are compared."""
    return [card.ranges[face] for face in card.ranges.reading.faces]


def with_shared_cards(
    rules: Ruleset, team: OwnTeam, given: Shared, known_as: Iterable[str], report: Report
) -> OwnTeam:
    """Gives each pitcher the card that he names, his team's, or the nearest to his season."""
    made: Mapping[str, PlayerCards] = {}
    if given and any(x.season and rules.name not in x.cards for x in team.players):
        made = cards_from_statistics(rules, team)
    cards = {x.player.id: x.cards.get(rules.name) or made.get(x.player.id) for x in team.players}
    wanted = {x.pitching.ratings.get(NAMED_CARD) for x in cards.values() if x} - {None}
    shared = {**(saved_cards(rules) if wanted - given.keys() else {}), **given}
    staffs = [x for x in map(card_key, known_as) if x in shared and not x.isdecimal()]
    teams = [x for x in staffs if x in given] or ([*given] if len(given) == 1 else staffs)
    lacking = []
    for man in team.players:
        his = cards[man.player.id]
        if his is None or not _shares(rules, man):
            continue
        name = his.pitching.ratings.get(NAMED_CARD, "")
        if name not in shared and (teams or (man.season and given)):
            name = teams[0] if teams else _nearest(his.batting, given)
        if name not in given and _has_own_card(rules, man, his, shared):
            continue
        if name in shared:
            own = his.with_rating(CardKind.PITCHING, NAMED_CARD, name)
            own = for_player(own._replace(batting=shared[name]), man.player.id)
            team = team.with_man(man._replace(cards={**man.cards, rules.name: own}))
        elif name or given or not man.season:
            lacking.append(man.player.name)
    if lacking and not rules.layouts[CardKind.BATTING].grid:
        report.note(
            f"The pitchers' batting cards are missing for {some_of(lacking)}, who will bat as "
            "average pitchers. To add the cards, import their file under this team's name."
        )
    return team


def _has_own_card(rules: Ruleset, man: OwnPlayer, his: PlayerCards, shared: Shared) -> bool:
    """Whether he bats from a card that is neither the average one nor a shared one."""
    common = [stand_in(rules, man.player, role).batting for role in Role]
    common += shared.values()
    return rules.name in man.cards and results_of(his.batting) not in map(results_of, common)


def _shares(rules: Ruleset, man: OwnPlayer) -> bool:
    """Whether he takes a shared card. A pitcher keeps one that was written for him."""
    his = man.cards.get(rules.name)
    if his is None:
        return bool(man.season and man.season.chiefly_pitcher)
    return NAMED_CARD in his.pitching.ratings and man.role is not Role.FIELDER


def _nearest(card: Card, shared: Shared) -> str:
    """The numbered card that is most like this one in each kind of result, wherever it is hit."""

    def distance(name: str) -> float:
        gaps: Counter[str] = Counter()
        for sign, ranges in ((1, card.ranges), (-1, shared[name].ranges)):
            for band in ranges.bands:
                gaps[band.result[:2]] += sign * len(band.faces)
        in_hits = sum(gap * gap for result, gap in gaps.items() if result[0].isdigit())
        return 10 * in_hits + sum(map(abs, gaps.values()))

    return min((name for name in shared if name.isdecimal()), key=distance, default="")
