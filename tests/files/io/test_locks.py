"""Locks, as other running copies see them. tests/reliability has whole windows."""

import subprocess
import sys
import threading
from subprocess import PIPE

import pytest

from hotstove.errors import BadInput
from hotstove.files.io.locks import check_not_locked, try_lock

# How release 1.0 takes a lock. It holds it until it is ended.
AS_IN_1_0 = """
import os, sys
handle = os.open(sys.argv[1], os.O_RDONLY | os.O_CREAT, 0o666)
try:
    if sys.platform == "win32":
        import msvcrt
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
except OSError:
    print("taken", flush=True)
else:
    print("locked", flush=True)
sys.stdin.read()
"""


@pytest.fixture
def game(data_folder):
    return data_folder / "game.json"


@pytest.fixture
def older_copy(game, data_folder):
    (data_folder / "locks").mkdir(parents=True)
    file = data_folder / "locks" / "72917d6e8ae39ba8.lock"
    command = [sys.executable, "-c", AS_IN_1_0, file]
    return lambda: subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True)


def test_an_older_copy_sees_our_lock(game, older_copy):
    with try_lock(game), older_copy() as other:
        assert other.stdout.readline() == "taken\n"


def test_we_see_an_older_copys_lock_until_it_is_killed(game, older_copy):
    with older_copy() as other:
        assert other.stdout.readline() == "locked\n"
        assert try_lock(game) is None
        with pytest.raises(BadInput, match="open in another Hot Stove window"):
            check_not_locked(game)
        other.kill()
    assert try_lock(game)


def test_our_own_lock_does_not_stop_us_writing(game):
    with try_lock(game):
        assert try_lock(game) is None
        check_not_locked(game)


def test_a_lock_ends_in_any_thread_or_when_dropped_and_leaves_no_file(game, data_folder):
    lock = try_lock(game)
    thread = threading.Thread(target=lock.unlock)
    thread.start()
    thread.join()
    assert try_lock(game)
    assert not list(data_folder.glob("locks/*"))


def test_a_file_opens_where_no_lock_can_be_made(game, data_folder):
    data_folder.touch()
    with try_lock(game):
        assert try_lock(game)
