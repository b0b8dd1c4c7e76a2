"""An error that nothing expected is logged and told, and costs nothing of the game."""

import threading

import pytest
from PySide6.QtCore import QTimer

from hotstove.files.games.reader import open_game
from hotstove.files.io.error_log import LARGEST_LOG, log_error
from hotstove.ui.common.tasks import TaskQueue
from tests.reliability.copies import place, until


def fail():
    raise LookupError("out of left field")


def in_a_slot(hands):
    QTimer.singleShot(0, fail)


def in_a_view(hands):
    hands.page.controller.changed.connect(fail)
    hands.page.controller.proceed()


def in_a_job(hands):
    TaskQueue(hands.window).run(fail)


def in_a_thread(hands):
    threading.Thread(target=fail).start()


@pytest.mark.parametrize("fault", [in_a_slot, in_a_view, in_a_job, in_a_thread])
def test_it_is_logged_and_told_and_the_game_goes_on(playing, fault, data_folder):
    copy, path = playing
    copy.do(fault)
    log, told = data_folder / "errors.log", until(copy.told)
    assert str(log) in told and "Your game is safe" in told and "Traceback" not in told
    assert "LookupError: out of left field" in log.read_text(encoding="utf-8")
    step = copy.place()
    assert place(open_game(path)) == step
    copy.answer("OK")
    copy.press("Space")
    until(lambda: copy.note() == "Saved")
    assert place(open_game(path)) > step and not copy.told()


def spoil_the_writer(hands):
    from hotstove.files.games import writer

    writer.encode = lambda _: fail()


def test_a_fault_in_saving_is_not_called_safe(playing):
    copy, path = playing
    good = path.read_bytes()
    copy.do(spoil_the_writer)
    copy.press("Space")
    until(lambda: "not saved yet" in copy.told())
    assert copy.note() == "Not saved" and path.read_bytes() == good


def test_the_log_is_bounded_and_keeps_the_newest(data_folder):
    for n in range(200):
        log = log_error(ValueError("x" * 100_000 + f" number {n}"))
    assert "number 199" in log.read_text(encoding="utf-8")
    sizes = [path.stat().st_size for path in data_folder.iterdir()]
    assert len(sizes) == 2 and max(sizes) <= LARGEST_LOG


def test_with_no_data_folder_the_log_goes_elsewhere(data_folder, tmp_path, monkeypatch):
    data_folder.touch()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert "ValueError: \\udcff" in log_error(ValueError("\udcff")).read_text(encoding="utf-8")
