import shutil
from datetime import datetime, timedelta

import pytest

from hotstove.baseball.team import Player
from hotstove.errors import BadInput
from hotstove.files.teams import team_store as store
from hotstove.files.teams.team_list import teams_folder
from hotstove.files.teams.team_store import backups_folder
from hotstove.tabletop.cards.own_team import OwnPlayer, OwnTeam
from hotstove.teams import team_edits

ROSE, BOWA = (OwnPlayer(Player(name.lower(), "", name)) for name in ("Rose", "Bowa"))


def years():
    """The tests tell versions apart by the team's year. The oldest comes first."""
    return [team.year for _, team in reversed(store.earlier_teams())]


@pytest.fixture
def team():
    return store.save_team(OwnTeam("Mine", (ROSE,), year=1))


@pytest.fixture
def wait(monkeypatch):
    class Clock(datetime):
        time = datetime(2030, 1, 1)

        @classmethod
        def now(cls):
            return cls.time

    monkeypatch.setattr("hotstove.files.teams.team_store.datetime", Clock)
    return lambda **how_long: setattr(Clock, "time", Clock.time + timedelta(**how_long))


def test_any_save_keeps_what_it_replaces_once(team):
    before = (teams_folder() / "mine.team.json").read_bytes()
    for _ in range(2):
        store.save_team(team._replace(year=2))
    assert [path.read_bytes() for path in backups_folder().iterdir()] == [before]


def test_an_editors_saves_are_kept_every_ten_minutes(team, wait):
    last = None
    for year in range(2, 27):
        last = store.save_team(team._replace(year=year), after=last)
        wait(minutes=1)
    assert years() == [1, 11, 21]


def test_an_editor_keeps_what_something_else_wrote_meanwhile(team):
    last = store.save_team(team._replace(year=2))
    store.save_team(OwnTeam("Mine", year=3), replace=True)
    store.save_team(team._replace(year=4), after=last)
    assert years() == [1, 2, 3]


def test_a_burst_of_saves_leaves_the_version_from_before_it(team, wait):
    for year in range(2, 122):
        wait(days=int(year == 11))
        store.save_team(team._replace(year=year))
    assert years() == [1, 10, *range(71, 121)]


def test_the_newest_versions_stay_when_the_clock_is_set_back(team, wait):
    for year in range(2, 62):
        wait(days=-1)
        store.save_team(team._replace(year=year))
    assert sorted(years()) == [1, *range(11, 61)]


def test_the_backups_of_release_1_0_are_listed_and_never_thinned(team):
    backups_folder().mkdir()
    for name in ("mine 2026-03-01 101500.json", "mine 2026-03-01 101500 (2).json"):
        shutil.copy(teams_folder() / "mine.team.json", backups_folder() / name)
    for year in range(2, 62):
        store.save_team(team._replace(year=year))
    assert years()[:4] == [1, 1, 2, 11]


def test_a_version_is_put_back_and_todays_is_kept(team):
    store.save_team(team._replace(year=2, players=()))
    store.restore_version(store.earlier_teams()[0][0])
    assert (store.open_team(team.id), years()) == (team, [1, 2])


def test_a_deleted_team_keeps_its_id_when_another_takes_its_name(team):
    store.delete_team(team.id)
    other = store.save_team(OwnTeam("MINE", (BOWA,)))
    assert other.id == "my-mine-2"
    assert store.restore_version(store.earlier_teams()[0][0]) == team._replace(name="Mine (2)")
    assert store.open_team(other.id) == other


def test_a_team_is_not_saved_over_when_its_version_cannot_be_kept(team):
    backups_folder().write_text("in the way")
    with pytest.raises(BadInput, match="backups"):
        store.save_team(team._replace(year=2))
    assert store.open_team(team.id) == team


def test_a_newer_releases_team_is_never_replaced(team):
    path = teams_folder() / "mine.team.json"
    path.write_text(newer := path.read_text().replace('"version":1', '"version":99'))
    with pytest.raises(BadInput, match="newer Hot Stove"):
        store.save_team(OwnTeam("Mine"), replace=True)
    assert path.read_text() == newer


def test_a_team_and_a_sync_programs_copy_of_it_are_each_saved(team):
    folder = teams_folder()
    shutil.copy(folder / "mine.team.json", folder / "mine (conflicted copy).team.json")
    store.save_team(team._replace(year=2))
    store.save_team(team._replace(year=3, id="my-mine (conflicted copy)"))
    assert store.save_team(OwnTeam("Mine", year=4), replace=True).id == team.id
    assert sorted(entry.year for entry in store.own_teams()) == [3, 4]


def test_a_team_too_large_to_open_again_is_not_saved(team):
    man = ROSE._replace(drafts={"fast-action batting-card": {"K": "1" * 2_000_000}})
    with pytest.raises(BadInput, match="limit of 2 MB"):
        store.save_team(team.with_man(man))
    assert store.open_team(team.id) == team


def test_moving_a_man_does_not_undo_another_windows_edit_of_his_team(team):
    other = store.save_team(OwnTeam("Other"))
    store.save_team(team.with_man(BOWA))
    team_edits.transfer(team, [ROSE], other.id, move=True)
    assert store.open_team(team.id).players == (BOWA,)
