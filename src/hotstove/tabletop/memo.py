"""Remembers what rules work out again and again, so that no rule has a cache of its own."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])


class Memo:
    """The results that have been worked out from one object. A pickled copy starts empty."""

    __slots__ = ("results",)

    def __init__(self) -> None:
        self.results: dict[object, dict[object, Any]] = {}  # By function, and then by arguments.

    def __reduce__(self) -> tuple[object, ...]:
        return Memo, ()


def remembered(function: _Function) -> _Function:
    """Keeps a function's results in the `memo` of its first argument, such as a chart.

    They live as long as that object does. The function must depend on nothing but its arguments,
    which are given by position, and its result must never be changed.
    """

    @wraps(function)
    def look_up(owner: Any, *arguments: object) -> Any:
        try:
            return owner.memo.results[function][arguments]
        except KeyError:
            pass
        result = function(owner, *arguments)
        return owner.memo.results.setdefault(function, {}).setdefault(arguments, result)

    return cast(_Function, look_up)
