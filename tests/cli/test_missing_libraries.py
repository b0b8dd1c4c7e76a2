"""A library is hidden by an empty file of its name, which the loader finds first and refuses."""

import ctypes
import os
import platform
import subprocess
import sys

import pytest

from hotstove.printing.libraries import missing_libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt brings its own")


def refusal(folder, hidden, *words, **environment):
    for library in hidden:
        (folder / library).touch()
    env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
    env |= {"LD_LIBRARY_PATH": str(folder), "QT_QPA_PLATFORM": "xcb", **environment}
    command = [sys.executable, "-m", "hotstove", *words]
    done = subprocess.run(command, env=env, cwd=folder, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert all(line.startswith("hotstove: ") for line in done.stderr.splitlines()), done.stderr
    return done.stderr


def packages(message):
    if "apt install" not in message:
        pytest.skip("these are Debian's names")
    return set(message.split("apt install")[1].splitlines()[0].split())


@pytest.mark.parametrize(
    "hidden",
    [
        {"libxcb-cursor.so.0": "libxcb-cursor0", "libxcb-icccm.so.4": "libxcb-icccm4"},
        {"libEGL.so.1": "libegl1", "libxkbcommon.so.0": "libxkbcommon0"},
        {"libglib-2.0.so.0": "libglib2.0-0"},
    ],
    ids=["as the window opens", "as QtGui loads", "as QtCore loads"],
)
def test_the_window_names_all_that_is_missing(tmp_path, hidden):
    named = packages(refusal(tmp_path, hidden))
    assert set(hidden.values()) <= named and "libfreetype6" not in named


def test_printing_asks_only_for_what_it_needs(tmp_path):
    hidden = ["libfontconfig.so.1", "libxcb-cursor.so.0"]
    message = refusal(tmp_path, hidden, "print", "blank", "--out", "card.pdf")
    assert packages(message) == {"libfontconfig1"}


def test_a_display_that_is_not_there(tmp_path):
    if missing_libraries(window=True):
        pytest.skip("this computer could not open a window on any display")
    assert "needs a display" in refusal(tmp_path, [])


@pytest.mark.parametrize(
    ("release", "commands"),
    [
        ({"ID": "linuxmint", "ID_LIKE": "ubuntu"}, ["apt install libxcb-icccm4"]),
        ({"ID": "rocky", "ID_LIKE": "rhel fedora"}, ["dnf install xcb-util-wm"]),
        (
            {"ID": "gentoo"},
            ["apt install libxcb-icccm4", "dnf install xcb-util-wm", "pacman -S xcb-util-wm"],
        ),
    ],
)
def test_the_command_suits_the_system(monkeypatch, release, commands):
    def load(name):
        if "icccm" in name:
            raise OSError(f"{name}: cannot open shared object file: No such file or directory")

    monkeypatch.setattr(ctypes, "CDLL", load)
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: release)
    assert missing_libraries(window=True).splitlines()[2:] == [f"  sudo {x}" for x in commands]
