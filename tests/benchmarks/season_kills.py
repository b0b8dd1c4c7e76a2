"""Kills a running season at random moments, and compares its end with an unbroken run's."""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hotstove.league.season import Season

HOTSTOVE = [sys.executable, "-m", "hotstove"]


def games_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("games/[0-9]*.json")}


def killed_often(folder, year, rules, kills, seed=1):
    """Returns the kills that landed, and the faults."""
    command = [*HOTSTOVE, "season", str(year), "--rules", rules, "--seed", str(seed)]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run([*command, "--out", folder / "unbroken"], check=True, **quiet)
    standings = (folder / "unbroken" / "standings.csv").read_text().splitlines()[1:]
    games = sum(int(row.split(",")[2]) for row in standings) // 2
    kept, random = folder / "kept", Random(seed)
    command += ["--out", folder / "broken", "--keep", kept]
    faults, landed, before = [], 0, {}
    for moment in sorted(random.sample(range(games * 9 // 10), kills)):
        with subprocess.Popen(command, **quiet) as process:
            while process.poll() is None and not (kept / f"games/{moment + 1:04}.json").exists():
                time.sleep(0.002)
            time.sleep(random.uniform(0, 0.02))
            landed += process.poll() is None
            process.kill()
        after = games_in(kept)
        with Season.open(kept, read_only=True) as season:
            faults += season.problems.values()
            faults += [f"{x} does not count" for x in after if not season.result(int(x[:4]))]
        faults += [f"{name} was lost" for name in before if after.get(name) != before[name]]
        before = after
    subprocess.run(command, check=True, **quiet)
    for file in (folder / "unbroken").iterdir():
        if file.read_bytes() != (folder / "broken" / file.name).read_bytes():
            faults.append(f"{file.name} differs")
    return landed, faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--year", type=int, default=1980)
    parser.add_argument("--rules", default="fast-action")
    parser.add_argument("--kills", type=int, default=50)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        landed, faults = killed_often(
            Path(folder), arguments.year, arguments.rules, arguments.kills
        )
    print(f"{landed} kills, {len(faults)} faults", *faults[:20], sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
