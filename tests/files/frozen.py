"""For the samples of each version, which are never written again."""

import hashlib
from pathlib import Path

SAMPLES = Path(__file__).with_name("samples")


def fingerprint(*paths):
    # A checkout may change the ends of lines.
    content = b"".join(path.read_bytes() for path in paths).replace(b"\r", b"")
    return hashlib.sha256(content).hexdigest()[:16]


def holds(whole, part):
    """Whether all of `part` is in `whole`, which a later version may have added to."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part
