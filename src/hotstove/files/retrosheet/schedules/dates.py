"""The dates of a schedule, however they are written, and whether day or month comes first."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hotstove.errors import BadInput
from hotstove.files.io.spreadsheet_dates import day_of_serial, full_year, month_named

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)(s|rs?|s?day|nesday|rsday|urday)?\b")
_LONGEST = 60
# A time of day, and the (2) that marks a second game.
_TIME = re.compile(r"(t|\b)\d\d?:\d\d.*|\b\d\d? ?[ap]\.?m\b.*|\(\d\)")
_COMPACT = re.compile(r"(\d\d)[,. ']?(\d\d)(\d)[,. ']?(\d)(\d\d)([.,]0+)?")
# Such as 04141975 and 750414.
_RUN_TOGETHER = re.compile(r"(\d\d?)(\d\d)((?:18|19|20)\d\d)|(\d\d)(\d\d)(\d\d)")
_TIME_OF_A_DAY_NUMBER = re.compile(r"(?<=^\d{5})[.,]\d+$")
_EXPONENT = re.compile(r"\d[.,]\d{7,}e\+?0?7")
_SEASON = ((3, 15), (11, 5))  # No regular season has begun sooner or ended later.
_A_BREAK, _A_MONTH = 7, 28  # In days.


class DateOrder(Enum):
    """Which figure of a date comes first."""

    MONTH_FIRST = "month"
    DAY_FIRST = "day"
    YEAR_FIRST = "year"


class WrittenDate(NamedTuple):
    """A date in a file."""

    line: int
    text: str
    weekday: str = ""  # From a column of its own.


def weekday_in(text: str) -> int | None:
    found = _WEEKDAY.search(text[:_LONGEST].lower())
    return _WEEKDAYS.index(found[1]) if found else None


def _readings(text: str, year: int) -> dict[DateOrder, date]:
    found = {}
    for order, (written, month, day) in _parts(text).items():
        try:
            found[order] = date(full_year(written, year), int(month), int(day))
        except ValueError:
            continue
    return found


def _parts(text: str) -> dict[DateOrder, tuple[str, str, str]]:
    """The year, month and day, as written."""
    text = unicodedata.normalize("NFKC", text).lower().strip("='\" ")
    text = _WEEKDAY.sub(" ", _TIME.sub("", text)).strip(" ,")
    if _EXPONENT.fullmatch(text):
        text = f"{float(text.replace(',', '.')):.0f}"
    if run_together := _RUN_TOGETHER.fullmatch(text):
        return _all_figures([figure for figure in run_together.groups() if figure])
    if compact := _COMPACT.fullmatch(text):
        digits = "".join(compact.groups("")[:5])
        return dict.fromkeys(DateOrder, (digits[:4], digits[4:6], digits[6:]))
    if serial := day_of_serial(_TIME_OF_A_DAY_NUMBER.sub("", text)):
        return dict.fromkeys(DateOrder, (str(serial.year), str(serial.month), str(serial.day)))
    figures = re.findall("[0-9]+", text)
    if any(len(figure) not in (1, 2, 4) for figure in figures):
        return {}
    words = re.findall(r"[^\W\d_]{3,}", text)
    if not words:
        return _all_figures(figures)
    month = month_named(words[-1])
    if month is None or len(words) > 2 or len(figures) not in (1, 2):
        return {}
    if len(figures) == 1:
        return dict.fromkeys(DateOrder, ("", str(month), figures[0]))
    day, year = figures[::-1] if len(figures[0]) == 4 else figures
    return dict.fromkeys(DateOrder, (year, str(month), day))


def _all_figures(figures: list[str]) -> dict[DateOrder, tuple[str, str, str]]:
    if len(figures) not in (2, 3):
        return {}
    first, second, third = (*figures, "")[:3]
    if len(first) == 4:
        return dict.fromkeys(DateOrder, (first, second, third))
    orders = {
        DateOrder.MONTH_FIRST: (third, first, second),
        DateOrder.DAY_FIRST: (third, second, first),
    }
    if len(first) == 2 and 0 < len(third) <= 2:
        orders[DateOrder.YEAR_FIRST] = (first, second, third)
    return orders


class DateReader:
    """Reads the dates of one year's schedule. The year fills in what a date leaves out."""

    def __init__(self, year: int) -> None:
        self.year = year
        self._readings = lru_cache(maxsize=4096)(_readings)

    def readings(self, text: str) -> dict[DateOrder, date]:
        """The day that `text` is in each order that fits it. Empty if it is no date."""
        return self._readings(text, self.year) if len(text) <= _LONGEST else {}

    def order_of(self, name: str, dates: Sequence[WrittenDate]) -> DateOrder:
        """The one order that fits a file. Each date must have some reading. Raises BadInput."""
        orders = self._possible(name, dates)
        days = {order: [self.readings(x.text)[order] for x in dates] for order in orders}
        weekdays = [weekday_in(f"{x.weekday} {x.text}") for x in dates]
        fits = {order: self._fit(days[order], weekdays) for order in orders}
        best = [order for order in orders if fits[order] == max(fits.values())]
        # Baseball is played daily, so 4/5, 4/6 and 4/7 are not a game a month.
        gaps = {x: [(b - a).days for a, b in pairwise(sorted(set(days[x])))] for x in best}
        daily = [x for x in best if gaps[x] and min(gaps[x]) <= _A_BREAK]
        if len(daily) == 1 and all(min(gaps[x]) >= _A_MONTH for x in best if x not in daily):
            return daily[0]
        for other in best[1:]:
            for written, one, two in zip(dates, days[best[0]], days[other], strict=True):
                if one != two:
                    raise BadInput(
                        f'{name}, line {written.line}: "{written.text}" may be '
                        f"{day_and_month(one)} or {day_and_month(two)}, and nothing in the file "
                        f"says which. Write the dates as {one} or {two}, or spell out the month."
                    )
        return best[0]

    def _possible(self, name: str, dates: Sequence[WrittenDate]) -> list[DateOrder]:
        orders, settled_by = list(DateOrder), dates[0]
        for written in dates:
            left = [order for order in orders if order in self.readings(written.text)]
            if not left:
                raise BadInput(
                    f'{name}, line {written.line}: "{written.text}" does not have its day and '
                    f'month in the order of "{settled_by.text}" on line {settled_by.line}. Write '
                    f"all the dates in one way, such as {self.year}-04-09."
                )
            if left != orders:
                orders, settled_by = left, written
        return orders

    def _fit(self, days: list[date], weekdays: list[int | None]) -> tuple[int, int, bool]:
        return (
            sum(day.year == self.year for day in days),
            sum(day.weekday() == named for day, named in zip(days, weekdays, strict=True)),
            all(_SEASON[0] <= (day.month, day.day) <= _SEASON[1] for day in days),
        )


def day_and_month(day: date) -> str:
    return f"{day.day} {day:%B}"
