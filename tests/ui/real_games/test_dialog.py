from PySide6.QtWidgets import QWidget

from hotstove.ui.common.tasks import TaskQueue
from hotstove.ui.real_games.feature import RealGamesDialog
from tests.files.retrosheet.events import SHORT_GAME


def test_the_selected_games_slips_are_shown(qtbot, tmp_path):
    second = SHORT_GAME.replace("04010", "04020").replace("2022/04/01", "2022/04/02")
    (tmp_path / "a.EVN").write_text(SHORT_GAME.replace("2022/04/01", "7122/04/01") + second)
    qtbot.addWidget(window := QWidget())
    dialog = RealGamesDialog(window, tmp_path / "a.EVN", TaskQueue(window))
    qtbot.waitUntil(lambda: not dialog.doubts.isHidden())
    assert "line 5, game HHH202204010: 7122-04-01 is not the id's date" in dialog.doubts.text()
    dialog.search.setText("2022-04-02")
    qtbot.waitUntil(dialog.doubts.isHidden)
    dialog.reject()
