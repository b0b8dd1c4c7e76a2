"""Screenshots of every page and dialog, on a small and a large screen, in both themes.

    python -m tests.benchmarks.window.screens FOLDER [--sizes 100 150]

It also lists any clipped or overlapping text, and any control that has no name or that Tab misses.
"""

import argparse
import subprocess
import sys
from itertools import product
from pathlib import Path

SCREENS, THEMES = ("1366x768", "2560x1440"), ("light", "dark")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", default=["100", "150"])
    arguments, failed = parser.parse_args(), False
    for look in product(SCREENS, arguments.sizes, THEMES):
        folder = arguments.folder / "-".join(look)
        folder.mkdir(parents=True, exist_ok=True)
        print(folder, flush=True)
        failed |= bool(subprocess.call([sys.executable, "-m", "tests.ui.tour", *look, folder]))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
