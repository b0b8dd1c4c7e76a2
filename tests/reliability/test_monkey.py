"""As much of the monkey as there is time for. monkey.py says how to run all 20,000."""

import subprocess
import sys
from pathlib import Path


def test_keys_and_clicks_at_random_raise_nothing():
    command = [sys.executable, "-m", "tests.reliability.monkey", "1", "1000", "--steady"]
    ran = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert "1000 keys and clicks" in ran.stdout and "GamePage" in ran.stdout
