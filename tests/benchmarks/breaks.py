"""Breaks each formula of breaks.toml in a copy of the project, and says if its tests notice.

    python -m tests.benchmarks.breaks [WORD...]

With words, it tries only the breaks that have one in their name or file. The copy has no `shared`
beside it, as a plain clone has none. The exit status is 1 unless every break is caught.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

PROJECT = Path(__file__).parents[2]


def copy_project(copy):
    for folder in ("src", "resources", "docs", "packaging", "tests"):
        shutil.copytree(
            PROJECT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    shutil.copy(PROJECT / "pyproject.toml", copy)


def run_tests(copy, tests):
    # Compiled files could outlive a break that is undone within the second.
    settings = {"PYTHONPATH": str(copy / "src"), "PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, "-m", "pytest", "-x", *tests.split()]
    return subprocess.run(
        command, cwd=copy, env=os.environ | settings, capture_output=True
    ).returncode


@cache
def pass_unbroken(copy, tests):
    return run_tests(copy, tests) == pytest.ExitCode.OK


def verdict(copy, file, old, new, tests):
    path = copy / file
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    if text.count(old) != 1:
        return "out of date: the old text is not in the file just once"
    if not pass_unbroken(copy, tests):
        return "unknown: its tests do not pass unbroken"
    path.write_text(text.replace(old, new), encoding="utf-8")
    status = run_tests(copy, tests)
    path.write_text(text, encoding="utf-8")
    verdicts = {pytest.ExitCode.OK: "missed", pytest.ExitCode.TESTS_FAILED: "caught"}
    return verdicts.get(status, "unknown: its tests could not be run")


def main(*words):
    breaks = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    verdicts = []
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "project"
        copy_project(copy)
        for name, change in breaks.items():
            if not words or any(word in f"{name} {change['file']}" for word in words):
                verdicts.append(verdict(copy, **change))
                print(f"{name:<45}{verdicts[-1]}", flush=True)
    print(f"{verdicts.count('caught')} of {len(verdicts)} caught")
    return int(set(verdicts) != {"caught"})


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
