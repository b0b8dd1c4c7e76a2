"""Numbers, counts and lists in English, for every sentence that the program writes."""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def ordinal(number: int) -> str:
    """1st, 2nd, 11th, 21st."""
    teen = 10 < number % 100 < 14
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def innings_pitched(outs: int) -> str:
    """17 outs are 5.2 innings."""
    return f"{outs // 3}.{outs % 3}"


def number_word(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def counted_in_words(count: int, thing: str) -> str:
    """`no runs`, `one run`."""
    return f"{number_word(count)} {thing}{'s' * (count != 1)}"


def innings_in_words(outs: int) -> str:
    """`seven innings`, `4 2/3 innings`, `a third of an inning`."""
    if outs % 3 == 0:
        return counted_in_words(outs // 3, "inning")
    if outs < 3:
        return f"{('a third', 'two thirds')[outs - 1]} of an inning"
    return f"{outs // 3} {outs % 3}/3 innings"
