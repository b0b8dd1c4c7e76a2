"""tests/reliability/test_faults.py has the log as the window uses it."""

import errno

from hotstove.files.io.error_log import log_error


def test_a_full_log_makes_way_under_a_name_that_a_user_can_read(data_folder):
    for _ in range(30):
        log_error(ValueError("100% " * 10_000))
    assert {path.name for path in data_folder.iterdir()} == {"errors.log", "errors, earlier.log"}


def test_no_log_is_named_if_none_could_be_written(monkeypatch, tmp_path, capsys):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("hotstove.files.io.error_log._spare_folder", lambda: tmp_path)
    monkeypatch.setattr("logging.StreamHandler.flush", full)
    assert log_error(ValueError()) is None
    assert not capsys.readouterr().err
