"""Builds the stand-alone app for this system, tries it, and packs it into one file.

uv run --group app python packaging/build_app.py [--out DIR]
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from try_install import TEAMS, expect, try_command

from hotstove import __version__

ROOT = Path(__file__).parents[1]
APP = ROOT / "packaging" / "app"
NAME = "Hot Stove"


def draw_icon(path: Path, size: int) -> None:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ROOT / "resources" / "icon.svg")).render(painter)
    if not image.save(str(path)):
        sys.exit(f"{path} cannot be written.")


def freeze(work: Path) -> Path:
    """The folder that a user is to get."""
    draw_icon(work / "hotstove.ico", 256)
    draw_icon(work / "hotstove.icns", 512)
    places = ["--workpath", work, "--distpath", work / "built"]
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places]
    subprocess.run([*command, APP / "hotstove.spec"], check=True)
    folder = work / "built" / NAME
    if sys.platform == "darwin":
        shutil.rmtree(folder)
        folder.mkdir()
        folder.with_suffix(".app").rename(folder / f"{NAME}.app")
    return folder


def libraries(name: str) -> set[str]:
    """All that a package needs, however far down."""
    wanted = map(Requirement, metadata.requires(name) or ())
    direct = {x.name for x in wanted if not x.marker or x.marker.evaluate({"extra": ""})}
    return direct.union(*map(libraries, direct))


def gather_licences(folder: Path) -> None:
    shutil.copytree(APP / "licences", folder)
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts = {
        "Hot Stove/LICENSE.txt": ROOT / "LICENSE",
        "Season data/LICENSE.txt": ROOT / "resources" / "seasons" / "LICENSE.md",
        "Python/LICENSE.txt": next(x for home in homes for x in home.glob("LICENSE.txt")),
    }
    for library in map(metadata.distribution, libraries("hotstove") | {"pyinstaller"}):
        title = f"{library.name} {library.version}"
        (folder / title).mkdir(exist_ok=True)
        terms = library.metadata.get("License-Expression") or library.metadata.get("License")
        (folder / title / "terms.txt").write_text(f"{terms or 'See beside.'}\n", encoding="utf-8")
        for file in library.files or ():
            home, *inside = file.parts
            is_notice = any(x in "/".join(inside).upper() for x in ("LICEN", "COPYING", ".CDX."))
            if home.endswith(".dist-info") and is_notice:
                texts["/".join([title, *inside])] = Path(file.locate())
    for name, source in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)


def gather_system_licences(inner: Path, folder: Path) -> None:
    """Of the libraries that were copied from this computer, which must be Debian or Ubuntu."""

    def ask(*words: str) -> str:
        return subprocess.run(["dpkg-query", *words], capture_output=True, text=True).stdout

    copied = [f"*/{x.name}" for x in inner.glob("lib*.so*") if not x.is_symlink()]
    folder.mkdir()
    for package in {line.split(": ")[0] for line in ask("--search", *copied).splitlines()}:
        source = ask("--show", "--showformat=${source:Package} ${source:Version}", package)
        notice = Path("/usr/share/doc", package.split(":")[0], "copyright")
        if notice.exists():
            shutil.copyfile(notice, folder / f"{source.replace(':', '_')}.txt")
        else:
            print(f"This computer has no copyright file for {package}.", file=sys.stderr)
    # The notices point to these for the licences' full text.
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")


def finish_for_linux(folder: Path) -> None:
    inner = folder / "_internal"
    # Only Python's own files: stripping breaks the libraries that come in wheels.
    own = [*inner.glob("libpython*"), *inner.glob("**/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *own], check=True)
    draw_icon(folder / "hotstove.png", 256)
    shutil.copy(ROOT / "resources" / "hotstove.desktop", folder)
    gather_system_licences(inner, folder / "Licences" / "System libraries")


def try_odds(command: Path, window: Path, work: Path) -> None:
    """Exits unless the `window` program, which has no console, gets odds from its worker."""
    game, env = work / "game.json", os.environ | {"HOTSTOVE_DATA": str(work / "data")}
    play = [command, "play", *TEAMS, "--seed", "1", "--out", game]
    subprocess.run(play, env=env, check=True, capture_output=True)
    checked = subprocess.run([window, "--check-odds", game], env=env, timeout=300)
    expect(checked.returncode == 0, "No odds came from the worker process.")
    print(f"{window} gets its odds.")


def pack(folder: Path) -> Path:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    stem = folder.with_name(f"hotstove-{__version__}-{system}-{platform.machine().lower()}")
    if sys.platform == "darwin":  # Python's zip would lose the links inside the bundle.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, f"{stem}.zip"], check=True)
        return Path(f"{stem}.zip")
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(stem), kind, folder.parent, folder.name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder to fill")
    out = parser.parse_args().out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as work:
        folder = freeze(Path(work))
        gather_licences(folder / "Licences")
        if sys.platform == "linux":
            finish_for_linux(folder)
        inside = {"win32": "hotstove.exe", "darwin": f"{NAME}.app/Contents/MacOS/hotstove"}
        command = folder / inside.get(sys.platform, "hotstove")
        window = folder / f"{NAME}.exe" if sys.platform == "win32" else command
        try_command(command)
        try_odds(command, window, Path(work))
        archive = pack(folder)
        size = sum(x.lstat().st_size for x in folder.rglob("*"))
        packed = Path(shutil.move(archive, out / archive.name))
    print(f"{packed}: {packed.stat().st_size / 1e6:.0f} MB, and {size / 1e6:.0f} MB unpacked")


if __name__ == "__main__":
    main()
