"""Checks a chart cell that comes from a file, so that no rule meets a surprise in mid-game."""

from hotstove.errors import BadInput
from hotstove.rules.fast_action.cards import RESULTS
from hotstove.rules.fast_action.cells.grammar import parse_cell
from hotstove.tabletop.charts.chart import NO_CHANGE, OUT, SAFE, Chart, Layout

_SUB_CHARTS = ("z-fielding", "z-injury")


def check_result(result: str, model: Chart) -> None:
    if result == NO_CHANGE and NO_CHANGE in model.results:
        return
    example = next(result for result in model.results if result != NO_CHANGE)
    if model.layout is Layout.FIGURES or model.legend:
        known = list(model.legend or (SAFE, OUT))
        if result not in (RESULTS if example in RESULTS else known):
            raise BadInput(f"'{result}' is not one of {', '.join(known)}")
    elif example.lstrip("+-").isdigit():
        if not (result.isascii() and result.removeprefix("+").removeprefix("-").isdigit()):
            raise BadInput(f"'{result}' is not a whole number")
    else:
        for action in (action for branch in parse_cell(result) for action in branch.actions):
            leads_on = action.verb == "see"
            if leads_on and (action.detail not in _SUB_CHARTS or model.name in _SUB_CHARTS):
                raise BadInput(f"'{action.text}' cannot be followed from here")
