"""Runs a script that opens a window, and prints when it is painted and when it can be played.

python start_probe.py SCRIPT

Both the `hotstove` command and the bare window are run through it, so it costs them alike.
"""

import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QMainWindow


def moment():
    return {"clock": time.time(), "processor": time.process_time(), "modules": list(sys.modules)}


class Probe(QObject):
    def __init__(self, window):
        super().__init__(window)
        self.window, self.moments, self.painted = window, {}, False
        window.installEventFilter(self)
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() is QEvent.Type.Paint:
            self.painted = True
            if self.game_page():
                QTimer.singleShot(0, self.play)
        if event.type() is not QEvent.Type.Expose or self.moments:
            return False
        watched.event(event)  # So that the time is taken when the picture has gone to the screen.
        if self.painted:
            self.moments["painted"] = moment()
            if type(self.window) is QMainWindow:
                self.report()
        return True

    def game_page(self):
        pages = self.window.centralWidget()
        page = pages and pages.currentWidget()
        return page if type(page).__name__ == "GamePage" else None

    def play(self):
        self.moments["playable"] = moment()
        from PySide6.QtCore import Qt
        from PySide6.QtTest import QTest

        session = self.game_page().controller.session
        before = session.cursor
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window)
        QTest.keyClick(self.window, Qt.Key.Key_Space)
        self.moments["playable"]["played"] = session.cursor > before
        self.report()

    def report(self):
        print(repr(self.moments), flush=True)
        os._exit(0)  # The game is left as it was, for the next run.


if __name__ == "__main__":
    show = QMainWindow.show
    QMainWindow.show = lambda window: (show(window), Probe(window))
    del sys.argv[0], sys.path[0]
    exec(Path(sys.argv[0]).read_text(), {"__name__": "__main__"})
