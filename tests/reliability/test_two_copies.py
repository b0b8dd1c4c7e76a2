"""Two running copies never write over each other. Each is a real process."""

import shutil
from pathlib import Path

import pytest

from hotstove.baseball.team import Player
from hotstove.errors import BadInput
from hotstove.files.charts.house_rules import charts_for, save_house_columns
from hotstove.files.games.reader import open_any, open_game
from hotstove.files.games.writer import Snapshot, save_game
from hotstove.files.importing import pitchers_batting
from hotstove.files.settings.preferences import load_preferences
from hotstove.files.teams import team_store
from hotstove.league.season import Season, SeasonBusy
from hotstove.tabletop.cards.own_team import OwnTeam
from hotstove.tabletop.charts.chart import Band, Layout
from hotstove.tabletop.editing.chart_edits import changed_columns, column_of, with_columns
from hotstove.tabletop.stand_ins import stand_in
from hotstove.ui.charts.browser import ChartBrowser
from hotstove.ui.paper.feature import PaperGameDialog
from hotstove.ui.teams.team_editor import TeamEditor
from tests.reliability.bad_files import RULES, SAMPLES, make_season
from tests.reliability.copies import place, start, until


def both_keep_their_steps(first, second):
    first.press("Space")
    second.press("Space", "Space", "Space")
    until(lambda: first.note() == second.note() == "Saved")
    assert first.path() != second.path() and first.place() != second.place()
    for copy in (first, second):
        assert place(open_game(copy.path())) == copy.place()


def test_the_second_plays_on_in_a_copy_of_the_game(playing, launch):
    first, second = playing[0], launch()
    assert "open in another window" in until(second.told)
    second.answer("OK")
    both_keep_their_steps(first, second)


def test_a_copy_that_shares_no_locks_is_noticed_by_what_it_writes(playing, launch, monkeypatch):
    first, path = playing
    monkeypatch.setenv("HOTSTOVE_DATA", str(path.parents[2] / "another computer"))
    second = launch(path)
    until(second.path)
    second.press("Space", "Space")
    until(lambda: second.note() == "Saved")
    first.press("Space")
    assert "changed by another" in until(first.told)
    first.answer("OK")
    both_keep_their_steps(first, second)


def test_the_command_line_cannot_replace_an_open_game(playing):
    copy, path = playing
    with pytest.raises(BadInput, match="open in another Hot Stove window"):
        save_game(Snapshot.of(open_game(SAMPLES / "game-2.json")), path)
    assert place(open_game(path)) == copy.place()


def has_paper(hands):
    return hands.window.findChild(PaperGameDialog) is not None


def test_a_paper_game_is_open_in_one_window(launch, tmp_path):
    path = Path(shutil.copy(SAMPLES / "game-2-paper.json", tmp_path))
    first = launch(path)
    until(lambda: first.do(has_paper))
    second = launch(path)
    assert "in use" in until(second.told) and not second.do(has_paper)
    assert open_any(path) == open_any(SAMPLES / "game-2-paper.json")


def open_season(hands, folder):
    hands.feature("season").open(folder)


def has_season(hands):
    shown = hands.feature("season").shown
    return shown and ("to read" if shown.season.read_only else "to play")


def test_a_season_is_played_in_one_window(launch, data_folder):
    make_season(data_folder)
    first, second, folder = launch(), launch(), data_folder / "season"
    second.told()  # It has started, and found no season to go back to.
    for copy, purpose in ((first, "to play"), (second, "to read")):
        copy.do(open_season, folder)
        assert until(lambda copy=copy: copy.do(has_season)) == purpose
    with pytest.raises(SeasonBusy):
        Season.open(folder)
    first.end()
    with Season.open(folder) as season:
        assert season.auto_play([2]) == 1


def edit_team(hands, team):
    editor = TeamEditor(hands.window, RULES, team)
    editor.show()
    return editor.notice.text()


def test_a_team_is_edited_in_one_window(launch):
    team = team_store.restore_team(SAMPLES / "team-1.json")
    first, second = launch(), launch()
    assert first.do(edit_team, team.id) == "Loading…"
    assert "another Hot Stove window" in second.do(edit_team, team.id)
    with pytest.raises(BadInput, match="another Hot Stove window"):
        team_store.save_team(team._replace(name="Renamed"))
    with pytest.raises(BadInput, match="another Hot Stove window"):
        team_store.delete_team(team.id)
    first.end()
    assert team_store.save_team(team._replace(name="Renamed")).id == team.id


def at_once(job):
    copies = [start(job, whose) for whose in range(2)]
    for copy in copies:
        copy.join()
    assert [copy.exitcode for copy in copies] == [0, 0]


def add_teams(whose):
    for n in range(15):
        team_store.save_team(OwnTeam("Nine" + "!?"[whose] * (n + 1)))  # All want the id my-nine.


def test_teams_made_at_the_same_moment_are_all_kept():
    at_once(add_teams)
    assert len(team_store.own_teams()) == 30


def share_cards(whose):
    card = stand_in(RULES, Player("a", "", "A")).batting
    for n in range(whose, 30, 2):
        pitchers_batting.save_cards(RULES, {str(n): card})


def test_pitchers_batting_cards_kept_at_the_same_moment_are_all_kept():
    at_once(share_cards)
    assert len(pitchers_batting.saved_cards(RULES)) == 30


def house_columns():
    """Each is one of ours, with the first and last results changed over."""
    for chart in RULES.charts().values():
        for ours in chart.columns.values() if chart.layout is Layout.RESULTS else ():
            first, *rest = ours.bands
            if rest and first.result != rest[-1].result:
                swapped = Band(first.faces, rest[-1].result), Band(rest[-1].faces, first.result)
                yield column_of(chart, ours.name, [*swapped, *rest[:-1]])


def change_columns(whose):
    for column in list(house_columns())[whose:12:2]:
        save_house_columns(RULES, [column])


def test_house_rules_changed_at_the_same_moment_are_all_kept():
    at_once(change_columns)
    assert len(changed_columns(RULES.charts(), charts_for(RULES))) == 12


def keep_a_chart(hands):
    browser, mine = ChartBrowser(hands.window, RULES), next(house_columns())
    change_columns(1)  # As if by another window, while this one is open.
    browser._keep(with_columns(RULES.charts(), browser.charts, [mine])[mine.chart])


def undo_it(hands):
    hands.window.findChild(ChartBrowser)._undo()


def test_an_open_chart_and_its_undo_leave_the_other_windows_columns_alone(launch):
    copy = launch()
    copy.do(keep_a_chart)
    assert len(changed_columns(RULES.charts(), charts_for(RULES))) == 7
    save_house_columns(RULES, [list(house_columns())[2]])
    copy.do(undo_it)
    assert len(changed_columns(RULES.charts(), charts_for(RULES))) == 7


def prefer(hands, rules, setting, value):
    setattr(hands.workspace.preferences, setting, value)
    hands.workspace.preferences.decks[rules] = "dice"
    hands.workspace.preferences.games_elsewhere.append(f"/{rules}.json")
    hands.workspace.save_preferences()
    hands.file.autosave.flush()


def test_each_keeps_the_others_settings(launch):
    first, second = launch(), launch()
    second.told()  # It has read the settings as they were.
    first.do(prefer, "fast-action", "card_at_a_time", True)
    second.do(prefer, "red-blue", "paper", "a4")
    kept = load_preferences()[0]
    assert (kept.card_at_a_time, kept.paper) == (True, "a4")
    assert kept.decks == {"fast-action": "dice", "red-blue": "dice"}
    assert kept.games_elsewhere == ["/fast-action.json", "/red-blue.json"]
