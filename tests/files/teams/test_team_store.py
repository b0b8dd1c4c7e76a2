import json
import shutil
from pathlib import Path

import pytest

from hotstove.baseball.field import Position
from hotstove.baseball.team import Player
from hotstove.errors import BadInput
from hotstove.files.teams import team_store as store
from hotstove.files.teams.team_list import teams_folder
from hotstove.files.teams.team_store import backups_folder
from hotstove.tabletop.cards.own_team import OwnPlayer, OwnTeam

SAMPLE = Path(__file__).parents[1] / "samples" / "team-1.json"
ROSE = OwnPlayer(Player("rose", "Pete", "Rose"))


def test_the_sample_of_version_1_opens_and_is_written_back_whole():
    """Users have files like it. If this fails, mend the code and not the sample."""
    team = store.restore_team(SAMPLE)
    ames, bell, cole = store.open_team(team.id).players
    assert (team.name, team.year, team.rules.designated_hitter) == ("Mudville", 1984, True)
    assert team.ratings == {"red-blue": {"DEF": "2"}}
    assert team.order == (("ames", Position.SHORTSTOP),)
    assert ames.cards["fast-action"].batting.ranges.span("HR") == "11-13"
    assert ames.cards["red-blue"].batting.ranges.reading.name == "sum"
    assert ames.drafts["fast-action pitching-card"]["K"] == "11-"
    assert (bell.role, bell.season.pitching.outs, bell.player.throws) == ("starter", 600, "L")
    assert (cole.cards, cole.season) == ({}, None)
    [written] = teams_folder().glob("*.json")
    assert json.loads(written.read_bytes()) == json.loads(SAMPLE.read_bytes())


@pytest.mark.parametrize("name", ["../../x", "CON", "a/b\\c:*?", "巨人", ".", "=1+1", "é" * 80])
def test_any_name_gets_a_plain_file_of_its_own(name):
    store.save_team(OwnTeam("?"))
    team = store.save_team(OwnTeam(name, (ROSE,)))
    assert store.open_team(team.id).name == name
    files = [path.name for path in teams_folder().iterdir()]
    assert len(files) == 2
    assert all(x.replace("-", "").replace(".", "").isalnum() and x.isascii() for x in files)
    assert "con.team.json" not in files


def test_a_name_is_taken_whatever_its_case_and_replacing_keeps_a_backup():
    first = store.save_team(OwnTeam("Old Timers", (ROSE,)))
    with pytest.raises(BadInput, match='already have a team named "Old Timers"'):
        store.save_team(OwnTeam("OLD  timers"))
    assert store.save_team(OwnTeam("OLD timers"), replace=True).id == first.id
    assert store.open_team(first.id).players == ()
    [backup] = backups_folder().iterdir()
    restored = store.restore_team(backup)
    assert (restored.name, restored.players) == ("Old Timers (2)", (ROSE,))


def test_a_renamed_team_keeps_its_id_and_a_deleted_one_comes_back():
    team = store.save_team(OwnTeam("Before", (ROSE,)))
    store.save_team(team._replace(name="After"))
    assert [(x.id, x.name) for x in store.own_teams()] == [("my-before", "After")]
    backup = store.delete_team(team.id)
    assert store.own_teams() == []
    assert store.restore_team(backup).players == (ROSE,)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "newer Hot Stove"),
        ('"11-13"', '"11-12"', "13 has no result"),
        ('"11-13"', '"' + "11-88 " * 300_000 + '"', "far more draws in one list"),
        ('"OBR": "B"', '"OBR": "Z"', "OBR rating of Al Ames"),
        ('"id": "cole"', '"id": "bell"', "same id"),
        ('"outs"', '"oops"', "unknown column"),
        ('"players": [', '"players": ' + "[" * 5000, "nested"),
        ("hotstove-team", "other", "format should be hotstove-team"),
    ],
    ids=range(8),
)
def test_a_damaged_team_is_named_and_the_rest_open(old, new, cause):
    store.save_team(OwnTeam("Sound"))
    path = Path(shutil.copy(SAMPLE, teams_folder() / "mudville.team.json"))
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(BadInput, match=f"mudville.team.json.*{cause}"):
        store.open_team("my-mudville")
    assert [x.id for x in store.own_teams()] == ["my-mudville", "my-sound"]
    assert store.save_team(OwnTeam("Mudville!")).id == "my-mudville-2"
