"""Says a cell's actions in plain English, with the men's names."""

from hotstove.rules.fast_action.cells.grammar import Action

# For one man, and for several.
_VERBS = {
    "out": ("is out", "are out"),
    "safe": ("is safe", "are safe"),
    "doubled off": ("is doubled off", "are doubled off"),
    "score": ("scores", "score"),
    "hold": ("holds", "hold"),
    "steals": ("steals", "steal"),
    "caught": ("is caught stealing", ""),
    "picked off": ("is picked off", ""),
    "hurt": ("is hurt", ""),
    "ejected": ("is ejected", ""),
    "up": ("moves up", "move up"),
}
_GROUPS = {"runners": "the runners", "forced": "forced runners"}
_EVENTS = {
    "option": "the man on third may try to score",
    "no jump": "the runner gets no jump",
    "foul": "the bunt is foul",
    "see": "another chart decides",
}


def in_english(action: Action, name: str) -> str:
    """`name` is that of the man whom the action is about, if it is about one."""
    if not action.who:
        if action.verb in _EVENTS:
            return _EVENTS[action.verb]
        article = "" if action.text.startswith(("no ", "inter")) else "a "
        return f"{'an ' if action.verb == 'error' else article}{action.text}"
    group = action.who in _GROUPS
    words = f"{_GROUPS.get(action.who, name)} {_VERBS[action.verb][group]}"
    far = action.verb == "up" and action.detail != "1"
    return f"{words} {action.detail} bases" if far else words
