import pytest

from hotstove.baseball.team import LeagueRules
from hotstove.files.teams.name_lists import read_names
from hotstove.files.teams.team_list import teams_folder
from hotstove.files.teams.team_store import open_team, save_team
from tests.files.frozen import SAMPLES
from tests.files.importing.owners import PITCHBAT


@pytest.fixture(autouse=True)
def mudville():
    save_team(read_names("Flynn 2B\nJimmy Blake\nCasey RF", "Mudville Nine", LeagueRules()))


def test_a_team_is_listed_and_found_by_its_name_or_id(output, hotstove):
    assert output("teams", "mud").split("  ")[:2] == ["my-mudville-nine", "Mudville Nine"]
    assert output("teams").splitlines()[-1].endswith("Names only")
    for name in ("MUDVILLE nine", "my-mudville-nine", "mudville"):
        status, out, err = hotstove("cards", name)
        assert (status, out.splitlines()[0]) == (0, "Mudville Nine")
        assert "has no Fast Action cards" in err


@pytest.mark.parametrize("rules", ["fast-action", "red-blue"])
def test_its_game_is_saved_exported_and_printed(qapp, hotstove, output, tmp_path, rules):
    teams = ("--away", "1980-PHI", "--home", "Mudville Nine", "--rules", rules)
    status, box, _ = hotstove("play", *teams, "--seed", 1, "--out", "game.json")
    assert status == 0
    assert "Casey rf" in box
    assert output("box", "game.json") == box
    assert hotstove("export", "game.json", "--to", "retrosheet", "--out", "events").status == 0
    assert "Casey rf" in output("box", "events")
    for what in (("scorecard", "game.json"), ("blank", *teams), ("cards", "Mudville Nine")):
        assert hotstove("print", *what, "--out", "out.pdf").status == 0
        assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")
        (tmp_path / "out.pdf").unlink()


def test_a_damaged_team_is_named_and_spoils_nothing_else(hotstove):
    (teams_folder() / "old-timers.team.json").write_text('{"format": "hotstove-team", "ver')
    status, out, err = hotstove("teams", "my")
    assert (status, "Mudville" in out, "old-timers.team.json is damaged" in err) == (0, True, True)
    status, _, err = hotstove("cards", "Old Timers")
    assert (status, "old-timers.team.json is damaged" in err) == (1, True)


def test_a_teams_own_file_is_imported_under_a_new_name(hotstove):
    status, out, _ = hotstove(
        "import", teams_folder() / "mudville-nine.team.json", "--name", "Ours"
    )
    assert (status, out) == (0, "Imported Ours: 3 players.\n")
    assert open_team("my-ours").players == open_team("my-mudville-nine").players


@pytest.mark.parametrize(
    ("sample", "named"), [("game-2.json", "is a saved game"), ("deck-1.json", "data folder")]
)
def test_our_other_files_are_named_for_what_they_are(refusal, sample, named):
    assert named in refusal("import", SAMPLES / sample, "--name", "Ours")


def test_damaged_batting_cards_for_pitchers_are_named(refusal, data_folder, tmp_path):
    kept = data_folder / "pitchers-batting" / "fast-action.json"
    kept.parent.mkdir()
    kept.write_text((SAMPLES / "pitchers-batting-1.json").read_text().replace('"CC"', '"C"'))
    (tmp_path / "cards.csv").write_text(PITCHBAT)
    assert "fast-action.json is damaged: the SAC" in refusal(
        "import", "cards.csv", "--name", "Ours"
    )
