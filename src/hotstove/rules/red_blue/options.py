"""The optional rules."""

from hotstove.tabletop.ruleset import Preset, Switch

BEST_ROW = "best-row"

SWITCHES = (
    Switch(
        BEST_ROW,
        "Take the plainly best row",
        "A plus or minus is played for you, unless the choice of row is a real trade-off.",
    ),
)
PRESETS = (
    Preset("by-the-book", "By the book", frozenset()),
    Preset("replay", "Replay", frozenset({BEST_ROW})),
)
