"""Makes a new season's folder."""

import os
import re
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path

from hotstove.errors import BadInput, Cancelled
from hotstove.files.games.paths import seasons_folder
from hotstove.files.io.storage import unused_path, unwritable
from hotstove.files.seasons import season_format as layout
from hotstove.files.seasons.auto_played import write_equipment
from hotstove.game.equipment import Equipment
from hotstove.league.clubs import make_rosters
from hotstove.league.plan import SeasonPlan
from hotstove.league.playoffs import check_bracket
from hotstove.league.store import plan_files

Progress = Callable[[int, int], bool | None]  # Takes what is done and the whole. False cancels.


def _new_folder(name: str) -> Path:
    """A folder that is not taken, with a name that any system allows."""
    stem = " ".join(re.findall(r"[^\W_]+", name))[:60].strip() or "Season"
    if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem, re.IGNORECASE):
        stem += " season"
    return unused_path(seasons_folder() / stem)


def build_then_name(folder: Path | None, fill: Callable[[Path], str]) -> Path:
    """Makes a season's folder, whole or not at all. `fill` writes its files, and gives its name."""
    parent = folder.absolute().parent if folder else seasons_folder()
    draft = parent / f".hotstove-{secrets.token_hex(8)}.tmp"
    try:
        if folder and os.path.lexists(folder) and any(folder.iterdir()):
            raise BadInput(f"{folder} is not empty. Choose a new folder for the season.")
        draft.mkdir(parents=True)
        name = fill(draft)
        if folder and folder.is_dir():
            folder.rmdir()
        return draft.rename(folder or _new_folder(name))
    except OSError as error:
        raise unwritable(folder or parent, error) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def create_season(
    plan: SeasonPlan,
    equipment: Equipment,
    seed: int,
    folder: Path | None,
    progress: Progress | None,
) -> Path:
    """Makes every club's cards, and a folder that holds them. Raises BadInput, or Cancelled."""
    check_bracket(plan.bracket, plan.clubs)

    def fill(draft: Path) -> str:
        for done, (_, roster) in enumerate(make_rosters(plan, equipment.rules), 1):
            plan_files.write_roster(draft, roster)
            if progress and progress(done, len(plan.clubs)) is False:
                raise Cancelled("The season was not started.")
        layout.write_part(draft / "kit.json", write_equipment(equipment))
        plan_files.write_schedule(draft, plan)
        plan_files.write_settings(draft, plan, seed)
        return plan.name

    return build_then_name(folder, fill)


SeasonCancelled = Cancelled
