"""Joins the lines of the three tables into players' seasons, and those into teams."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from hotstove.baseball.team import Player
from hotstove.baseball.terms import Position
from hotstove.files.importing import names
from hotstove.files.importing.cells import NO_CELL, Report, listed
from hotstove.files.importing.stat_tables import BATTING, COLUMNS, FIELDING, PITCHING, StatLine
from hotstove.history.stats import Batting, Fielding, Pitching, PlayerSeason
from hotstove.tabletop.own_team import new_id

Lines = Sequence[StatLine]

_EVERY_TEAM = re.compile(r"TOT|[2-9]TMS?", re.IGNORECASE)  # A traded player's whole year.
_MARKS = {"*": "L", "#": "S"}
_A_SIDE = 9
_STRIKEOUTS = 0.1  # For each turn at bat, where they were not kept.


def clubs(lines: Lines) -> dict[str, Lines]:
    """A league's tables hold several teams. Anything less is one team, under no name."""
    batters = Counter(x.text("team").upper() for x in lines if x.table == BATTING)
    whole = [x for x, n in batters.items() if x and n >= _A_SIDE and not _EVERY_TEAM.fullmatch(x)]
    if len(whole) < 2:
        return {"": lines}
    played_for = {(x.name.key, x.text("team").upper()) for x in lines}

    def belongs(line: StatLine, team: str) -> bool:
        """A league's fielding table may give a traded player only his whole year."""
        written = line.text("team").upper()
        loose = not written or (line.table == FIELDING and _EVERY_TEAM.fullmatch(written))
        return (line.name.key, team) in played_for if loose else written == team

    return {team: [x for x in lines if belongs(x, team)] for team in sorted(whole)}


def seasons(lines: Lines, report: Report) -> list[PlayerSeason]:
    men: dict[str, PlayerSeason] = {}
    strangers, idle = [], []
    for own in _by_player(lines):
        tables = {table: [x for x in own if x.table == table] for table in COLUMNS}
        if not tables[BATTING] and not tables[PITCHING]:
            strangers.append(own[0].name.whole)
        elif not tables[PITCHING] and all(x.positions == [Position.PITCHER] for x in own):
            idle.append(own[0].name.whole)
        else:
            man = _season(tables, men, report)
            men[man.player.id] = man
    fielders = {x.name.key for x in lines if x.table == FIELDING}
    if report.problems:
        return list(men.values())  # Men may be missing only because their rows were refused.
    if fielders and len(strangers) >= len(fielders):
        sheet = next(names.name_cell(x.cells).sheet for x in lines if x.table == FIELDING)
        report.problem(sheet, "none of its fielders is in the batting or pitching table")
    elif strangers:
        report.note(f"Left out, as only the fielding table has them: {listed(strangers)}.")
    if idle:
        report.note(f"Left out, as the pitching table does not have them: {listed(idle)}.")
    return list(men.values())


def _by_player(lines: Lines) -> list[list[StatLine]]:
    """Namesakes are told apart by their ids, or else their ages."""
    named = defaultdict(list)
    for line in lines:
        named[line.name.key].append(line)
    players = []
    for own in named.values():
        by_id = all(line.name.id for line in own)
        marks = [line.name.id if by_id else line.text("Age") for line in own]
        tables = Counter(table for table, _ in set(zip((x.table for x in own), marks, strict=True)))
        if not by_id and max(tables[BATTING], tables[PITCHING]) < 2:
            marks = [""] * len(own)
        for mark in dict.fromkeys(marks):
            players.append([line for line, x in zip(own, marks, strict=True) if x == mark])
    return players


def _year(lines: Lines, report: Report) -> dict[str, int]:
    """One line, or a traded player's total, or else his stints added up."""
    stints: dict[str, StatLine] = {}
    for line in lines:
        earlier = stints.setdefault(line.text("team").upper(), line)
        if earlier.counts != line.counts and not (line.text("team") and line.text("Lg")):
            cell = names.name_cell(earlier.cells)
            where = f"row {cell.row} of {cell.sheet}"
            report.problem(names.name_cell(line.cells), f"{line.name.whole} is also on {where}")
        elif earlier.counts != line.counts and not _EVERY_TEAM.fullmatch(line.text("team")):
            stints[f"again {len(stints)}"] = line  # He came back to a team that had traded him.
    totals = [line for team, line in stints.items() if _EVERY_TEAM.fullmatch(team)]
    year: Counter[str] = Counter()
    for line in totals[:1] or stints.values():
        year.update(line.counts)
    return dict(year)


def _fields(table: str, counts: Mapping[str, int]) -> dict[str, int]:
    return {COLUMNS[table][column]: count for column, count in counts.items()}


