"""The parts that dialogs are built from."""

from PySide6.QtWidgets import QWidget

from hotstove.ui.common.layouts import Grow, column, fill, row
from hotstove.ui.common.messages import first_few
from hotstove.ui.common.widgets import combo_box


def test_parts_share_the_room_that_gaps_leave(qtbot):
    fixed, small, large = QWidget(), QWidget(), QWidget()
    fixed.setFixedWidth(50)
    whole = fill(QWidget(), row(fixed, 20, Grow(small), Grow(column(large), 2), spacing=0), left=30)
    qtbot.addWidget(whole)
    whole.resize(400, 100)
    whole.show()
    assert [(x.x(), x.width()) for x in (fixed, small, large)] == [(30, 50), (100, 100), (200, 200)]


def test_a_list_opens_at_its_current_data_even_if_that_is_empty(qapp):
    box = combo_box("Rating", {"1": "One", "": "Sum"}, "")
    assert (box.currentText(), box.itemData(0)) == ("Sum", "1")
    assert combo_box("Outs", iter(["None", "One"])).currentData() == "None"


def test_only_a_list_that_is_too_long_is_cut_short():
    assert first_few(["a", "b"], 2) == ["a", "b"]
    assert first_few(["a", "b", "c"], 2) == ["a", "b", "And 1 more."]
