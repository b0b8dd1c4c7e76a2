"""The trial games of packaging/learn_worth.py, which is a script and cannot be imported."""

import runpy
from pathlib import Path

_SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "learn_worth.py"))
LEARNERS, TrialGame, line_of = _SCRIPT["LEARNERS"], _SCRIPT["TrialGame"], _SCRIPT["line_of"]
