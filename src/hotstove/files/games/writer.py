"""Writes a saved game."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from hotstove.baseball.field import Side
from hotstove.baseball.record import Entry
from hotstove.baseball.state import GameState
from hotstove.errors import BadInput
from hotstove.files.games import game_format as layout
from hotstove.files.games.drafts import pack
from hotstove.files.games.parts import write_charts, write_deck, write_entry, write_player
from hotstove.files.games.versions import save_version
from hotstove.files.io.json_files import check_size
from hotstove.files.io.locks import raise_if_locked
from hotstove.files.io.storage import unwritable, within_limit, write_atomically
from hotstove.game.game import Game, SeasonGame
from hotstove.manager.base import Style
from hotstove.tabletop.play.journal import Bookmark, Draft
from hotstove.tabletop.play.session import Session
from hotstove.tabletop.play.ways import Way


class Snapshot(NamedTuple):
    """A game at one moment. It is quick to take, and safe to write from another thread."""

    session: Session  # Only for what never changes in it.
    computer: tuple[bool, bool]
    styles: tuple[Style, Style]
    watching: bool
    way: Way
    state: GameState
    entries: tuple[Entry, ...]
    journal: tuple[Bookmark, ...]
    cursor: int
    shuffles: tuple[tuple[int, ...], ...]
    drafts: tuple[Draft, ...]
    played_as: SeasonGame | None
    dropped: tuple[Session, ...]  # Longer versions of it, which no longer change.

    @classmethod
    def of(cls, game: Game) -> "Snapshot":
        """As it stands: looking back at a finished game leaves no mark on its file."""
        session = game.standing
        return cls(
            game.session,
            game.computer,
            game.styles,
            game.watching,
            session.way,
            session.state,
            tuple(session.entries),
            tuple(session.journal),
            session.cursor,
            tuple(session.pile.shuffles),
            session.drafts,
            game.played_as,
            tuple(session.dropped),
        )


def save_game(snapshot: Snapshot, path: Path) -> None:
    """Raises BadInput if it cannot be written. Any file already there is then untouched."""
    save_dropped(snapshot, snapshot.dropped, path)
    write_game(lambda: encode(snapshot), path)


def save_dropped(snapshot: Snapshot, dropped: Iterable[Session], path: Path) -> None:
    """Longer versions go to the disk before the game that replaces them. Raises BadInput."""
    for session in dropped:
        version = Game(session, snapshot.computer, snapshot.watching)
        version.styles, version.played_as = snapshot.styles, snapshot.played_as
        save_version(path, encode(Snapshot.of(version)))


def write_game(encoded: Callable[[], bytes], path: Path) -> None:
    try:
        content = encoded()
        # Never put a file that cannot be opened in place of one that can.
        check_size("the game", within_limit("the game", content, layout.LARGEST_GAME))
        raise_if_locked(path)
        write_atomically(path, content)
    except OSError as error:
        raise unwritable(path, error) from None
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise BadInput(f"{path} cannot be written: {place}: {first['msg']}.") from None
    except BadInput as error:
        raise BadInput(f"{path} cannot be written: {error}") from None


def encode(snapshot: Snapshot) -> bytes:
    session, state = snapshot.session, snapshot.state
    (away, home), real = session.setup.teams, session.setup.real_game
    series = session.setup.series
    teams, deck, charts = _unchanging(session)
    # Once undo has forgotten the first drafts, even one that is left alone must be listed.
    corrected = snapshot.drafts[1:] or snapshot.drafts[0].held or snapshot.journal[0].entries
    spare, holds, drafts = pack(snapshot.entries, snapshot.drafts if corrected else ())
    held = snapshot.drafts[snapshot.journal[snapshot.cursor].draft].held
    saved = layout.GameFile(
        format=layout.FORMAT,
        version=layout.VERSION,
        summary=layout.Summary(
            away=away.name,
            home=home.name,
            runs=(state.clubs[0].runs, state.clubs[1].runs),
            status="Needs repair" if held else state.status,
        ),
        rules=session.rules.name,
        switches=tuple(sorted(session.kit.switches)),
        league=layout.LeagueModel.model_validate(session.setup.rules),
        bats_last=session.setup.bats_last,
        real_game=real and layout.RealGameModel.model_validate(real),
        series=series and layout.SeriesModel.model_validate(series),
        played_as=snapshot.played_as and layout.SeasonGameModel.model_validate(snapshot.played_as),
        watching=snapshot.watching,
        way=snapshot.way,
        computer=snapshot.computer,
        styles=snapshot.styles,
        seed=session.pile.seed,
        cursor=snapshot.cursor,
        journal=tuple(map(layout.BookmarkModel.model_validate, snapshot.journal)),
        entries=tuple(map(write_entry, snapshot.entries)),
        spare=tuple(map(write_entry, spare)),
        holds=holds,
        drafts=drafts,
        teams=teams,
        shuffles=snapshot.shuffles,
        deck=deck,
        charts=charts,
    )
    # Defaults are left out, so those of game_format are part of the format for good.
    return saved.model_dump_json(exclude_defaults=True).encode() + b"\n"


@lru_cache(maxsize=1)
def _unchanging(
    session: Session,
) -> tuple[
    tuple[layout.TeamModel, layout.TeamModel], layout.DeckModel, dict[str, layout.ChartModel]
]:
    """Most of the file is the same after every step, so it is prepared once."""
    teams = _team(session, Side.AWAY), _team(session, Side.HOME)
    return teams, write_deck(session.rules, session.pile.deck), write_charts(session.kit.charts)


def _team(session: Session, side: Side) -> layout.TeamModel:
    team, kit = session.setup.teams[side], session.kit
    return layout.TeamModel(
        id=team.id,
        name=team.name,
        nickname=team.nickname,
        lineup=layout.LineupModel.model_validate(session.setup.lineups[side]),
        players=tuple(
            write_player(session.rules, man, kit.cards[side][man.id], kit.profiles[side][man.id])
            for man in team.players.values()
        ),
        ratings=dict(kit.team_ratings[side]),
    )
