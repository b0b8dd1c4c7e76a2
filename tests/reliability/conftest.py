import os

import pytest

if os.name != "posix":
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Starts a running copy, and ends it with the test."""
    from tests.reliability.copies import Copy

    monkeypatch.setenv("HOME", str(tmp_path))
    copies = []
    yield lambda path=None: copies.append(Copy(path)) or copies[-1]
    for copy in copies:
        copy.end()
        copy.pipe.close()


@pytest.fixture
def playing(launch):
    """A copy with a game open and saved, and the game's file."""
    from tests.reliability.copies import last_game, until

    path, copy = last_game(), launch()
    until(copy.path)
    copy.press("Space")
    until(lambda: copy.note() == "Saved")
    return copy, path
