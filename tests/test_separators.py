import pytest

from hotstove.separators import guess_separator


@pytest.mark.parametrize(
    ("text", "separator"),
    [
        ("Name,AB\nRose,655\n", ","),
        ("Name;AB;AVG\nRose, Pete;655;282\n", ";"),
        ('"Rose, Pete, Sr."\t655\n', "\t"),
        ("Phillies, 1980\nName|AB\nRose|655\n", "|"),
        ("11 12 13\n14 15 16\n", " "),
    ],
)
def test_it_is_the_commonest_outside_quotes(text, separator):
    assert guess_separator(text) == separator


def test_only_the_marks_that_are_given_count():
    assert guess_separator("1|2|3,4", ",;") == ","
