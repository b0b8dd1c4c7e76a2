"""Splits a player's name into first and last."""

import re

SUFFIX = re.compile(r"(?i)(jr|sr|ii|iii|iv)\.?")
_PARTICLES = {"de", "del", "della", "di", "la", "le", "van", "von", "vander", "st", "st.", "mc"}


def split_name(name: str) -> tuple[str, str]:
    """The first and last names of `Andy Van Slyke` or `Griffey Jr., Ken`."""
    parts = [part.split() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if len(part) == 1 and SUFFIX.fullmatch(part[0])]
    parts = [part for part in parts if part not in suffixes] or [[]]
    words = parts[0] + [suffix for (suffix,) in suffixes]
    if len(parts) > 1:
        return " ".join(parts[1]), " ".join(words)
    cut = max(len(words) - 1, 0)
    if cut and SUFFIX.fullmatch(words[-1]):
        cut -= 1
    while cut > 0 and words[cut - 1].lower() in _PARTICLES and (cut > 1 or len(words) > 2):
        cut -= 1
        if cut == 1:
            break
    return " ".join(words[:cut]), " ".join(words[cut:])
