"""What all the commands share."""

import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from hotstove import __version__
from hotstove.errors import BadInput
from tests.files.retrosheet.events import SHORT_GAME

PLAY = ("play", "--away", "1980-PHI", "--home", "1980-ATL")


def program(*words, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, *words]
    env = os.environ | environment
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=env, check=False)


@pytest.fixture
def window(monkeypatch):
    app = SimpleNamespace(opened=[])
    app.run = lambda path: app.opened.append(path) or 0
    monkeypatch.setitem(sys.modules, "hotstove.ui.shell.app", app)
    return app


def test_alone_or_with_a_file_it_opens_the_window(output, window):
    Path("mine").touch()
    assert output() == output("a game.json") == output("mine") == ""
    assert window.opened == [None, Path("a game.json"), Path("mine")]


def test_a_refusal_from_the_window_is_a_message(refusal, window):
    def run(path):
        raise BadInput(f"{path} is damaged.")

    window.run = run
    assert refusal("\x1b[2J.json") == "hotstove: ?[2J.json is damaged.\n"


@pytest.mark.parametrize(
    "words",
    [
        ("tems",),
        ("",),
        ("--nonsense",),
        ("a.json", "b.json"),
        ("play", "--away", "1980-PHI"),
        (*PLAY, "--seed", "1.5"),
        (*PLAY, "--see", "1"),
        (*PLAY, "--rules", "cricket"),
        ("box",),
        ("box", "a.json", "--format", "pdf"),
        ("cards",),
        ("chart", "out"),
        ("chart", "--draw", "11"),
        ("chart", "fast-action", "stuff", "--red", "1"),
    ],
    ids=" ".join,
)
def test_wrong_usage_is_status_2(hotstove, window, words):
    status, out, err = hotstove(*words)
    assert (status, out, window.opened) == (2, "", [])
    assert err.startswith("usage: hotstove")


def test_help_and_version(output):
    assert output("--version") == f"Hot Stove {__version__}\n"
    for command in ("teams", "play", "box", "chart", "cards"):
        assert f"    {command} " in output("--help")
        assert output(command, "--help").startswith(f"usage: hotstove {command} ")


@pytest.mark.parametrize("words", ["--help", "--version", "season --help"])
def test_help_loads_no_command(words):
    imported = program("-X", "importtime", "-m", "hotstove", *words.split()).stderr.decode()
    assert "hotstove.cli.output" in imported
    for name in ("hotstove.league", "hotstove.files", "pydantic", "numpy", "jinja2", "PySide6"):
        assert name not in imported


@pytest.mark.parametrize(
    "words",
    [
        "teams 1980",
        "chart fast-action",
        "cards 1980-PHI",
        "play --away 1980-HOU --home 1980-PHI --seed 1",
        "odds --away 1980-HOU --home 1980-PHI --batter Schmidt --pitcher Ryan",
        "box short.EVN",
        "export short.EVN --to retrosheet --out out",
    ],
)
def test_built_in_teams_and_event_files_load_no_slow_library(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "short.EVN").write_text(SHORT_GAME)
    done = program("-X", "importtime", "-m", "hotstove", *words.split())
    assert done.returncode == 0
    assert [name for name in (b"pydantic", b"jinja2") if name in done.stderr] == []
    assert b"filelock" not in done.stderr or "--out" in words


def test_the_same_seed_gives_the_same_bytes_with_no_qt_and_no_data_folder(tmp_path, data_folder):
    script = f"""
import sys
from hotstove.cli.main import main
game = sys.argv[1]
commands = [[*{PLAY}, "--seed", "12", "--out", game], ["teams", "1980"]]
commands += [["box", game, "--format", kind] for kind in ("csv", "html", "json")]
commands += [["chart", "--format", "csv"], ["cards", "2021-TOR", "--format", "csv"]]
assert not any(map(main, commands))
assert not [name for name in sys.modules if name.startswith(("PySide6", "hotstove.ui"))]
"""
    results = []
    for number, encoding in (("1", "utf-8"), ("2", "ascii")):
        path = tmp_path / f"{number}.json"
        environment = {"PYTHONHASHSEED": number, "PYTHONIOENCODING": encoding, "DISPLAY": ""}
        run = program("-c", script, path, **environment)
        assert (run.returncode, run.stderr) == (0, b"")
        results.append((run.stdout, path.read_bytes()))
    assert results[0] == results[1]
    assert not data_folder.exists()


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")
def test_a_reader_that_stops_early_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        run = program("-m", "hotstove", "teams", stdout=pipe)
    assert (run.returncode, run.stderr) == (0, b"")


def test_output_that_cannot_be_written_is_a_message(tmp_path):
    (tmp_path / "out").touch()
    with (tmp_path / "out").open("rb") as read_only:
        run = program("-m", "hotstove", "teams", "1980", stdout=read_only)
    assert run.returncode == 1
    assert run.stderr.startswith(b"hotstove: The result cannot be written: ")
    assert run.stderr.count(b"\n") == 1
