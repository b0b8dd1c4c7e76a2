"""The commands of a game: the Play menu, undo and corrections, and looking about."""

from functools import partial

from PySide6.QtGui import QKeySequence

from hotstove.baseball.field import Side
from hotstove.game.commands import CallOff, Redo, Undo
from hotstove.tabletop.play.ways import Way
from hotstove.ui.common.menu_bar import Menu
from hotstove.ui.game import calls
from hotstove.ui.game.controls.way_bar import WAYS, WayGroup
from hotstove.ui.game.prompts import CHOICE_KEYS
from hotstove.ui.workspace.commands import (
    Command,
    Section,
    Submenu,
    WindowState,
    in_a_game,
    when,
)

_STANDARD = QKeySequence.StandardKey
_IS_OURS = when(lambda x: not x.game.watching)
_GOES_ON = when(lambda x: not (x.game.watching or x.session.state.over))
_HAS_PLAYS = when(lambda x: x.session.played)
_in_game = partial(Command, enabled=in_a_game)


def _answer(key: str, words: str) -> Command:
    def is_offered(state: WindowState) -> bool:
        return in_a_game(state) and key in state.answer_keys

    return Command("game.answer", words, (key,), is_offered, arguments=(key,))


def _call(call: calls.Call) -> Command:
    def is_in_the_rules(state: WindowState) -> bool:
        return not state.playing or any(map(state.playing.game.has_call, call.tactics))

    return _in_game(
        "game.call",
        call.title,
        (call.function_key,),
        arguments=(call,),
        letter=call.letter,
        visible=is_in_the_rules,
    )


def _way(number: int, group: WayGroup) -> Command:
    return Command(
        "game.switch_way",
        group.title,
        (f"Ctrl+{number}",),
        _IS_OURS,
        arguments=(group,),
        checked=when(lambda x: x.session.way in group.ways),
    )


def _hand_over(side: Side) -> Command:
    def words(state: WindowState) -> str:
        team = state.playing.session.setup.teams[side].name if state.playing else ""
        return f"The computer manages the {team}"

    return Command(
        "game.hand_over",
        words,
        enabled=when(lambda x: not x.game.watching and x.session.way is not Way.SCORE),
        arguments=(side,),
        visible=in_a_game,
        checked=when(lambda x: x.game.manages(side)),
    )


_ANSWERS: list[Command | Submenu] = [
    _in_game("game.proceed", "Pitch, draw or take the advice", ("Space",)),
    _answer("Y", "The offense says yes"),
    _answer("N", "The offense says no"),
    Submenu("A numbered choice", [_answer(key, f"Choice {key}") for key in CHOICE_KEYS]),
    Command("game.override", "Override the result", ("=",), _GOES_ON),
]
_CHANGES = [
    _in_game("substitutions.pinch_hit", "Pinch hitter…", ("F11",), letter="P"),
    _in_game("substitutions.pinch_run", "Pinch runner…", ("Shift+F11",), letter="R"),
    _in_game("substitutions.change_pitcher", "Change pitcher…", ("F12",), letter="C"),
    _in_game("substitutions.change_fielders", "Change fielders…", ("Shift+F12",), letter="F"),
]
_WAYS = [
    *(_way(number, group) for number, group in enumerate(WAYS, 1)),
    _in_game(
        "game.toggle_follow_ups",
        "I draw the follow-up cards too",
        visible=lambda state: not state.playing or state.playing.session.way.own_cards,
        checked=when(lambda x: x.session.way is Way.CARDS_AND_NUMBERS),
    ),
]
_THE_GAME = [
    Command("game.do", "Call the game", enabled=_GOES_ON, arguments=(CallOff(),)),
    _in_game(
        "game.change_pace",
        "A card at a time",
        ("M",),
        checked=when(lambda x: x.game.card_at_a_time),
    ),
    *map(_hand_over, Side),
]
_UNDO = [
    Command(
        "game.do",
        "&Undo",
        ("Ctrl+Z", "Backspace"),
        when(lambda x: x.session.can_undo),
        arguments=(Undo(),),
        system_key=_STANDARD.Undo,
    ),
    Command(
        "game.do",
        "&Redo",
        ("Ctrl+Y", "Ctrl+Shift+Z"),
        when(lambda x: x.session.can_redo),
        arguments=(Redo(),),
        system_key=_STANDARD.Redo,
    ),
]
_CORRECTIONS = [
    Command("game_dialogs.correct", "&Correct a play…", ("Ctrl+E",), _HAS_PLAYS),
    Command("game_dialogs.insert", "&Insert a play or substitution…", enabled=_HAS_PLAYS),
    Command("game_dialogs.delete", "&Delete this play", enabled=_HAS_PLAYS),
    Command("game_dialogs.repair", "Repair &held plays…", enabled=when(lambda x: x.session.held)),
]
_PANELS = [
    _in_game("box_score.show", "Full box score…", ("X",)),
    _in_game("game.turn_record", "Plays or box score", ("Ctrl+B",)),
    _in_game("game.turn_lineup", "The other lineup", ("L", "Ctrl+Shift+L")),
    _in_game("game.look_at_matchup", "Cards of the men now up", ("V",)),
]
_LOOKING = [
    _in_game("game.look_along_plays", "Earlier play", ("Up",), arguments=(-1,)),
    _in_game("game.look_along_plays", "Later play", ("Down",), arguments=(+1,)),
    _in_game("game.look_along_cards", "Earlier card", ("Left",), arguments=(-1,)),
    _in_game("game.look_along_cards", "Later card", ("Right",), arguments=(+1,)),
    _in_game("game.back_to_the_present", "Back to the present", ("Esc",)),
]
_RATINGS = Command("game_dialogs.show_ratings", "Team and player ra&tings…", enabled=_GOES_ON)

SECTIONS = (
    Section(Menu.GAME, 1, [_RATINGS]),
    Section(Menu.EDIT, 1, _UNDO),
    Section(Menu.EDIT, 2, _CORRECTIONS),
    Section(Menu.PLAY, 1, _ANSWERS),
    Section(Menu.PLAY, 2, [_call(call) for call in calls.TACTIC_CALLS]),
    Section(Menu.PLAY, 3, _CHANGES),
    Section(Menu.PLAY, 4, _WAYS),
    Section(Menu.PLAY, 5, _THE_GAME),
    Section(Menu.VIEW, 1, _PANELS),
    Section(Menu.VIEW, 2, _LOOKING),
)
