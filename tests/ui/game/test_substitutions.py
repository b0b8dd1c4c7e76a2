"""Substitutions through their dialogs."""

from hotstove.baseball.field import Base, Position
from hotstove.baseball.record import Note
from hotstove.tabletop.play.session import Need

NO_DH = ("1980-KCA", "1980-PHI")


def late(session):
    return session.need is Need.CALL and session.state.inning == 7 and session.state.defense.faced


def pick(combo, data):
    combo.setCurrentIndex(combo.findData(data))
    combo.activated.emit(combo.currentIndex())


def test_a_pinch_hitter_must_be_given_a_position_when_his_side_takes_the_field(desk):
    desk.launch_at(late, *NO_DH).press("P")
    dialog, side = desk.dialog(), desk.session.state.batting
    hitter = dialog.picked()
    desk.press("Return", on=dialog.list)
    desk.activate()
    assert desk.session.state.batter == hitter
    while desk.session.state.batting is side:
        desk.press("Space")
    assert desk.session.need is Need.SUBSTITUTION
    assert desk.page.decision.prompt.side is side
    desk.press("F")
    desk.click(desk.dialog().ok)
    assert desk.session.state.defense_is_set


def test_a_pinch_runner_takes_the_base(desk):
    desk.launch_at(lambda s: late(s) and s.state.bases == "12-").press("R")
    dialog = desk.dialog()
    dialog.replaced.setCurrentIndex(1)
    runner = dialog.picked()
    desk.click(dialog.ok)
    assert desk.session.state.man_on(Base.FIRST) == runner


def test_a_double_switch_moves_the_pitchers_place_in_the_order(desk):
    desk.launch_at(late, *NO_DH).press("C")
    dialog, was = desk.dialog(), desk.session.state.defense.lineup
    pick(dialog.leaving, 7)
    pitcher, fielder = dialog.picked(), dialog.entering.currentData()
    desk.click(dialog.ok)
    order = desk.session.state.defense.lineup.order
    assert order[6] == (pitcher, Position.PITCHER)
    assert order[was.slot_of(was.pitcher) - 1] == (fielder, was.order[6].position)
    assert desk.session.need is Need.DRAW  # For his stuff.


def test_a_bad_starter_cannot_be_lifted_and_the_dialog_says_why(desk):
    def struggling(session):
        state = session.state
        notes = (x for x in session.entries if isinstance(x, Note) and x.player == state.pitcher)
        bad = any(note.value in ("bad", "terrible") for note in notes)
        return bad and session.need is Need.CALL and state.defense.faced == 1

    desk.launch_at(struggling).press("C")
    dialog = desk.dialog()
    assert not dialog.ok.isEnabled()
    assert "7th inning" in dialog.verdict.text()


def test_fielders_swap_positions_and_a_stranger_is_pointed_out(desk):
    desk.launch_at(late).press("F")
    dialog, was = desk.dialog(), desk.session.state.defense.fielders
    slot = desk.session.state.defense.lineup.slot_of(was[Position.SHORTSTOP])
    pick(dialog.positions[slot], int(Position.CATCHER))
    assert "out of position at catcher" in dialog.verdict.text()
    desk.click(dialog.ok)
    now = desk.session.state.defense.fielders
    assert now[Position.CATCHER] == was[Position.SHORTSTOP]
    assert now[Position.SHORTSTOP] == was[Position.CATCHER]


def test_when_the_dh_takes_the_field_the_pitcher_bats_for_the_man_he_replaces(desk):
    desk.launch_at(late).press("F")
    dialog, was = desk.dialog(), desk.session.state.defense.lineup
    slots = {spot.position: slot for slot, spot in enumerate(was.order, 1)}
    pick(dialog.positions[slots[Position.DESIGNATED_HITTER]], int(Position.FIRST_BASE))
    desk.click(dialog.ok)
    now = desk.session.state.defense.lineup
    assert not now.has_dh
    assert now.slot_of(was.pitcher) == slots[Position.FIRST_BASE]
