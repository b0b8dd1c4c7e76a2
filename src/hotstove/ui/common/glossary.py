"""What baseball's abbreviations mean, for hovering. A game's own ratings come from its rules."""

import re
from collections.abc import Mapping

from hotstove.baseball.field import Position
from hotstove.tabletop.cards.ratings import ASSUMED

Glossary = Mapping[str, str]

HANDS: Glossary = {"L": "Left-handed", "R": "Right-handed", "S": "A switch hitter"}
POSITIONS: Glossary = {x.code: x.word.capitalize() for x in Position} | {"OF": "Outfield"}
LEAGUES: Glossary = {
    "AL": "American League",
    "NL": "National League",
    "NA": "National Association",
    "AA": "American Association",
    "UA": "Union Association",
    "PL": "Players' League",
    "FL": "Federal League",
}
STATISTICS: Glossary = {
    "G": "Games",
    "GS": "Games started",
    "PA": "Plate appearances",
    "AB": "At-bats",
    "R": "Runs",
    "H": "Hits",
    "2B": "Doubles",
    "3B": "Triples",
    "HR": "Home runs",
    "RBI": "Runs batted in",
    "BB": "Walks",
    "IBB": "Intentional walks",
    "SO": "Strikeouts",
    "K": "Strikeouts",
    "HBP": "Hit by a pitch",
    "SB": "Stolen bases",
    "CS": "Caught stealing",
    "SH": "Sacrifice bunts",
    "SF": "Sacrifice flies",
    "GIDP": "Grounded into a double play",
    "LOB": "Left on base",
    "AVG": "Batting average",
    "OBP": "On-base percentage",
    "SLG": "Slugging percentage",
    "OPS": "On-base plus slugging",
    "IP": "Innings pitched",
    "ER": "Earned runs",
    "ERA": "Earned runs in nine innings",
    "WHIP": "Walks and hits in an inning",
    "BF": "Batters faced",
    "W": "Wins",
    "L": "Losses",
    "SV": "Saves",
    "BS": "Blown saves",
    "CG": "Complete games",
    "SHO": "Shutouts",
    "WP": "Wild pitches",
    "BK": "Balks",
    "PO": "Putouts",
    "A": "Assists",
    "E": "Errors",
    "DP": "Double plays",
    "PB": "Passed balls",
    "GB": "Games behind",
    "PCT": "Winning percentage",
    "RA": "Runs allowed",
}
DECISIONS: Glossary = {
    "W": "The winning pitcher",
    "L": "The losing pitcher",
    "SV": "A save",
    "BS": "A blown save",
    "H": "A hold",
}
# The same letter means different things under different headings.
BY_HEADING: Mapping[str, Glossary] = {
    **dict.fromkeys(("Bats", "Hand"), HANDS),
    **dict.fromkeys(("Pos", "Position", "Role"), POSITIONS),
    **dict.fromkeys(("Season", "Today"), STATISTICS),
    "League": LEAGUES,
}

_WORD = re.compile(r"(?<![\w&'])(?:R[123]|\d?[A-Z][A-Z&]*)(?![a-z.'A-Z])")
_A_GRADE = re.compile(r"(?<=[A-Z]{2}) [A-E]\b")  # In `OBR E` the E is no rating of its own.
_GRADES = "ABC"
_AN_AVERAGE = re.compile(rf"[A-Z\d]{re.escape(ASSUMED)}")


def explain(text: str, terms: Glossary) -> str:
    """A line for each code in `text`. A rating may be joined to its value, as in `E5 TA DEF+1`."""
    words = _WORD.findall(_A_GRADE.sub("", text))
    codes = (x[0] if len(x) == 2 and x not in terms and x[1] in _GRADES else x for x in words)
    return "\n".join(f"{code}: {terms[code]}" for code in dict.fromkeys(codes) if code in terms)


def explain_ratings(text: str, ratings: Glossary) -> str:
    """A line for each rating in a tag such as `OBR A · SP C?`."""
    lines = explain(text, ratings)
    return f"{lines}\n{ASSUMED} marks a league average." if _AN_AVERAGE.search(text) else lines
