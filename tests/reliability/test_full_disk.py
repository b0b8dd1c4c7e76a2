"""The system itself refuses the writes: by a limit on a file's size, or by a folder's mode."""

import shutil
import signal
import tempfile
from pathlib import Path

import pytest
from PySide6.QtWidgets import QDialog

from hotstove.files.games.reader import open_any, open_game
from hotstove.files.settings.preferences import load_preferences
from tests.reliability.bad_files import SAMPLES
from tests.reliability.copies import last_game, place, until


def fail_to_save(copy, path, cause):
    good = path.read_bytes()
    copy.press("Space")
    warning = until(copy.told)
    assert cause in warning and path.name in warning and "You can play on" in warning
    assert copy.note() == "Not saved" and path.read_bytes() == good
    return good


def test_on_a_full_disk_play_goes_on_and_saving_resumes_by_itself(playing, data_folder):
    copy, path = playing
    copy.limit_files(50_000)
    good = fail_to_save(copy, path, "too large")
    copy.answer("Play on")
    before = copy.place()
    copy.press("Space", "Space")
    assert copy.place() > before and copy.note() == "Not saved"
    assert not copy.told() and path.read_bytes() == good
    copy.limit_files(None)
    until(lambda: copy.note() == "Saved")
    assert place(open_game(path)) == copy.place()
    copy.close()
    assert copy.end(None) == 0 and not list(data_folder.rglob("*.tmp"))


@pytest.fixture
def read_only(launch, monkeypatch):
    """A copy that is not root's, whose games folder has just been made read-only."""
    home = Path(tempfile.mkdtemp()).resolve()  # Only root may enter the tests' own folders.
    monkeypatch.setenv("HOTSTOVE_DATA", str(home / "data"))
    path, copy = last_game(), launch()
    until(copy.path)
    copy.press("Space")
    until(lambda: copy.note() == "Saved")
    copy.become_nobody(home)
    path.parent.chmod(0o555)
    yield copy, path, home
    copy.end()
    path.parent.chmod(0o755)
    shutil.rmtree(home)


def test_from_a_read_only_folder_it_is_saved_elsewhere(read_only):
    copy, path, home = read_only
    good = fail_to_save(copy, path, "permission denied")
    copy.will_choose(home / "mine.json")
    copy.stop_disk()
    copy.answer("Save elsewhere")
    assert copy.path() == path  # The window answers while the copy is being written.
    copy.press("Space")
    copy.start_disk()
    until(lambda: copy.note() == "Saved")
    assert place(open_game(home / "mine.json")) == copy.place() and path.read_bytes() == good


def test_closing_asks_where_to_keep_it(read_only):
    copy, path, home = read_only
    fail_to_save(copy, path, "permission denied")
    copy.answer("Play on")
    step = copy.place()
    copy.will_choose(home / "mine.json")
    copy.close()
    assert "not saved" in until(copy.told)
    copy.answer("Save elsewhere")
    assert copy.end(None) == 0
    assert place(open_game(Path(load_preferences()[0].last_game))) == step


def test_at_a_shutdown_it_is_kept_wherever_there_is_room(read_only):
    copy, path, home = read_only
    fail_to_save(copy, path, "permission denied")
    step = copy.place()
    assert copy.end(signal.SIGTERM) == 0
    rescued = Path(load_preferences()[0].last_game)
    assert rescued.parent == home and place(open_game(rescued)) == step


def shows_a_dialog(hands):
    return any(x.isWindow() and x.isVisible() for x in hands.window.findChildren(QDialog))


def call_it_off(hands):
    from hotstove.ui.paper.feature import PaperGameDialog

    dialog = hands.window.findChild(PaperGameDialog)
    dialog.called.click()
    return dialog.game


def paper_note(hands):
    from hotstove.ui.paper.feature import PaperGameDialog

    return hands.window.findChild(PaperGameDialog).note.text()


def test_a_paper_game_is_saved_once_there_is_room(launch, tmp_path):
    path = Path(shutil.copy(SAMPLES / "game-2-paper.json", tmp_path))
    copy, good = launch(path), path.read_bytes()
    until(lambda: copy.do(shows_a_dialog))
    copy.limit_files(1000)
    typed = copy.do(call_it_off)
    until(lambda: "too large" in copy.do(paper_note))
    assert path.read_bytes() == good
    copy.limit_files(None)
    until(lambda: copy.do(paper_note).startswith("Saved"))
    assert open_any(path) == typed
