"""From a key to the finished repaint, with the odds hidden and shown, and with Sharp managing.

uv run python -m tests.benchmarks.odds_keys

Each key falls while the odds are being worked out, and is timed from when it was due.
The processor time is that of all threads, and holds up better on a busy machine.
"""

import os
import statistics
import tempfile
import time
from random import Random

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hotstove.files.library import new_game_path
from hotstove.league.exhibition import computer_game
from hotstove.manager.style import Style
from hotstove.rules import RULESETS
from hotstove.ui.main_window import MainWindow
from hotstove.ui.theme import apply_theme


def wait(milliseconds):
    """QTest's own wait would keep Python's lock, and so hold up the odds."""
    loop = QEventLoop()
    timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(milliseconds)
    loop.exec()


def key_times(app, window, rules, sharp):
    game = computer_game(rules, "1980-PHI", "1980-KCA", rules.preset(None).switches, 1)
    game.computer, random = (False, sharp), Random(1)
    game.styles = (Style.HISTORICAL, Style.SHARP if sharp else Style.HISTORICAL)
    window.show_game(game, new_game_path(game.session.setup))
    while not game.session.state.over:
        pause = random.randrange(50, 150)
        due = time.perf_counter() + pause / 1000
        wait(pause)
        if not game.paused:
            began = time.process_time()
            QTest.keyClick(window.page, Qt.Key.Key_Space)
            app.processEvents()
            yield 1000 * (time.perf_counter() - due), 1000 * (time.process_time() - began)


def spread(times):
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return f"median {median:.0f} ms, 95th percentile {slow:.0f}, most {max(times):.0f}"


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HOTSTOVE_DATA"] = folder
        app = QApplication([])
        apply_theme(app)
        window = MainWindow()
        window.showNormal()
        window.resize(1366, 768)
        window.activateWindow()
        for rules in RULESETS.values():
            for title in ("hidden", "shown", "shown, against Sharp"):
                window.preferences.odds = title != "hidden"
                clock, processor = zip(
                    *key_times(app, window, rules, "Sharp" in title), strict=True
                )
                print(
                    f"{rules.title}, odds {title}: {spread(clock)}; processor {spread(processor)}"
                )
        wait(4000)
        began = time.process_time()
        wait(2000)
        print(f"Idle for 2 s: {1000 * (time.process_time() - began):.0f} ms of processor time")
        window.close()


if __name__ == "__main__":
    main()
