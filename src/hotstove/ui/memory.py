"""Keeps a long evening's games from adding up."""

import gc
import sys

_FILLED = tuple(
    f"hotstove.{x}." for x in ("baseball", "history", "rules", "league", "printing", "ui")
)
_MMAP_THRESHOLD, _ARENA_MAX = -3, -8  # Settings of glibc's allocator.


def settle_in() -> None:
    """Once the program is loaded. Searching all of it for garbage would stall a key."""
    gc.freeze()
    gc.set_threshold(2000, 5, 50)
    gc.enable()
    _tell_the_allocator("mallopt", _ARENA_MAX, 1)  # Or each thread keeps a heap of its own.
    _tell_the_allocator("mallopt", _MMAP_THRESHOLD, 1 << 19)


def give_back_memory() -> None:
    """The last game's pictures wait in cycles, and Linux's allocator keeps whatever is freed."""
    _empty_the_caches()
    gc.collect()
    _tell_the_allocator("malloc_trim", 0)


def _tell_the_allocator(name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        if function := getattr(ctypes.CDLL(None), name, None):
            function(*arguments)


def _empty_the_caches() -> None:
    """Those that have a limit fill with past games' teams. A game holds all that it needs."""
    for name, module in list(sys.modules.items()):
        for value in list(vars(module).values()) if name.startswith(_FILLED) else ():
            if hasattr(value, "cache_info") and value.cache_info().maxsize:
                value.cache_clear()
