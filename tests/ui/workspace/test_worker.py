"""The real worker process, and a game's controller with no page on it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QProcess

from hotstove.baseball.field import Side
from hotstove.files.games.writer import Snapshot
from hotstove.files.games.writer import encode as encode_game
from hotstove.game.analysis import OddsFindings, encode
from hotstove.game.commands import Correct, KeepScore, Proceed, Undo
from hotstove.game.seats import COMPUTERS, PEOPLE, Seat
from hotstove.league.games.start import computer_game
from hotstove.manager.base import Style
from hotstove.manager.consulting import ManagerQuestion, OddsBasis
from hotstove.manager.sharp import Forecaster
from hotstove.rules import RULESETS
from hotstove.tabletop.odds.at_bat_odds import at_bat_odds
from hotstove.tabletop.play.journal import Draft
from hotstove.tabletop.questions import Choice
from hotstove.ui.workspace import analyst as client
from hotstove.ui.workspace.analyst import WorkerProcess
from hotstove.ui.workspace.controller import GameController, stopping_points
from tests.files.saved_games import decode_game

SHARPS = (Seat(computer=True, style=Style.SHARP),) * 2
FORECASTER = Forecaster()


def game_of(seats, name="red-blue", steps=0):
    rules = RULESETS[name]
    game = computer_game(rules, "1980-PHI", "1980-KCA", rules.preset(None).switches, 1)
    game.seats, game.sharp = seats, FORECASTER
    for _ in range(steps):
        game.do(Proceed())
    return game


@pytest.fixture
def control(qtbot):
    """Puts a game under a controller, as the window does."""
    made = []

    def control(game):
        made.append(GameController(game))
        return made[-1]

    yield control
    for controller in made:
        with qtbot.waitSignal(controller.destroyed):
            controller.deleteLater()


@pytest.fixture
def worker(qapp):
    return WorkerProcess.of_the_application()


def settle(qtbot, controller):
    qtbot.waitUntil(lambda: not (controller.waiting or controller.analyst.busy))


def kill(qtbot, worker):
    qtbot.waitUntil(lambda: worker.process.state() is QProcess.ProcessState.Running)
    with qtbot.waitSignal(worker.process.finished):
        worker.process.kill()


@pytest.mark.parametrize("name", RULESETS)
def test_sharp_decides_in_the_worker_as_he_does_here_and_no_key_is_lost(qtbot, control, name):
    controller, here = control(game_of(SHARPS, name)), game_of(SHARPS, name, steps=60)
    controller.apply_preferences(odds=False, advice=False)
    for _ in range(61):
        controller.proceed()
    controller.do(Undo())
    assert controller.waiting
    settle(qtbot, controller)
    assert controller.session.record == here.session.record
    assert controller.session.journal[:61] == here.session.journal
    assert not controller.thinking


@pytest.mark.parametrize("name", RULESETS)
def test_a_play_is_shown_at_once_and_sharps_changes_join_its_step(qtbot, control, name):
    controller, here = control(game_of(SHARPS, name)), game_of(SHARPS, name)
    controller.apply_preferences(odds=False, advice=False)
    session, saved, at_once, joined = controller.session, [], 0, 0
    controller.moved.connect(lambda: saved.append(session.record))
    while not here.session.state.over:
        here.do(Proceed())
        controller.proceed()
        shown = session.played if session.cursor == here.session.cursor else None
        settle(qtbot, controller)
        at_once += shown is not None
        joined += shown not in (None, session.played)
        assert session.journal == here.session.journal
        assert saved[-1] == here.session.record
        assert controller.game.moves == here.moves
    assert at_once > 0.75 * session.cursor
    assert joined


def test_the_worker_is_sent_the_cards_once_and_never_the_order_of_the_deck(
    qtbot, control, monkeypatch
):
    sent = []
    monkeypatch.setattr(client, "encode", lambda order: sent.append(encode(order)) or sent[-1])
    controller = control(game_of(PEOPLE, steps=40))
    for _ in range(3):
        settle(qtbot, controller)
        controller.proceed()
    cards, *later = sent
    assert type(controller.session.pile).__name__.encode() not in cards
    assert len(later) == 2
    assert max(map(len, later)) < 4000


def test_a_late_answer_is_dropped(qtbot, control, worker):
    controller = control(game_of(PEOPLE))
    analyst = controller.analyst
    settle(qtbot, controller)
    controller.proceed()
    with qtbot.waitSignal(worker.process.bytesWritten):
        pass
    controller.proceed()
    assert worker.process.waitForReadyRead(60_000)  # The odds from before that key.
    assert analyst.findings.calls is analyst.findings.at_bat is None
    assert analyst.findings.swings == ()
    settle(qtbot, controller)
    assert analyst.findings.swings[-1].number == controller.session.played - 1


@pytest.mark.parametrize("name", RULESETS)
def test_a_reopened_games_odds_and_sharps_advice_are_those_worked_out_here(qtbot, control, name):
    here = game_of((Seat(style=Style.SHARP),) * 2, name)
    while not isinstance(choice := here.session.question, Choice):
        here.do(Proceed())
    controller = control(decode_game("game", encode_game(Snapshot.of(here))))
    controller.ask_or_take_advice()
    settle(qtbot, controller)
    assert controller.advice == here.advice([choice.side])
    now, findings = here.session.situation, controller.analyst.findings
    chances = FORECASTER.chances(OddsBasis.of(here.session), now)
    assert findings.at_bat == pytest.approx(at_bat_odds(chances.walker, now))
    assert findings.swings[-1].after == pytest.approx(chances.at(now.state))
    assert list(findings.options) == [option.key for option in choice.options]


def test_a_fault_in_sharp_is_reported_and_the_game_goes_on(qtbot, control, monkeypatch):
    def garbled(order):
        if isinstance(order.question, ManagerQuestion):
            order = order._replace(question=order.question._replace(about="no duty"))
        return encode(order)

    monkeypatch.setattr(client, "encode", garbled)
    with qtbot.captureExceptions() as raised:
        controller = control(game_of(SHARPS))
        controller.apply_preferences(odds=False, advice=False)
        controller.proceed()
        settle(qtbot, controller)
    assert "KeyError: 'no duty'" in str(raised[0][1])
    assert controller.session.cursor == 1


def test_an_override_behind_a_held_key_is_for_the_next_play(qtbot, control):
    controller = control(game_of(SHARPS, steps=1))
    controller.proceed()
    controller.override()
    controller.type_in("hr")
    settle(qtbot, controller)
    assert controller.session.cursor == 3
    assert controller.shown.play.event == "home-run"


def test_auto_play_behind_a_held_key_is_not_stopped_by_it(qtbot, control):
    controller = control(game_of(SHARPS, steps=1))
    controller.proceed()
    controller.proceed()
    controller.auto_play(stopping_points(controller.session.state)[1])
    qtbot.waitUntil(lambda: not (controller.waiting or controller.auto))
    assert controller.session.state.inning == 2


def test_a_correction_does_not_wait_for_sharp(qtbot, control):
    game = game_of(SHARPS)
    while not game.session.state.occupied:
        game.do(Proceed())
    controller, session = control(game), game.session
    assert controller.waiting
    controller.do(Correct(Draft(), session.record))
    assert session.played == 0
    settle(qtbot, controller)


def test_keys_behind_one_that_fails_do_not_strike_later(qtbot, control):
    controller = control(game_of(SHARPS, steps=1))
    controller.proceed()
    controller.do("no command")
    controller.do(Undo())
    with qtbot.captureExceptions() as raised:
        settle(qtbot, controller)
    assert raised and not controller.thinking
    controller.proceed()
    settle(qtbot, controller)
    assert controller.session.cursor == 3


def test_a_question_that_another_game_displaces_is_asked_again(qtbot, control):
    first, second = (control(game_of(SHARPS, steps=1)) for _ in range(2))
    first.proceed()
    second.proceed()
    qtbot.waitUntil(lambda: not (first.waiting or second.waiting))
    assert first.session.cursor == second.session.cursor == 2


def test_a_new_man_typed_in_against_sharp_joins_once(qtbot, control):
    controller = control(game_of((Seat(), SHARPS[Side.HOME]), steps=1))
    dressed = len(controller.session.setup.teams[Side.AWAY].players)
    controller.do(KeepScore("ph +Casey Jones"))
    settle(qtbot, controller)
    assert controller.session.state.runner_name(0) == "Jones"
    assert len(controller.session.setup.teams[Side.AWAY].players) == dressed + 1


def test_a_killed_worker_is_started_again_and_the_game_goes_on(qtbot, control, worker):
    controller = control(game_of(SHARPS))
    for _ in range(12):
        controller.proceed()
    kill(qtbot, worker)
    assert controller.waiting
    settle(qtbot, controller)
    assert controller.session.record == game_of(SHARPS, steps=12).session.record
    assert controller.analyst.findings.at_bat


@pytest.mark.parametrize("fault", ["is killed", "cannot start"])
def test_a_worker_that_keeps_dying_is_given_up_until_the_next_game(
    qtbot, control, worker, monkeypatch, tmp_path, fault
):
    worker.stop()
    with monkeypatch.context() as patch:
        if fault == "cannot start":
            patch.setattr(sys, "executable", str(tmp_path / "nothing"))
        controller, told = control(game_of(SHARPS)), []
        controller.refused.connect(told.append)
        for _ in range(12):
            controller.proceed()
        if fault == "is killed":
            for _ in range(3):
                kill(qtbot, worker)
        settle(qtbot, controller)
    assert controller.session.record == game_of(COMPUTERS, steps=12).session.record
    assert controller.game.seats == SHARPS
    assert len(told) == 1
    assert "Historical stands in" in told[0]
    assert not controller.analyst.showing and controller.analyst.findings == OddsFindings()
    assert worker.process.state() is QProcess.ProcessState.NotRunning

    following = control(game_of(PEOPLE)).analyst
    qtbot.waitUntil(lambda: following.findings.first_pitch is not None)


WINDOW = """
from PySide6.QtCore import QCoreApplication
from tests.ui.workspace.test_worker import PEOPLE, GameController, game_of
application = QCoreApplication()
controller = GameController(game_of(PEOPLE))
process = controller.analyst.worker.process
controller.analyst.found.connect(lambda: print(process.processId(), flush=True))
application.exec()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_the_worker_has_no_qt_and_a_low_priority_and_ends_with_a_killed_window(qtbot, pytestconfig):
    def read(name):
        try:
            return Path(f"/proc/{worker}/{name}").read_text()
        except OSError:
            return ""

    command = [sys.executable, "-c", WINDOW]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as window:
        try:
            worker = int(window.stdout.readline())
            assert "numpy" in read("maps")
            assert "Qt6" not in read("maps")
            assert os.getpriority(os.PRIO_PROCESS, worker) > min(os.nice(0), 18)
        finally:
            window.kill()
    qtbot.waitUntil(lambda: not read("maps"))
