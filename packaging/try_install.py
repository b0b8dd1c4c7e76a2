"""Tries an installed `hotstove` command in an empty folder: it plays, prints, imports and replays.

python packaging/try_install.py PATH-TO-THE-COMMAND
"""

import csv
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from openpyxl import Workbook

TEAMS = ("--away", "1980-PHI", "--home", "1980-KCA")


def try_command(command: Path) -> None:
    """Exits with a message at the first thing that fails."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def run(*words: str) -> str:
            env = os.environ | {"HOTSTOVE_DATA": str(folder / "data"), "PYTHONPATH": ""}
            done = subprocess.run(
                [command, *words], cwd=folder, env=env, capture_output=True, timeout=300
            )
            expect(done.returncode == 0, f"{' '.join(words)}: {done.stderr.decode()}")
            return done.stdout.decode()

        for rules in ("fast-action", "red-blue"):
            box = run("play", *TEAMS, "--rules", rules, "--seed", "1", "--out", f"{rules}.json")
            expect("Phillies" in box and "Royals" in box, f"{rules} gave no box score")
        run("print", "scorecard", "fast-action.json", "red-blue.json", "--out", "cards.pdf")
        pdf = (folder / "cards.pdf").read_bytes()
        expect(pdf.startswith(b"%PDF") and b"FiraSans" in pdf, "the PDF lacks our typeface")
        book = Workbook()
        for row in csv.reader(run("cards", "1980-PHI", "--format", "csv").splitlines()):
            book.active.append(row)
        book.save(folder / "cards.xlsx")
        expect("Imported" in run("import", "cards.xlsx", "--name", "Mine"), "no team was imported")
        czech = run("cards", "Mine", "--format", "csv").replace("Schmidt", "Dvořák")
        (folder / "czech.csv").write_bytes(czech.encode("cp1250", errors="replace"))
        run("import", "czech.csv", "--name", "Praha", "--encoding", "cp1250")
        expect("Dvořák" in run("cards", "Praha"), "the named encoding was not used")
        run("season", "1871", "--replays", "2", "--jobs", "2", "--seed", "1", "--out", "season")
        standings = (folder / "season" / "standings.csv").read_text(encoding="utf-8")
        expect(standings.count("BS1") == 2, "the worker processes gave no standings")
    print(f"{command} plays both games, prints, imports, and replays a season.")


def expect(holds: bool, fault: str) -> None:
    if not holds:
        sys.exit(f"The install does not work. {fault}")


if __name__ == "__main__":
    try_command(Path(sys.argv[1]).absolute())
