"""A game that the computer played in a season. It is kept small: the record, and no cards."""

import json
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from hotstove.baseball.field import Position
from hotstove.baseball.lineups import check_lineup
from hotstove.baseball.record import Entry, Record, Setup
from hotstove.baseball.state import GameState
from hotstove.baseball.team import LeagueRules, Lineup, Spot, Team
from hotstove.errors import BadInput, HotStoveError
from hotstove.files.games import game_format
from hotstove.files.games.parts import read_entry, write_entry
from hotstove.files.io.json_files import damaged
from hotstove.files.seasons import season_format as layout
from hotstove.files.seasons.season_cards import SeasonCards, StoredTeam
from hotstove.game.equipment import TeamCards
from hotstove.game.game import Game
from hotstove.tabletop.play.deck import DrawPile
from hotstove.tabletop.play.journal import bookmarks_for
from hotstove.tabletop.play.session import Session

_KINDS: dict[str, type[BaseModel]] = {
    "play": game_format.PlayModel,
    "substitution": game_format.SubstitutionModel,
    "placed_runner": game_format.PlacedRunnerModel,
    "exit": game_format.ExitModel,
    "note": game_format.NoteModel,
    "called": game_format.CalledModel,
}
_LISTS: dict[str, type[BaseModel]] = {
    "moves": game_format.MoveModel,
    "errors": game_format.MisplayModel,
    "changes": game_format.ChangeModel,
    "trail": game_format.StepModel,
}
_compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class AutoPlayedGame(NamedTuple):
    record: Record
    homes: Sequence[Mapping[str, StoredTeam]]  # For each side, where each man's cards are.


def encode_auto_played(
    record: Record, last: GameState, traded: Sequence[Mapping[str, str]]
) -> bytes:
    """In the layout of SmallGameFile, but by hand: a season writes thousands."""
    setup, sides = record.setup, []
    for team, lineup, came in zip(setup.teams, setup.lineups, traded, strict=True):
        playing = lineup.players
        reserves = [man for man in team.players if man not in playing]
        side = {"team": team.id, **lineup._asdict(), "reserves": reserves}
        sides.append(side | {"traded": came} if came else side)
    away, home = setup.teams
    runs = [club.runs for club in last.clubs]
    head = {
        "format": layout.GAME,
        "version": layout.VERSION,
        "summary": {"away": away.name, "home": home.name, "runs": runs, "status": last.status},
        "league": setup.rules._asdict(),
        "sides": sides,
    }
    entries = ",\n".join(map(_entry_text, record.entries))
    return f'{_compact(head)[:-1]},"entries":[\n{entries}]}}\n'.encode()


@lru_cache(maxsize=16384, typed=True)
def _entry_text(entry: Entry) -> str:
    kind, part = next((kind, part) for kind, part in write_entry(entry) if part is not None)
    return _compact([kind, *_listed(part)])


def _listed(part: BaseModel) -> list[object]:
    """Its fields in order, less those at the end that have their defaults."""
    fields, defaults = list(part), type(part).model_fields
    while fields and fields[-1][1] == defaults[fields[-1][0]].default:
        fields.pop()
    return [list(map(_listed, value)) if name in _LISTS else value for name, value in fields]


def _named(model: type[BaseModel], values: Sequence[Any]) -> dict[str, object]:
    if not isinstance(values, list) or len(values) > len(model.model_fields):
        raise TypeError
    return {
        name: [_named(_LISTS[name], x) for x in value] if name in _LISTS else value
        for name, value in zip(model.model_fields, values, strict=False)
    }


@lru_cache(maxsize=4096)
def _entry(text: str) -> Entry:
    kind, *values = json.loads(text)
    return read_entry(0, game_format.EntryModel(**{kind: _named(_KINDS[kind], values)}))  # type: ignore[arg-type]


def decode_auto_played(name: str, content: bytes, season: SeasonCards) -> AutoPlayedGame:
    """Raises BadInput. Whether the entries can follow one another is left to whoever walks them."""
    saved = layout.parse_part(name, content, layout.GAME, layout.SmallGameFile)
    league, entries = LeagueRules(**dict(saved.league)), []
    for number, entry in enumerate(saved.entries, 1):
        try:
            entries.append(_entry(_compact(entry)))
        except (ValidationError, ValueError, TypeError, KeyError):
            raise damaged(name, f"entry {number} is not a play, a substitution or a note") from None
    teams, lineups, homes = [], [], []
    for side in saved.sides:
        club = season.team(side.team)
        men = (*(man for man, _ in side.order), side.pitcher, *side.reserves)
        home = {man: season.team(side.traded.get(man, side.team)) for man in men}
        if strangers := [man for man in men if man not in home[man].players]:
            raise damaged(name, f"{strangers[0]} is not on the {club.saved.nickname}")
        players = {man: home[man].players[man] for man in men}
        teams.append(Team(side.team, club.title, club.saved.nickname, players))
        lineups.append(Lineup(tuple(Spot(x, Position(at)) for x, at in side.order), side.pitcher))
        homes.append(home)
        try:
            check_lineup(teams[-1], lineups[-1], league)
        except HotStoveError as error:
            raise damaged(name, str(error).rstrip(".")) from None
    setup = Setup((teams[0], teams[1]), (lineups[0], lineups[1]), league)
    return AutoPlayedGame(Record(setup, tuple(entries)), homes)


def open_auto_played(name: str, content: bytes, season: SeasonCards) -> Game:
    """As a whole game, with the season's cards, and a step of undo for each play."""
    (setup, entries), homes = decode_auto_played(name, content, season)
    teams = [
        TeamCards(
            {man: home.cards[man] for man, home in side.items()},
            {man: home.profiles[man] for man, home in side.items()},
            season.team(team.id).ratings,
        )
        for team, side in zip(setup.teams, homes, strict=True)
    ]
    rules, kit = season.equipment.rules, season.equipment.kit(teams)
    journal = bookmarks_for(entries)
    pile = DrawPile(season.equipment.deck, zlib.crc32(content))
    try:
        session = Session(rules, setup, kit, pile, entries, journal, len(journal) - 1)
    except BadInput as error:
        raise damaged(name, str(error).rstrip(".")) from None
    return Game(session, (True, True))


def open_beside(name: str, content: bytes) -> Game:
    """`name` is the path of a game that is still in its season's folder. Raises BadInput."""
    folder = Path(name).absolute().parent.parent
    try:
        kit = (folder / "kit.json").stat()
    except (OSError, ValueError):
        raise BadInput(f"{name} is a game of a season, and opens only in that season.") from None
    return open_auto_played(name, content, _cards_in(folder, kit.st_mtime_ns))


@lru_cache(maxsize=1)
def _cards_in(folder: Path, _made: int) -> SeasonCards:
    return SeasonCards(folder)
