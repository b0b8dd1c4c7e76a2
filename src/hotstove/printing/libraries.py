"""The system libraries that Qt needs on Linux, and what to tell a user who lacks one.

Qt's own message blames xcb-cursor whichever is missing, and then it aborts.
"""

import ctypes
import platform
import re
import sys

_INSTALLERS = {"debian": "apt install", "fedora": "dnf install", "arch": "pacman -S"}
# Each library's package for each of the above.
_FOR_PRINTING = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libX11", "libx11"),
    "libxcb.so.1": ("libxcb1", "libxcb", "libxcb"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libzstd.so.1": ("libzstd1", "libzstd", "zstd"),
}
_FOR_A_WINDOW = _FOR_PRINTING | {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", *["xcb-util-renderutil"] * 2),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util", "xcb-util"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb", "libxcb"),
}


def missing_libraries(window: bool) -> str:
    """A message that names all that is missing and the command that installs it, or else ""."""
    if sys.platform != "linux":
        return ""
    wanted = _FOR_A_WINDOW if window else _FOR_PRINTING
    # One may fail for want of another. If that is none of ours, installing the first brings it.
    faults = {name: fault for name in wanted if (fault := _fault_in(name))}
    missing = sorted({fault if fault in wanted else name for name, fault in faults.items()})
    if not missing:
        return ""
    families = _INSTALLERS.keys() & _families()
    lines = [f"This computer lacks {', '.join(sorted(set(faults.values())))}."]
    if families:
        lines.append("To put that right, open a terminal and type:")
    else:
        lines.append("Your package manager has it. On Debian, Fedora and Arch the commands are:")
    for place, (family, installer) in enumerate(_INSTALLERS.items()):
        if family in families or not families:
            packages = dict.fromkeys(wanted[name][place] for name in missing)
            lines.append(f"  sudo {installer} {' '.join(packages)}")
    return "\n".join(lines)


def why_qt_failed(error: ImportError, window: bool) -> str:
    return missing_libraries(window) or f"Qt cannot be loaded: {error}. Install Hot Stove again."


def _fault_in(library: str) -> str:
    """The file that stops it from loading, if any does."""
    try:
        ctypes.CDLL(library)
    except OSError as error:
        named = re.search(r"([^/\s:]+\.so[.\d]*):", str(error))
        return named[1] if named else library
    return ""


def _families() -> list[str]:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return []
    return f"{release['ID']} {release.get('ID_LIKE', '')}".replace("ubuntu", "debian").split()
