"""The features' commands, and all that is made from them."""

import inspect
import pkgutil
import re
import runpy
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLabel

import hotstove.ui
from hotstove.tabletop.play.ways import Way
from hotstove.ui.shell.features import FEATURES, SECTIONS
from hotstove.ui.shell.menus import shortcuts
from hotstove.ui.workspace.commands import Command

ROOT = Path(__file__).parents[3]
COMMANDS = [command for section in SECTIONS for command in section.commands()]


def method_of(command_id):
    feature, *parts, method = command_id.split(".")
    owner = pkgutil.resolve_name(FEATURES[feature].location)
    for part in parts:
        if isinstance(found := getattr(owner, part, None), property):
            kind = found.fget.__annotations__["return"]
        else:
            kind = owner.__annotations__[part]
        owner = next(iter(get_args(kind)), kind)  # It may be optional.
    return getattr(owner, method)


def clashes(commands):
    keys = Counter(key.toString() for x in commands for key in shortcuts(x, typing=False))
    return [key for key, count in keys.items() if count > 1]


def test_every_command_has_a_method_that_takes_its_arguments():
    for command in COMMANDS:
        inspect.signature(method_of(command.id)).bind("self", *command.arguments)
    assert len({(x.id, x.arguments) for x in COMMANDS}) == len(COMMANDS) > 100


def test_every_id_in_the_source_is_a_features_method():
    quoted = re.compile(rf'"((?:{"|".join(FEATURES)})\.[a-z_.]+)"')
    files = Path(hotstove.ui.__file__).parent.rglob("*.py")
    ids = {found for file in files for found in quoted.findall(file.read_text("utf-8"))}
    assert "paper.edit" in ids  # It is in no menu.
    assert [x for x in sorted(ids) if not callable(method_of(x))] == []


def test_no_two_commands_share_a_key(qapp):
    assert clashes(COMMANDS) == []
    assert clashes([*COMMANDS, Command("game.proceed", "Another", letter="S")]) == ["S"]


def test_every_key_is_one_that_qt_knows(qapp):
    keys = {key for command in COMMANDS for key in command.keys_for(typing=False)}
    assert [key for key in keys if not QKeySequence(key).toString()] == []


def test_the_manuals_table_of_keys_is_up_to_date():
    page = runpy.run_path(ROOT / "packaging" / "build_keys.py")["keys_page"]()
    assert "| Steal second | S, F2 |" in page
    assert (ROOT / "docs" / "keys.md").read_text("utf-8") == page


@pytest.mark.parametrize(("way", "keys"), [(Way.APP, "S, F2"), (Way.NUMBERS, "F2")])
def test_the_menu_and_the_sheet_of_keys_drop_a_letter_while_letters_type(desk, way, keys):
    desk.launch_at(lambda session: True).press(f"Ctrl+{1 if way is Way.APP else 2}")
    assert desk.session.way is way
    assert ", ".join(x.toString() for x in desk.menu_item("Steal second").shortcuts()) == keys
    desk.press("F1")
    texts = [x.text() for x in desk.dialog().findChildren(QLabel)]
    assert texts[texts.index("Steal second") - 1] == keys
    assert texts[texts.index("A numbered choice") - 1] == "1 to 7"


def test_a_games_commands_are_off_while_another_page_is_on_show(desk):
    desk.launch_at(lambda session: session.played > 2)
    undo, steps = desk.menu_item("Undo"), desk.session.cursor
    assert undo.isEnabled()
    desk.press("Ctrl+N", "Ctrl+Z")
    assert not undo.isEnabled() and desk.session.cursor == steps
    desk.run("game.show")
    assert undo.isEnabled()
