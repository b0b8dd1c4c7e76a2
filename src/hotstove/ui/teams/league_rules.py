"""The rules in which leagues differ, as the window names them."""

LEAGUE_RULES = {
    "designated_hitter": "Designated hitter",
    "automatic_runner": "Automatic runner in extras",
    "three_batter_minimum": "Three-batter minimum",
}
