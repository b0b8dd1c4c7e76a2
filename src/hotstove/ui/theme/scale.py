"""The size of everything on the screen, which follows the user's text size."""

import os
from functools import cache

from hotstove.files.settings.appearance import load_appearance

_SCALE = "QT_SCALE_FACTOR"


def prepare_scale() -> None:
    """Sets Qt's scale from the text size, so that all grows together. Qt reads it only at start."""
    size = load_appearance().text_size
    try:
        usual = float(_system_scale() or 1)
    except ValueError:
        usual = 1
    if size != 100:
        os.environ[_SCALE] = f"{usual * size / 100:g}"


def unscaled_environment() -> dict[str, str]:
    """The environment for another start, which works out its own scale."""
    others = {name: value for name, value in os.environ.items() if name != _SCALE}
    return others | ({_SCALE: _system_scale()} if _system_scale() else {})


@cache
def _system_scale() -> str:
    """What the desktop had asked for, before the text size was added to it."""
    return os.environ.get(_SCALE, "")
