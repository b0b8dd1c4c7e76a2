"""The box score's reasons, and overruling them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from hotstove.baseball.field import Side
from hotstove.baseball.record import Topic
from hotstove.baseball.scoring.scorer import score
from hotstove.game.commands import CallOff
from hotstove.tabletop.play.session import Need


def finished(session):
    return session.state.over


def select(dialog, topic, verdict=None):
    calls = [row.key for row in dialog.calls.rows]
    call = next(x for x in calls if x.topic is topic and verdict in (None, x.verdict))
    dialog.list.selectRow(calls.index(call))
    return call


def test_every_run_rbi_and_decision_has_its_reason(desk, qtmodeltester):
    desk.launch_at(finished).press("X")
    dialog, runs = desk.dialog(), sum(club.runs for club in desk.session.state.clubs)
    assert len(dialog.calls.rows) == 2 * runs + 3
    for number, row in enumerate(dialog.calls.rows):
        dialog.list.selectRow(number)
        assert dialog.reason.text() == row.key.reason
    qtmodeltester.check(dialog.calls)

    win = select(dialog, Topic.WIN)
    dialog.list.selectRow(len(dialog.calls.rows) - 1)
    line = dialog.teams[win.side].find((win.side, win.verdict))
    assert win.reason.split()[-1] in line.data(Qt.ToolTipRole)
    desk.click_row(dialog.views[win.side], line)
    assert dialog.reason.text() == win.reason


def test_an_overruling_is_shown_saved_and_undone(desk):
    desk.launch_at(finished).press("X")
    dialog = desk.dialog()
    run = select(dialog, Topic.RUN, "earned")

    def earned_runs():
        return desk.page.controller.box.sides[run.side].lines[run.player].stats["P_ER"]

    before = earned_runs()
    dialog.verdict.setCurrentText("Unearned")
    desk.click(dialog.overrule)
    assert earned_runs() == before - 1
    assert dialog.reason.text().startswith("Overruled by you")
    desk.reopen()
    assert earned_runs() == before - 1
    assert desk.page.record.plays.rows[-1].cells[0].text.startswith("Scoring change")
    desk.press("Ctrl+Z")
    assert earned_runs() == before


def test_an_overruling_waits_for_the_play_to_finish(desk):
    def deciding(session):
        return session.need is Need.CHOICE and any(club.runs for club in session.state.clubs)

    desk.launch_at(deciding).press("X")
    dialog, entries = desk.dialog(), list(desk.session.entries)
    desk.click(dialog.overrule)
    assert dialog.reason.text() == "The play must be finished first."
    assert desk.session.entries == entries


def test_a_game_called_with_the_score_level_is_a_tie(desk):
    def level(session):
        state = session.state
        return state.inning == 7 and session.need is Need.CALL and not state.lead(Side.HOME)

    desk.launch_at(level).page.controller.do(CallOff())
    assert desk.reopen().page.decision.question.text().startswith("It ends in a tie")
    box = score(desk.session.record)
    assert box.proves() and not any(side.total("W") + side.total("L") for side in box.sides)


def test_the_box_score_is_copied_and_written(desk, qtbot, tmp_path):
    desk.launch_at(finished).press("X")
    desk.click(desk.dialog().copy_for_forum)
    text = QGuiApplication.clipboard().text()
    assert text.startswith("[code]") and "Mike Schmidt" in text
    page = tmp_path / "box.html"
    desk.run("exports.write_box_score", desk.page.controller.game, page)
    qtbot.waitUntil(page.exists)
    assert page.read_text(encoding="utf-8").startswith("<!DOCTYPE html>")


def test_an_overruling_never_drops_plays_that_wait_to_be_redone(desk):
    entries = list(desk.launch_at(finished).session.entries)
    desk.press("Ctrl+Z", "X")
    desk.click(desk.dialog().overrule)
    assert "latest play" in desk.dialog().reason.text()
    assert desk.session.entries == entries
