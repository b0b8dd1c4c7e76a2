import os
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the real user's games."""
    folder = tmp_path / "data"
    monkeypatch.setenv("HOTSTOVE_DATA", str(folder))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))  # Nor his menu of applications.
    return folder


@pytest.fixture(scope="session")
def shared():
    """The reference material beside the checkout."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("../shared is absent")
    return folder
