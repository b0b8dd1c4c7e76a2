"""Keeps a long evening's games from adding up."""

import gc
import sys


def give_back_memory() -> None:
    """The last game's pictures wait in cycles, and Linux's allocator keeps whatever is freed."""
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
