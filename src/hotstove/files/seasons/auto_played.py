"""A game that the computer played in a season. It is kept small: the record, and no cards."""

import json
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from hotstove.baseball.field import Position
from hotstove.baseball.lineups import check_lineup
from hotstove.baseball.record import Entry, Record, Setup
from hotstove.baseball.state import GameState
from hotstove.baseball.team import LeagueRules, Lineup, Spot, Team
from hotstove.errors import BadInput, HotStoveError
from hotstove.files.games.parts import entry_as_list, entry_from_list
from hotstove.files.io.json_files import damaged
from hotstove.files.seasons import season_format as layout
from hotstove.files.seasons.season_cards import SeasonCards, StoredTeam
from hotstove.game.equipment import TeamCards
from hotstove.game.game import Game
from hotstove.game.seats import COMPUTERS
from hotstove.tabletop.play.deck import DrawPile
from hotstove.tabletop.play.journal import bookmarks_for
from hotstove.tabletop.play.session import Session

_compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class AutoPlayedGame(NamedTuple):
    """An auto-played game, as read from its file."""

    record: Record
    homes: Sequence[Mapping[str, StoredTeam]]  # For each side, where each man's cards are.


class AutoPlayedGames:
    """Writes and reads one season's auto-played games, with that season's cards."""

    def __init__(self, folder: Path) -> None:
        self.cards = SeasonCards(folder)
        # The same plays come up again and again in a season.
        self._entry_text = lru_cache(maxsize=16384, typed=True)(_entry_text)
        self._entry = lru_cache(maxsize=4096)(_entry)

    def encode(self, record: Record, last: GameState, traded: Sequence[Mapping[str, str]]) -> bytes:
        """A game's SmallGameFile, written by hand because a season has thousands."""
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
        entries = ",\n".join(map(self._entry_text, record.entries))
        return f'{_compact(head)[:-1]},"entries":[\n{entries}]}}\n'.encode()

    def decode(self, name: str, content: bytes) -> AutoPlayedGame:
        """A game's record, and where each man's cards are. Raises BadInput.

        Whether the entries can follow one another is left to whoever walks them.
        """
        saved = layout.parse_part(name, content, layout.GAME, layout.SmallGameFile)
        league, entries = LeagueRules(**dict(saved.league)), []
        for number, entry in enumerate(saved.entries, 1):
            try:
                entries.append(self._entry(_compact(entry)))
            except (ValueError, TypeError, KeyError):
                raise damaged(
                    name, f"entry {number} is not a play, a substitution or a note"
                ) from None
        teams, lineups, homes = [], [], []
        for side in saved.sides:
            club = self.cards.team(side.team)
            men = (*(man for man, _ in side.order), side.pitcher, *side.reserves)
            home = {man: self.cards.team(side.traded.get(man, side.team)) for man in men}
            if strangers := [man for man in men if man not in home[man].players]:
                raise damaged(name, f"{strangers[0]} is not on the {club.saved.nickname}")
            players = {man: home[man].players[man] for man in men}
            teams.append(Team(side.team, club.title, club.saved.nickname, players))
            lineups.append(
                Lineup(tuple(Spot(x, Position(at)) for x, at in side.order), side.pitcher)
            )
            homes.append(home)
            try:
                check_lineup(teams[-1], lineups[-1], league)
            except HotStoveError as error:
                raise damaged(name, str(error).rstrip(".")) from None
        setup = Setup((teams[0], teams[1]), (lineups[0], lineups[1]), league)
        return AutoPlayedGame(Record(setup, tuple(entries)), homes)

    def open(self, name: str, content: bytes) -> Game:
        """The whole game, with the season's cards, and a step of undo for each play."""
        (setup, entries), homes = self.decode(name, content)
        teams = [
            TeamCards(
                {man: home.cards[man] for man, home in side.items()},
                {man: home.profiles[man] for man, home in side.items()},
                self.cards.team(team.id).ratings,
            )
            for team, side in zip(setup.teams, homes, strict=True)
        ]
        rules, kit = self.cards.equipment.rules, self.cards.equipment.kit(teams)
        journal = bookmarks_for(entries)
        pile = DrawPile(self.cards.equipment.deck, zlib.crc32(content))
        try:
            session = Session(rules, setup, kit, pile, entries, journal, len(journal) - 1)
        except BadInput as error:
            raise damaged(name, str(error).rstrip(".")) from None
        return Game(session, COMPUTERS)


def _entry_text(entry: Entry) -> str:
    return _compact(entry_as_list(entry))


def _entry(text: str) -> Entry:
    return entry_from_list(json.loads(text))


def open_beside(name: str, content: bytes) -> Game:
    """Opens a game that is still in its season's folder, at the path `name`. Raises BadInput."""
    folder = Path(name).absolute().parent.parent
    try:
        kit = (folder / "kit.json").stat()
    except (OSError, ValueError):
        raise BadInput(f"{name} is a game of a season, and opens only in that season.") from None
    return _games_in(folder, kit.st_mtime_ns).open(name, content)


@lru_cache(maxsize=1)
def _games_in(folder: Path, _made: int) -> AutoPlayedGames:
    """A season's games. The last is kept, for a command that reads a whole folder of them."""
    return AutoPlayedGames(folder)
