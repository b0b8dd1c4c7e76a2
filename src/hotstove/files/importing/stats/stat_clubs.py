"""Sorts the lines of statistics into one season, and a league's into its clubs."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from hotstove.files.importing.cells import A_SIDE, Report, some_of
from hotstove.files.importing.stats.real_seasons import RealPlayer, RealPlayers
from hotstove.files.importing.stats.tables import BATTING, COLUMNS, FIELDING, PITCHING, StatLine
from hotstove.files.io.spreadsheet_dates import full_year
from hotstove.history.stats import Batting, Fielding, Pitching, PlayerSeason

Lines = Sequence[StatLine]

_EVERY_CLUB = re.compile(r"TOT(AL)?|MULTI(PLE)?|[2-9] ?(TMS?|TEAMS)|-( ?-)+")
_SHORT_YEAR = re.compile(r"['\u2019]?([0-9]{2})")
_MIDDLE_YEAR = 1980


def is_whole_year(line: StatLine) -> bool:
    """Whether it is a traded man's total."""
    return bool(_EVERY_CLUB.fullmatch(line.club))


def with_full_years(lines: Lines, wanted: int | None) -> Lines:
    """The lines with each year of two figures made the nearest to the one `wanted`.

    That is done only where such years tell seasons apart.
    """
    short = [_SHORT_YEAR.fullmatch(line.text("Year")) for line in lines]
    full = {line.year for line in lines if line.year}
    if len({found[1] for found in short if found} | {f"{year % 100:02}" for year in full}) < 2:
        return lines
    near = wanted or max(full, default=_MIDDLE_YEAR)
    return [
        line._replace(year=full_year(found[1], near)) if found else line
        for line, found in zip(lines, short, strict=True)
    ]


def seasons_to_choose(lines: Lines) -> list[int]:
    """The years, if they cannot be played together. On an all-time team each man has his own."""
    of_man = defaultdict(set)
    for line in lines:
        if line.year:
            of_man[line.name.key, line.name.id].add(line.year)
    batters = Counter((x.club, x.year) for x in lines if x.table == BATTING and x.year)
    sides = Counter(club for (club, _), size in batters.items() if size >= A_SIDE)
    if any(len(x) > 1 for x in of_man.values()) or any(count > 1 for count in sides.values()):
        return sorted(set().union(*of_man.values()))
    return []


def by_player(lines: Lines) -> list[list[StatLine]]:
    """Each man's lines. Namesakes are told apart by their ids, or else their ages."""
    named = defaultdict(list)
    for line in lines:
        named[line.name.key].append(line)
    players: list[list[StatLine]] = []
    for own in named.values():
        by_id = all(line.name.id for line in own)
        marked = defaultdict(list)
        for line in own:
            marked[line.name.id if by_id else line.text("Age")].append(line)
        tables = Counter(table for his in marked.values() for table in {x.table for x in his})
        if by_id or max(tables[BATTING], tables[PITCHING]) > 1:
            players += marked.values()
        else:
            players.append(own)
    return players


def traded(lines: Lines) -> set[str]:
    """The keys of the names that stand under more than one club."""
    clubs = Counter(key for key, _ in {(x.name.key, x.club) for x in lines if x.club})
    return {key for key, count in clubs.items() if count > 1}


def whole_clubs(lines: Lines) -> list[str]:
    """The clubs with batters enough for a side."""
    batters = Counter(x.club for x in lines if x.table == BATTING and not is_whole_year(x))
    return sorted(club for club, size in batters.items() if club and size >= A_SIDE)


def clubs(lines: Lines, known: RealPlayers, report: Report) -> Mapping[str, Lines]:
    """The lines by club, if they are a league's. Anything less is one team, under no name."""
    teams: dict[str, list[StatLine]] = {club: [] for club in whole_clubs(lines)}
    if len(teams) < 2:
        return {"": lines}
    men = [(own, known.find(own)) for own in by_player(lines)]
    codes = _codes(men)
    placed, left_out = [], []
    for own, real in men:
        if real and all(_has_no_club(line) for line in own if line.table != FIELDING):
            own = _at_real_clubs(own, real, {x: codes[x] for x in codes if codes[x] in teams})
            if his := dict.fromkeys(x.club for x in own if x.club in teams):
                placed.append(f"{own[0].name.whole} ({', '.join(his)})")
        his = dict.fromkeys(x.club for x in own if x.club in teams)
        if not his:
            left_out.append(own[0].name.whole)
        given = {(line.table, line.club) for line in own}
        for line in own:
            if line.club in teams:
                teams[line.club].append(line)
            elif _has_no_club(line):  # A table may give a traded man only his whole year.
                for club in (x for x in his if (line.table, x) not in given):
                    teams[club].append(line)
    if placed:
        report.note(f"The {known.year} season gives the clubs of {some_of(placed)}.")
    if left_out:
        cause = "they are with no club that has nine batters here"
        report.note(f"Left out, as {cause}: {some_of(left_out)}.")
    return teams


def _has_no_club(line: StatLine) -> bool:
    return not line.club or is_whole_year(line)


def _codes(men: Sequence[tuple[Lines, RealPlayer | None]]) -> dict[str, str]:
    """What the tables call each built-in club, going by the men who played only there."""
    votes: Counter[tuple[str, str]] = Counter()
    for own, real in men:
        if real and len(real.stints) == 1 and not _has_no_club(own[0]):
            votes[next(iter(real.stints)), own[0].club] += 1
    return {club: code for (club, code), _ in reversed(votes.most_common())}


def _at_real_clubs(
    own: list[StatLine], real: RealPlayer, codes: Mapping[str, str]
) -> list[StatLine]:
    """His lines at his real clubs: his real year as it was split, or all where he played most."""
    stints = {codes[club]: stint for club, stint in real.stints.items() if club in codes}
    if not stints:
        return own
    if all(real.has_total(line) for line in own if line.table != FIELDING):
        return [x for club, stint in stints.items() for x in _stint(own, club, stint)]
    club = max(stints, key=lambda club: stints[club].batting.games)
    return [line._replace(club=club) if _has_no_club(line) else line for line in own]


def _stint(own: Lines, club: str, stint: PlayerSeason) -> list[StatLine]:
    """What he did with one club, in those tables that have him."""
    models = {line.table: line for line in own}

    def line(table: str, real: Batting | Pitching | Fielding) -> StatLine:
        counts = {column: getattr(real, field) for column, field in COLUMNS[table].items()}
        return models[table]._replace(club=club, counts=counts)

    lines = [line(BATTING, stint.batting)] if BATTING in models else []
    if PITCHING in models and stint.pitching:
        lines.append(line(PITCHING, stint.pitching))
    for at, glove in stint.fielding.items() if FIELDING in models else ():
        lines.append(line(FIELDING, glove)._replace(positions=[at], shares=()))
    return lines
