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
from hotstove.files.io.json_files import Many, Model, TooNew, encode_json, parse_json_file
from hotstove.files.io.locks import locked
from hotstove.files.io.storage import data_folder, read_bytes, unused_path, write_file, writing_to

FORMAT: Final = "hotstove-lineup"
_LARGEST = 1_000_000


class SavedLineup(NamedTuple):
    """A lineup, and who dresses with it."""

    lineup: Lineup
    reserves: tuple[str, ...]
    left_out: tuple[str, ...] | None = None  # If it is known, anyone else has joined since.


class LineupFile(Model):
    """The file of one lineup."""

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
    """The lineup that is saved under a key, if any. Raises BadInput."""
    path = lineup_path(key)
    if not os.path.lexists(path):
        return None
    saved = parse_json_file(str(path), read_bytes(path, _LARGEST), LineupFile, FORMAT)
    return SavedLineup(lineup_of(saved.lineup), saved.reserves, saved.left_out)


def save_lineup(key: str, lineup: SavedLineup) -> None:
    """Saves a lineup. A damaged file is set aside, and a newer release's stays. Raises BadInput."""
    path = lineup_path(key)
    with locked(path):
        try:
            read_lineup(key)
        except TooNew:
            raise
        except BadInput:
            with writing_to(path):
                path.rename(unused_path(path.with_suffix(".damaged")))
        _write(path, lineup)


def adopt_lineup(key: str, lineup: SavedLineup) -> None:
    """Stores one from the preferences: beside the team's file, if it has one. Raises BadInput."""
    path = lineup_path(key)
    with locked(path):
        if not os.path.lexists(path):
            _write(path, lineup)
        elif read_lineup(key) != lineup:
            _write(path.with_stem(f"{path.stem}, from preferences"), lineup)


def _write(path: Path, lineup: SavedLineup) -> None:
    saved = LineupFile.model_validate({"format": FORMAT, "version": 1, **lineup._asdict()})
    write_file(path, encode_json(saved))
