"""The window in play: from a key to its repaint, its memory, and what it does when left alone."""

import gc
import os
import statistics
import sys
import time
from pathlib import Path
from random import Random

from PySide6.QtCore import QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hotstove.league.exhibition import computer_game
from hotstove.league.scorekeeping import keep_score
from hotstove.rules import RULESETS
from hotstove.tabletop.questions import Ask, Draw, Tell
from hotstove.tabletop.session import Need
from hotstove.tabletop.ways import Way
from hotstove.ui.main_window import MainWindow
from hotstove.ui.theme import apply_theme
from tests.benchmarks.odds_keys import wait

KEYS, GAMES = 60, 50
PAUSES = (40, 100)  # Milliseconds, so that keys fall while it saves and works out the odds.
SCORED = ("63", "K", "8", "S7", "W", "43", "D9", "HR")


def open_window():
    """As ui/app.py does."""
    apply_theme(QApplication([]))
    window = MainWindow()
    window.showNormal()
    window.resize(1366, 768)
    window.activateWindow()
    assert window.preferences.odds
    gc.freeze()
    return window


def new_game(rules, seed=1, inning=1):
    """For two people. To reach a late inning, every play that would score is typed as an out."""
    game = computer_game(rules, "1980-PHI", "1980-KCA", rules.preset(None).switches, seed)
    game.computer, session = (False, False), game.session
    while session.state.inning < inning:
        game.proceed()
        if any(club.runs for club in session.state.clubs):
            while session.in_mid_play or any(club.runs for club in session.state.clubs):
                session.undo()
            keep_score(game, "K")
    return game


def keys_for(game, random):
    """What a player would press next. Only the last of them need make a step."""
    question = game.to_type
    if game.session.way is Way.SCORE and game.session.need is Need.CALL:
        return f"{random.choice(SCORED)}\r"
    if isinstance(question, Draw):
        return f"{random.choice(question.column.reading.faces)}\r"
    if isinstance(question, Tell):
        return f"{random.choice(question.groups[0][1]).key}\r"
    return f"{question.average}\r" if isinstance(question, Ask) else " "


def press(window, key, random):
    """Milliseconds from when the key was due, and of the processor on all threads."""
    pause = random.randrange(*PAUSES)
    due = time.perf_counter() + pause / 1000
    wait(pause)
    began = time.process_time()
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return if key == "\r" else key)
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - due), 1000 * (time.process_time() - began)


def key_times(window, rules, way, inning):
    """A game that ends is taken back to where it began."""
    game, random, times, steps = new_game(rules, inning=inning), Random(1), [], 0
    game.change_way(way)
    session, start = game.session, game.session.cursor
    window.start_game(game)
    wait(200)
    while len(times) < KEYS:
        before = session.cursor
        for key in keys_for(game, random):
            if session.cursor == before:  # A whole number needs no Enter.
                times.append(press(window, key, random))
        steps += session.cursor > before
        window.page.entry.clear()
        while session.state.over or (session.state.inning > inning + 1 and inning > 1):
            while session.cursor > start:
                window.page.controller.undo()
    assert steps > KEYS / 6, f"only {steps} steps were made"
    return times


def spread(times):
    clock, processor = (
        f"{statistics.median(x):4.1f} / {statistics.quantiles(x, n=20)[-1]:4.1f}"
        for x in zip(*times, strict=True)
    )
    return f"clock {clock}, processor {processor}"


def measure_keys(window):
    print(f"Key to repaint with odds on, {KEYS} keys each (median / 95th percentile; aim 16 ms)")
    print("and the memory of one process that has made and played all of them so far (aim 200 MB)")
    cases = [(Way.APP, 1), (Way.APP, 25), (Way.NUMBERS, 1), (Way.CARDS, 1), (Way.SCORE, 1)]
    for rules in RULESETS.values():
        for way, inning in cases:
            title = f"{rules.title}, {way}, from inning {inning}:"
            times = spread(key_times(window, rules, way, inning))
            print(f"  {title:38}{times}; {megabytes():.0f} MB")


def megabytes():
    """Resident. The odds are worked out on a thread, so there is no other process to count."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def measure_growth(window):
    """Each game is shown for a few keys, and then at its end."""
    for number in range(1, GAMES + 1):
        game = new_game(list(RULESETS.values())[number % 2], seed=number)
        window.start_game(game)
        for _ in range(3):
            QTest.keyClick(window.focusWidget(), " ")
            wait(45)
        while not game.session.state.over:
            game.proceed()
        window.page.controller.undo()
        window.page.controller.redo()
        wait(60)
        if number % 10 == 0:
            blocks, parts = sys.getallocatedblocks(), len(window.findChildren(QObject))
            print(
                f"After {number} games: {megabytes():.0f} MB, with {blocks:,} blocks of Python's "
                f"and {parts} objects in the window"
            )


def wakings():
    """How often each thread has gone to sleep."""
    lines = (
        line
        for status in Path("/proc/self/task").glob("*/status")
        for line in status.read_text().splitlines()
    )
    return sum(int(line.split()[1]) for line in lines if line.startswith("voluntary_ctxt"))


def measure_idling(window):
    game = new_game(next(iter(RULESETS.values())))
    window.start_game(game)
    QTest.keyClick(window.focusWidget(), " ")
    wait(200)
    while window.page.analyst.busy:
        wait(100)
    wait(3000)  # The backup is written in the first lull.
    woken, began = wakings(), time.process_time()
    wait(3000)
    used, woken = 1000 * (time.process_time() - began), wakings() - woken
    print(f"Idle for 3 s: {used:.1f} ms of processor, {woken} wakings (one is to end the wait)")
