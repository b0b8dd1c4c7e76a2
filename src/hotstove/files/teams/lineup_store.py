"""The lineups that an owner has made out: a file for each team, and another for games with a DH.

The rules at the top of game_format.py hold here too.
"""

import os
from pathlib import Path
from typing import Final, Literal, NamedTuple
from urllib.parse import quote

from hotstove.baseball.team import LeagueRules, Lineup
from hotstove.errors import BadInput
from hotstove.files.games.game_format import LineupModel
from hotstove.files.games.parts import lineup_of
from hotstove.files.io.json_files import Many, Model, TooNew, parse_json_file
from hotstove.files.io.locks import locked
from hotstove.files.io.storage import data_folder, read_bytes, unused_path, unwritable, write_file

FORMAT: Final = "hotstove-lineup"
_LARGEST = 1_000_000


class SavedLineup(NamedTuple):
    """A lineup, and who dresses with it."""

    lineup: Lineup
    reserves: tuple[str, ...]
    left_out: tuple[str, ...] | None = None  # If it is known, anyone else has joined since.


class LineupFile(Model):
    format: Literal["hotstove-lineup"]
    version: Literal[1]
    lineup: LineupModel
    reserves: Many[str]
    left_out: Many[str] | None = None


def lineup_key(team_id: str, league: LeagueRules) -> str:
    return f"{team_id} DH" if league.designated_hitter else team_id


def lineup_path(key: str) -> Path:
    return data_folder() / "lineups" / f"{quote(key, safe=' ', errors='replace')}.json"


def read_lineup(key: str) -> SavedLineup | None:
    """Raises BadInput."""
    path = lineup_path(key)
    if not os.path.lexists(path):
        return None
    saved = parse_json_file(str(path), read_bytes(path, _LARGEST), LineupFile, FORMAT)
    return SavedLineup(lineup_of(saved.lineup), saved.reserves, saved.left_out)


def save_lineup(key: str, kept: SavedLineup) -> None:
    """A damaged file is set aside, and one from a newer release stays. Raises BadInput."""
    path = lineup_path(key)
    with locked(path):
        try:
            read_lineup(key)
        except TooNew:
            raise
        except BadInput:
            _set_aside(path)
        _write(path, kept)


def adopt_lineup(key: str, kept: SavedLineup) -> None:
    """Stores one from the preferences: beside the team's file, if it has one. Raises BadInput."""
    path = lineup_path(key)
    with locked(path):
        if not os.path.lexists(path):
            _write(path, kept)
        elif read_lineup(key) != kept:
            _write(path.with_stem(f"{path.stem}, from preferences"), kept)


def _set_aside(path: Path) -> None:
    try:
        path.rename(unused_path(path.with_suffix(".damaged")))
    except OSError as error:
        raise unwritable(path, error) from None


def _write(path: Path, kept: SavedLineup) -> None:
    saved = LineupFile(
        format=FORMAT,
        version=1,
        lineup=LineupModel.model_validate(kept.lineup),
        reserves=kept.reserves,
        left_out=kept.left_out,
    )
    write_file(path, saved.model_dump_json(exclude_defaults=True).encode() + b"\n")
