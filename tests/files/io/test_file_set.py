import errno
from pathlib import Path

import pytest

from hotstove.errors import BadInput
from hotstove.files.io.storage import write_file, write_files

OLD = {"a.csv": b"old a", "c.csv": b"old c"}


@pytest.fixture
def new(tmp_path):
    """Three files to write, of which two are there already."""
    for name, content in OLD.items():
        (tmp_path / name).write_bytes(content)
    return {tmp_path / name: b"new" for name in ("a.csv", "b.csv", "c.csv")}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def fail_renames(monkeypatch, error, when):
    def replace(source, target, usual=Path.replace):
        if source != target and when(target):
            raise error
        return usual(source, target)

    monkeypatch.setattr(Path, "replace", replace)


def held():
    error = PermissionError(errno.EACCES, "Access is denied")
    error.winerror = 32
    return error


def test_all_are_written_and_nothing_else_is_left(new, tmp_path):
    write_files(new)
    assert contents(tmp_path) == {"a.csv": b"new", "b.csv": b"new", "c.csv": b"new"}


@pytest.mark.parametrize("links", [True, False])
def test_one_that_is_held_at_the_last_moment_puts_the_rest_back(new, tmp_path, monkeypatch, links):
    def no_link(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    if not links:
        monkeypatch.setattr(Path, "hardlink_to", no_link)
    fail_renames(monkeypatch, held(), lambda target: target.name == "c.csv")
    with pytest.raises(BadInput, match=r"c\.csv cannot be written: it is open in another program"):
        write_files(new)
    assert contents(tmp_path) == OLD


def test_an_interruption_puts_them_back(new, tmp_path, monkeypatch):
    fail_renames(monkeypatch, KeyboardInterrupt(), lambda target: target.name == "c.csv")
    with pytest.raises(KeyboardInterrupt):
        write_files(new)
    assert contents(tmp_path) == OLD


def test_an_old_file_that_cannot_be_put_back_is_kept_and_named(new, tmp_path, monkeypatch):
    fails = iter([False, True, True])
    fail_renames(monkeypatch, OSError(errno.EIO, "Input/output error"), lambda _: next(fails))
    with pytest.raises(BadInput, match=r"a\.csv is new") as refusal:
        write_files(new)
    [kept] = [name for name, content in contents(tmp_path).items() if content == b"old a"]
    assert kept in str(refusal.value)


def test_a_failure_leaves_no_new_folder(tmp_path, monkeypatch):
    fail_renames(monkeypatch, OSError(errno.ENOSPC, "Full"), lambda target: target.name == "b")
    with pytest.raises(BadInput):
        write_files({tmp_path / "new" / "deep" / name: b"new" for name in "ab"})
    assert contents(tmp_path) == {}


def test_a_file_that_is_held_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    fails = iter([True, True, False])
    fail_renames(monkeypatch, held(), lambda _: next(fails))
    write_file(tmp_path / "a.csv", b"new")
    assert contents(tmp_path) == {"a.csv": b"new"}
