"""However Hot Stove ends, the game is there next time. kills.py makes all 200 kills."""

import os
import signal
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication

from hotstove.files.games.reader import open_game
from hotstove.files.io.storage import write_atomically
from tests.reliability.copies import last_game, place, until
from tests.reliability.kills import KINDS, kill_often


@pytest.mark.parametrize(("rules", "way"), KINDS[::3])
def test_a_killed_game_reopens_with_every_step_that_showed_as_saved(rules, way):
    # `kill_often` asserts both. Run by itself, `kills` also times what was lost.
    assert len(list(kill_often(rules, way, kills=2, seed=9))) == 2


def test_saved_is_not_shown_until_the_disk_has_it(playing):
    copy, path = playing
    copy.stop_disk()
    copy.press("Space")
    until(lambda: list(path.parent.glob("*.tmp")))  # It is written, and waits to be synced.
    assert copy.note() == "Saving"
    copy.start_disk()
    until(lambda: copy.note() == "Saved")
    step = copy.place()
    copy.end()
    assert place(open_game(path)) == step


def start_another(hands):
    hands.workspace.start_game(open_game(hands.file.path))
    return hands.save_note.text()


def test_a_new_game_is_not_called_saved_before_it_is(playing):
    assert playing[0].do(start_another).startswith("Saving")


@pytest.mark.parametrize("how", [None, signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_closing_waits_for_a_slow_disk(playing, how, data_folder):
    copy, path = playing
    copy.slow_disk(0.05)
    copy.press("Space", "Space")
    step = copy.place()
    if how is None:
        copy.close()
    assert copy.end(how) == 0
    assert place(open_game(path)) == step
    assert not [*data_folder.rglob("*.tmp"), *data_folder.rglob("*.lock")]


def log_out(hands):
    from hotstove.ui.shell.shutdown import ShutdownHandler

    # Only a real session manager can send the signal, so this calls what is connected to it.
    assert QApplication.instance().receivers("2commitDataRequest(QSessionManager&)") == 1
    hands.window.findChild(ShutdownHandler).save_everything()


def test_a_logout_waits_for_a_slow_disk(playing):
    copy, path = playing
    copy.slow_disk(0.1)
    copy.press("Space", "Space")
    step = copy.place()
    copy.do(log_out)
    copy.end()
    assert place(open_game(path)) == step


def test_a_lock_left_by_a_crash_never_blocks(launch, data_folder):
    path, copy = last_game(), launch()
    until(copy.path)
    copy.end()
    left = list(data_folder.glob("locks/*"))
    for lock in left:
        lock.write_text(f"{os.getpid()}\nhotstove\nanother computer\n")
    assert left and until(launch().path) == path


def test_only_abandoned_temporary_files_are_swept(tmp_path):
    with subprocess.Popen([sys.executable, "-c", ""]) as ended:
        pass
    dead, live, old = (
        tmp_path / f".hotstove-{whose}{'0' * 16}.tmp" for whose in (f"{ended.pid}-", "1-", "")
    )
    for path in (dead, live, old):
        path.touch()
    os.utime(old, (0, 0))
    write_atomically(tmp_path / "game.json", b"new")
    assert set(tmp_path.iterdir()) == {live, tmp_path / "game.json"}
