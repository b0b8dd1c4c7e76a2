"""Undoes what a spreadsheet does to `2-9` and `11-14`, which it takes for dates."""

import re
import unicodedata
from datetime import date, timedelta
from functools import lru_cache

Pair = tuple[int, int]

# How each month begins in the languages of Europe, without accents.
_MONTHS = (
    "jan ene gen sty led tammi oca янв ian",
    "feb fev lut uno helmi sub фев",
    "mar mrz mrt maa mae bre мар",
    "apr avr abr kwi dub huhti nis апр",
    "may mai mag mei maj kve touko маи мая",
    "jun juin giu cze cvn kesa haz июн iun",
    "jul juil lug lip cvc heina tem июл iul",
    "aug aou ago sie srp elo agu авг",
    "sep set wrz zar syys eyl сен szep",
    "oct okt ott out paz rij loka eki окт",
    "nov lis marras kas ноя noi",
    "dec dez dic des gru pro joulu ara дек",
)
_BEGINNINGS = sorted(
    ((start, month) for month, starts in enumerate(_MONTHS, 1) for start in starts.split()),
    key=lambda pair: -len(pair[0]),
)
_NAMES = {month: starts[:3] for month, starts in enumerate(_MONTHS, 1)}
_SERIAL = re.compile(r"([1-7][0-9]{4})([.,]0+)?")
_DAY_ZERO = date(1899, 12, 30)
_MIDNIGHT = re.compile(r"[ t]+(0?0|12)[:.]00([:.]00)?(\.0+)?( ?am|z)?$")
_FILLERS = {"de", "of", "st", "nd", "rd", "th", "\u0433"}


def ranges_behind(text: str) -> list[str]:
    """Every rising range, such as `2-9`, that a spreadsheet may have made into this date."""
    return [f"{low}-{high}" for low, high in pairs_behind(text) if low <= high]


@lru_cache(maxsize=4096)
def pairs_behind(text: str) -> list[Pair]:
    """Every two numbers that may have been typed. Empty if the text is no date."""
    if len(text) > 40:
        return []
    text = _MIDNIGHT.sub("", text.casefold().strip())
    day = day_of_serial(text)
    text = re.sub(r"([0-9]{1,2}) ?[月월]", lambda x: f" {_NAMES.get(int(x[1]), '?')} ", text)
    text = _without_accents(re.sub("[年日년일]", " ", text))
    words = [word for word in re.findall(r"[^\W\d_]+", text) if word not in _FILLERS]
    figures, pairs = re.findall("[0-9]+", text), []
    if day:
        pairs = _typed_as(day.year, day.month, day.day)
    elif re.fullmatch(r"[0-9]+([-/.] ?[0-9]+)+\.?", text):
        pairs = _all_figures(figures)
    elif len(words) == 1 and (month := month_named(words[0])):
        pairs = _with_month(month, figures)
    return list(dict.fromkeys(pairs))


def day_of_serial(text: str) -> date | None:
    """The day that a spreadsheet keeps as this number."""
    serial = _SERIAL.fullmatch(text)
    return _DAY_ZERO + timedelta(int(serial[1])) if serial else None


def full_year(written: str, near: int) -> int:
    """The year in full. Two figures mean the nearest that ends in them, and none means `near`."""
    if len(written) == 4:
        return int(written)
    return near + (int(written) - near + 50) % 100 - 50 if written else near


def month_named(word: str) -> int | None:
    """The number of a month, from 1. `word` is in small letters."""
    plain = _without_accents(word)
    return next((month for start, month in _BEGINNINGS if plain.startswith(start)), None)


def _without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _with_month(month: int, figures: list[str]) -> list[Pair]:
    numbers = [int(figure) for figure in figures]
    if len(numbers) == 1:
        other = numbers[0] % 100  # A day, or a year.
        return [(month, other), (other, month)] if numbers[0] <= 31 else [(month, other)]
    if len(numbers) != 2:
        return []
    day, year = numbers[::-1] if len(figures[0]) == 4 else numbers
    return _typed_as(year, month, day)


def _all_figures(figures: list[str]) -> list[Pair]:
    numbers = [int(figure) for figure in figures]
    if len(numbers) == 2:  # 11/14, or 11/2014.
        first, second = sorted(numbers) if max(numbers) > 1900 else numbers
        return [(first, second % 100), (second % 100, first)]
    if len(numbers) != 3:
        return []
    if len(figures[0]) == 4:
        return _typed_as(*numbers)
    first, second, year = numbers
    return _typed_as(year, first, second) + _typed_as(year, second, first)


def _typed_as(year: int, month: int, day: int) -> list[Pair]:
    """A month and a day in either order, or a month and a year, which gets the first day."""
    if not (1 <= month <= 12 and 1 <= day <= 31):
        return []
    pairs = [(month, day), (day, month)]
    return [*pairs, (month, year % 100)] if day == 1 else pairs
