"""Work off the window's thread."""

import subprocess
import sys

from PySide6.QtCore import QObject

from hotstove.ui.common.tasks import TaskQueue

CLOSING_AS_JOBS_END = """
import sys
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog
from hotstove.ui.common.tasks import TaskQueue

app = QApplication([])
sys.setswitchinterval(1e-5)
for _ in range(2000):
    dialog = QDialog()
    background = TaskQueue(dialog)
    for _ in range(20):
        background.run(int, bool, bool)
    dialog.deleteLater()
    app.sendPostedEvents(None, QEvent.DeferredDelete)
    app.processEvents()
"""


def test_a_dialog_may_be_deleted_just_as_its_work_ends():
    done = subprocess.run([sys.executable, "-c", CLOSING_AS_JOBS_END], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_each_result_is_handed_over_once_and_in_order(qtbot):
    owner, results = QObject(), []
    background = TaskQueue(owner)
    for number in range(3):
        background.run(lambda number=number: number, results.append, results.append)
    background.settle()
    assert results == [0, 1, 2]
    background.run(lambda: 3, results.append, results.append)
    qtbot.waitUntil(lambda: len(results) > 3)
    assert results == [0, 1, 2, 3]
