"""The one place where the command line imports late, so that nothing waits for another's code."""

import importlib
from types import ModuleType


def load(module: str) -> ModuleType:
    """Imports the window, the parsers, a command, or a slow part that a command may not need."""
    return importlib.import_module(f"hotstove.{module}")
