import errno
import os
import stat
import zipfile
from pathlib import Path

import platformdirs
import pytest

from hotstove.errors import BadInput
from hotstove.files.games.reader import open_game
from hotstove.files.games.writer import Snapshot, save_game
from hotstove.files.io import storage
from hotstove.files.io.archives import open_folder_or_zip
from hotstove.files.io.storage import free_name, write_atomically
from hotstove.files.records import games_at
from tests.files.example_games import new_game

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(b"old")
    return path


def files_beside(path):
    return {file.name: file.read_bytes() for file in path.parent.iterdir()}


def test_the_data_folder(monkeypatch, tmp_path):
    assert storage.data_folder() == tmp_path / "data"
    monkeypatch.setenv("HOTSTOVE_DATA", "~/ball")
    assert storage.data_folder() == Path.home() / "ball"
    monkeypatch.setenv("HOTSTOVE_DATA", "")
    assert storage.data_folder() == platformdirs.user_data_path("hotstove", appauthor=False)


def test_a_file_is_replaced_and_nothing_else_is_left(old):
    write_atomically(old, b"new")
    assert files_beside(old) == {"game.json": b"new"}


def test_missing_folders_are_made(tmp_path):
    write_atomically(tmp_path / "a" / "b" / "game.json", b"new")
    assert (tmp_path / "a" / "b" / "game.json").read_bytes() == b"new"


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
def test_a_failure_leaves_the_old_file_alone(old, monkeypatch, step):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(step, fail)
    with pytest.raises(BadInput, match=r"game\.json cannot be written: no space left on device\."):
        save_game(Snapshot.of(new_game()), old)
    assert files_beside(old) == {"game.json": b"old"}


def test_an_interruption_leaves_the_old_file_alone(old, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_atomically(old, b"new")
    assert files_beside(old) == {"game.json": b"old"}


def test_a_write_that_stops_part_way_leaves_the_old_file_alone(old, monkeypatch):
    resource = pytest.importorskip("resource")
    monkeypatch.setattr("sys.dont_write_bytecode", True)  # The limit is on every thread's files.
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            write_atomically(old, b"x" * 100_000)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert files_beside(old) == {"game.json": b"old"}


@posix
def test_the_file_is_synced_before_the_rename_and_the_folder_after(old, monkeypatch):
    synced = []

    def sync(handle):
        status = os.fstat(handle)
        synced.append(
            ("folder" if stat.S_ISDIR(status.st_mode) else status.st_size, old.read_bytes())
        )

    monkeypatch.setattr(os, "fsync", sync)
    write_atomically(old, b"newer")
    assert synced == [(5, b"old"), ("folder", b"newer")]


def test_a_read_only_file_is_not_replaced(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # A mode would not stop root.
    with pytest.raises(OSError, match="read-only"):
        write_atomically(old, b"new")
    assert files_beside(old) == {"game.json": b"old"}


@posix
def test_a_new_file_has_ordinary_permissions_and_an_old_one_keeps_its_own(old):
    old.chmod(0o600)
    before = os.umask(0o027)
    try:
        write_atomically(old, b"new")
        write_atomically(old.with_name("new.json"), b"new")
    finally:
        os.umask(before)
    assert stat.S_IMODE(old.stat().st_mode) == 0o600
    assert stat.S_IMODE(old.with_name("new.json").stat().st_mode) == 0o640


@posix
@pytest.mark.parametrize("target", ["game.json", "not yet.json"])
def test_a_link_is_followed_and_kept(old, target):
    link = old.with_name("link.json")
    link.symlink_to(target)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert old.with_name(target).read_bytes() == b"new"


@posix
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("a\0b", "no file can have that name"),
        ("x" * 5000, "too long"),
        ("pipe", "not an ordinary file"),
        ("loop", "symbolic links"),
        ("game.json/inside", "not a directory"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_an_odd_path_gets_a_message(old, name, cause):
    os.mkfifo(old.with_name("pipe"))
    old.with_name("loop").symlink_to("loop")
    path = old.parent / name
    with pytest.raises(BadInput, match=f"cannot be written: .*{cause}"):
        save_game(Snapshot.of(new_game()), path)
    with pytest.raises(BadInput, match=f"cannot be read: .*{cause}"):
        open_game(path)
    assert [cause in str(problem) for problem in games_at(path)] == [True]
    assert {file.name for file in old.parent.iterdir()} == {"game.json", "loop", "pipe"}


def test_a_folder_is_not_a_file(tmp_path):
    with pytest.raises(BadInput, match="cannot be written: it is a folder"):
        save_game(Snapshot.of(new_game()), tmp_path)
    with pytest.raises(BadInput, match="cannot be read: it is a folder"):
        open_game(tmp_path)


@pytest.mark.skipif(os.name != "posix" or os.uname().sysname != "Linux", reason="needs Linux")
@pytest.mark.parametrize("name", [b"caf\xe9.json", b"x" * 255], ids=["Latin-1", "longest"])
def test_any_name_that_the_system_allows(tmp_path, name):
    path = tmp_path / os.fsdecode(name)
    save_game(Snapshot.of(new_game(seed=8)), path)
    assert open_game(path).session.pile.seed == 8


def test_a_name_that_is_taken_is_numbered_and_cut_to_make_room():
    taken = {"Phillies", "Phillies (2)", "Phil (2)"}.__contains__
    assert free_name("Royals", taken, room=4) == "Royals"
    assert free_name("Phillies", taken) == "Phillies (3)"
    assert free_name("Phillies", taken, room=4) == "Phil (3)"


def test_a_zip_is_not_blamed_when_what_it_holds_cannot_be_written(tmp_path):
    with zipfile.ZipFile(tmp_path / "season.zip", "w") as archive:
        archive.writestr("kit.json", "{}")
    with pytest.raises(OSError, match="No space"), open_folder_or_zip(tmp_path / "season.zip"):
        raise OSError(errno.ENOSPC, "No space left on device")
