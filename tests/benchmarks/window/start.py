"""The `hotstove` command's start against a bare PySide6 window's, from the process's birth."""

import ast
import os
import shutil
import statistics
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

from hotstove.files.games.reader import new_game_path
from hotstove.files.games.writer import Snapshot, save_game
from hotstove.files.io.storage import data_folder
from hotstove.files.settings.preferences import Preferences, save_preferences
from hotstove.game.commands import Proceed
from hotstove.game.seats import PEOPLE
from hotstove.league.games.start import computer_game
from hotstove.rules import RULESETS

HOTSTOVE = Path(sysconfig.get_path("scripts")) / "hotstove"
PROBE = Path(__file__).with_name("start_probe.py")
BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1366, 768)
window.show()
app.exec()
"""
RUNS, SEASONS, GAMES = 5, 10, 300


def launch(script, environment=None):
    """The probe's moments, with the clock counted from the launch."""
    began = time.time()
    command = [sys.executable, PROBE, script]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    moments = ast.literal_eval(done.stdout)
    return {name: x | {"clock": x["clock"] - began} for name, x in moments.items()}


def leave_a_game(rules):
    """In the eighth inning, as the one that the window will open."""
    game = computer_game(rules, "1980-PHI", "1980-KCA", rules.preset(None).switches, 1)
    game.seats = PEOPLE
    while game.session.state.inning < 8:
        game.do(Proceed())
    path = new_game_path(game.session.setup)
    save_game(Snapshot.of(game), path)
    save_preferences(Preferences(last_game=str(path)).encode())
    return path


def fill_the_library(game):
    first = data_folder() / "seasons" / "0"
    words = ["season", "1920", "--seed", "1", "--out", data_folder() / "totals", "--keep", first]
    subprocess.run([HOTSTOVE, *words], check=True, capture_output=True)
    for number in range(1, SEASONS):
        shutil.copytree(first, first.with_name(str(number)), copy_function=os.link)
    for number in range(GAMES):
        shutil.copy(game, game.with_stem(f"game {number}"))


def compare(title, folder):
    bare = folder / "bare.py"
    bare.write_text(BARE)
    # An installed copy has its byte code. The first pair of runs writes it, and is not counted.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    environment.setdefault("PYTHONPYCACHEPREFIX", str(folder / "byte code"))
    runs = [(launch(bare, environment), launch(HOTSTOVE, environment)) for _ in range(RUNS + 1)][1:]
    assert all(ours["playable"]["played"] for _, ours in runs)
    print(f"Start, {title} (medians of {RUNS}; the aims are 1.5 and 3.5 times)")
    for measure in ("clock", "processor"):
        least, painted, playable = (
            1000 * statistics.median(run[whose][name][measure] for run in runs)
            for whose, name in ((0, "painted"), (1, "painted"), (1, "playable"))
        )
        print(
            f"  {measure}: bare window {least:.0f} ms, first paint {painted:.0f} "
            f"({painted / least:.2f} times), playable {playable:.0f} ({playable / least:.2f} times)"
        )


def measure_start(folder):
    first, second = RULESETS.values()
    game = leave_a_game(first)
    compare(f"one game of {first.title}", folder)
    fill_the_library(game)
    leave_a_game(second)
    compare(f"{second.title}, beside {SEASONS} seasons and {GAMES} games", folder)
