"""Keeps a long evening's games from adding up."""

import gc
import sys

_FILLED = tuple(f"hotstove.{x}." for x in ("baseball", "history", "rules", "league", "printing"))


def spare_the_keys() -> None:
    """Once the program is loaded. Searching all of it for garbage would stall a key."""
    gc.freeze()
    gc.set_threshold(5000)
    gc.enable()


def give_back_memory() -> None:
    """The last game's pictures wait in cycles, and Linux's allocator keeps whatever is freed."""
    _empty_the_caches()
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)


def _empty_the_caches() -> None:
    """Those that have a limit fill with past games' teams. A game holds all that it needs."""
    for name, module in list(sys.modules.items()):
        for value in list(vars(module).values()) if name.startswith(_FILLED) else ():
            if hasattr(value, "cache_info") and value.cache_info().maxsize:
                value.cache_clear()
