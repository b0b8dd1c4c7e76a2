"""What the odds' widgets show, and how a chance is written."""

from hotstove.manager.prospects import Prospect


def percent(chance: float, places: int = 0) -> str:
    """Never 0% or 100% for what is in doubt."""
    step = 10.0 ** -(places + 2)
    if 1e-9 < chance < step / 2:
        return f"<{step:.{places}%}"
    if 1e-9 < 1 - chance < step / 2:
        return f">{1 - step:.{places}%}"
    return f"{max(chance, 0):.{places}%}"


def points(gain: float) -> str:
    return f"{100 * gain:+.1f}" if abs(gain) >= 0.0005 else "0.0"


def prospect_words(prospect: Prospect) -> str:
    success = "" if prospect.success is None else f"{percent(prospect.success)} {prospect.aim} · "
    return f"{success}win chance {percent(prospect.win, 1)}"