def _season(
    tables: Mapping[str, Lines], taken: Mapping[str, PlayerSeason], report: Report
) -> PlayerSeason:
    bat, arm = _year(tables[BATTING], report), _year(tables[PITCHING], report)
    estimated = _estimate(bat, arm)
    pitching = Pitching(**_fields(PITCHING, arm)) if arm else None
    batting = Batting(**_fields(BATTING, bat))
    batting = batting._replace(games=max(batting.games, arm.get("G", 0)))
    usual = [at for line in tables[BATTING] for at in line.positions]
    fielding = _fielding(tables[FIELDING], usual, batting.games, pitching, report)
    return PlayerSeason(_player(tables, taken, report), batting, pitching, fielding, estimated)


def _estimate(bat: dict[str, int], arm: dict[str, int]) -> tuple[str, ...]:
    """Fills in what early seasons and small leagues did not keep, and says which columns."""
    guesses = []
    if bat.get("AB"):
        times_on = bat.get("H", 0) + bat.get("BB", 0)
        guesses += [(bat, "SO", _STRIKEOUTS * bat["AB"]), (bat, "R", 0.38 * times_on)]
    if arm:
        outs, games = arm.get("IP", 0), arm.get("G", 0)
        runners = sum(arm.get(column, 0) for column in ("H", "BB", "HBP"))
        runs = arm.get("R", arm["ER"] / 0.88 if "ER" in arm else 0.35 * runners)
        starts = min(max(outs - 4 * games, 0) / 15, games)
        guesses += [(arm, "R", runs), (arm, "ER", 0.88 * runs), (arm, "GS", starts)]
        guesses += [(arm, "BF", 0.97 * outs + runners), (arm, "SO", _STRIKEOUTS * (outs + runners))]
    guesses = [guess for guess in guesses if guess[1] not in guess[0]]
    for counts, column, guess in guesses:
        counts[column] = round(guess)
    return tuple(dict.fromkeys(column for _, column, _ in guesses))


def _player(tables: Mapping[str, Lines], taken: Mapping[str, object], report: Report) -> Player:
    """The mark after a name is for batting in one table, and for throwing in the other."""
    lines = [*tables[BATTING], *tables[PITCHING]]
    name = lines[0].name
    throws = "L" if any(x.name.mark == "*" for x in tables[PITCHING]) else "R"
    bats = _MARKS.get(name.mark, "R") if tables[BATTING] else throws
    for line in lines:
        bats = names.read_hand(line.cells.get("bats", NO_CELL), "LRS", report) or bats
        throws = names.read_hand(line.cells.get("throws", NO_CELL), "LR", report) or throws
    return Player(new_id(name.id or name.whole, taken), name.first, name.last, bats, throws)


def _fielding(
    lines: Lines, usual: list[Position], games: int, pitching: Pitching | None, report: Report
) -> dict[Position, Fielding]:
    """A line is for one position, or for all that he played."""
    by_places = defaultdict(list)
    for line in lines:
        places = line.positions or ([Position.PITCHER] if pitching and not usual else usual)
        if not places and line.text("Pos").upper() not in ("", "UT", "PH", "PR", "H"):
            report.problem(line.cells["Pos"], f"{line.cells['Pos'].quoted} is not a position")
        by_places[tuple(places)].append(line)
    fielding: dict[Position, Fielding] = {}
    for group in sorted(by_places, key=len):
        whole = Fielding(**_fields(FIELDING, _year(by_places[group], report)))
        if fielding.keys().isdisjoint(group):  # Or else it is the sum of other lines.
            fielding |= _shared_out(whole, group, usual, pitching)
    if pitching:
        fielding.setdefault(Position.PITCHER, Fielding(pitching.games))
    elif not fielding:
        fielding = _shared_out(Fielding(games), usual, usual, None)
    if Position.DESIGNATED_HITTER in usual:
        spare = games - sum(x.games for at, x in fielding.items() if at <= Position.RIGHT_FIELD)
        fielding[Position.DESIGNATED_HITTER] = Fielding(max(spare, 1))
    return dict(sorted(fielding.items()))


def _shared_out(
    whole: Fielding, places: Sequence[Position], usual: list[Position], pitching: Pitching | None
) -> dict[Position, Fielding]:
    """Positions are listed by games, so each is given a quarter as many as the one before."""
    places = [at for at in places if at <= Position.RIGHT_FIELD] or places
    if tuple(places) == names.OUTFIELD:
        places = [at for at in usual if at.in_outfield] or places
    weights = [0.25**n for n in range(len(places))]
    shared = {}
    for at, weight in zip(places, weights, strict=True):
        line = Fielding(*(round(count * weight / sum(weights)) for count in whole))
        games = pitching.games if pitching and at is Position.PITCHER else max(line.games, 1)
        behind_plate = whole[-3:] if at is Position.CATCHER else (0, 0, 0)
        shared[at] = Fielding(games, *line[1:-3], *behind_plate)
    return shared
