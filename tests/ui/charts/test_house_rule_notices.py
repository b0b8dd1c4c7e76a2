"""What the window says of house rules and sets of charts from release 1.0."""

from hotstove.files.charts.house_rules import charts_for, house_rules_path, untold_notices
from hotstove.ui.common import file_dialogs
from tests.files.first_release import LONGER_RANGE, store, unpacked
from tests.ui.conftest import RULES
from tests.ui.driver import new_shell


def test_he_is_told_once_though_a_command_has_told_him(desk):
    path = store(LONGER_RANGE)
    assert untold_notices("command line")
    desk.shell = new_shell()
    desk.shell.resume()
    text = desk.dialog().text()
    assert "Sacrifice · SAC AA · 76-83" in text and str(path) in text
    desk.reopen()
    for _ in range(2):  # The feature is loaded, and then it reads the file.
        desk.workspace.tasks.settle()
    assert not desk.dialogs()


def test_the_preview_of_an_old_export_lists_only_his_changes(desk, monkeypatch):
    export = unpacked() / "fast-action export.csv"
    house_rules_path(RULES).unlink()
    monkeypatch.setattr(file_dialogs, "which_file", lambda *_: export)
    desk.launch().run("charts.edit_house_rules")
    desk.click(desk.dialog().bring_in)
    desk.qtbot.waitUntil(lambda: len(desk.dialogs()) == 2)
    _, note, changes = desk.dialog().text().split("\n\n")
    assert "Only the cells that were changed" in note and len(changes.splitlines()) == 4
    assert charts_for(RULES) is RULES.charts()
