"""Files that are not Unicode."""

import charset_normalizer
import pytest

from hotstove.cli.main import main
from hotstove.files.teams.team_store import open_team, own_teams
from tests.files.decks import as_csv, deck_rows
from tests.files.frozen import SAMPLES
from tests.files.importing.owners import BAT, PITCH, plan_of


@pytest.fixture
def run(tmp_path, capsys):
    def run(name, encoding, *words):
        (tmp_path / "bat.csv").write_bytes(BAT.replace("Lead Off", name).encode(encoding))
        (tmp_path / "pitch.csv").write_bytes(PITCH.replace("Staff Ace", "José Peña").encode())
        status = main(["import", *map(str, sorted(tmp_path.glob("*.csv"))), "--name", "X", *words])
        return status, capsys.readouterr().err

    return run


def names():
    return [man.player.name for man in open_team("my-x").players]


@pytest.mark.parametrize(
    ("name", "encoding", "typed"),
    [
        ("Antonín Dvořák", "cp1250", "Windows-1250"),
        ("Antonín Dvořák", "cp1250", "central european (windows)"),
        ("Raúl Ibáñez", "mac_roman", "MacRoman"),
        ("Jürgen Müller", "cp850", "cp850"),
        ("Antonín Dvořák", "utf-16-be", "utf-16-be"),
    ],
)
def test_the_named_encoding_is_for_the_files_that_are_not_unicode(run, name, encoding, typed):
    status, said = run(name, encoding, "--encoding", typed)
    assert (status, names()) == (0, [name, "Clean Up", "José Peña", "Long Relief"])
    assert name in said


def test_the_names_are_shown_and_a_second_import_puts_them_right(run):
    _, said = run("Antonín Dvořák", "cp1250")
    assert "Not Unicode, so read as Western (Windows): Antonín Dvoøák." in said
    assert "--encoding" in said
    run("Antonín Dvořák", "cp1250", "--encoding", "cp1250")
    assert names() == ["Antonín Dvořák", "Clean Up", "José Peña", "Long Relief"]


def test_nothing_is_said_of_unicode(run):
    assert "--encoding" not in run("Antonín Dvořák", "utf-8")[1]


def test_a_file_that_cannot_be_read_at_all_leads_to_the_same_choice(run):
    status, said = run("Jan Šťastný", "cp1250")
    assert (status, own_teams()) == (1, [])
    assert "bat.csv is not text in UTF-8, UTF-16 or Windows-1252." in said
    assert "Name the encoding with --encoding" in said


@pytest.mark.parametrize("typed", ["czech", "hex", "punycode", ""])
def test_an_unknown_encoding(run, typed):
    status, said = run("Al Abel", "ascii", "--encoding", typed)
    assert status == 1
    assert f'There is no encoding named "{typed}". The usual ones are' in said


def test_names_that_a_spreadsheet_has_garbled_are_pointed_out():
    spoilt = BAT.replace("Lead Off", "José Cruz".encode().decode("cp1252"))
    assert "garbled in the file itself: JosÃ© Cruz." in plan_of(spoilt, PITCH).report.notes[-1]


def test_each_file_is_decoded_once(monkeypatch):
    decoded = []

    def from_bytes(content, **options):
        decoded.append(content)
        return charset_normalizer.from_bytes(content, **options)

    monkeypatch.setattr("hotstove.files.io.text.from_bytes", from_bytes)
    charts = (SAMPLES / "charts-1.toml").read_text("utf-8")
    files = [x.encode("utf-16") for x in (BAT, PITCH, charts, as_csv(deck_rows()))]
    plan = plan_of(*files)
    assert plan.teams and plan.charts and plan.decks
    assert decoded == files


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_teams_own_file_is_known_in_any_unicode(encoding):
    assert plan_of((SAMPLES / "team-1.json").read_text("utf-8").encode(encoding)).teams
