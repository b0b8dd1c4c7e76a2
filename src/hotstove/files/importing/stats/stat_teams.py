"""Joins the lines of the three tables into players' seasons."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from hotstove.baseball.field import Position
from hotstove.baseball.team import Player
from hotstove.files.importing import names
from hotstove.files.importing.cells import NO_CELL, Report, some_of
from hotstove.files.importing.stats.real_seasons import RealPlayer, RealPlayers
from hotstove.files.importing.stats.stat_clubs import Lines, by_player, is_whole_year
from hotstove.files.importing.stats.tables import BATTING, COLUMNS, FIELDING, PITCHING, StatLine
from hotstove.files.teams.name_lists import HAND_MARKS
from hotstove.history.stats import Batting, Fielding, Pitching, PlayerSeason, TeamSeason, sum_lines
from hotstove.tabletop.cards.own_team import new_id
from hotstove.tabletop.cards.player_cards import NO_FIELDING

_STRIKEOUTS = 0.1  # For each turn at bat, where they were not kept.


class TableFacts(NamedTuple):
    """What all the tables together, and the built-in season, say of one club's men."""

    known: RealPlayers
    traded: Container[str]  # By the key of the name.
    marked: Container[str]  # The tables in which * and # give hands, so that no mark is R.


def player_seasons(lines: Lines, facts: TableFacts, report: Report) -> list[PlayerSeason]:
    """The season of each man in one club's lines."""
    men: dict[str, PlayerSeason] = {}
    strangers, idle = [], []
    for own in by_player(lines):
        tables = {table: [x for x in own if x.table == table] for table in COLUMNS}
        if not tables[BATTING] and not tables[PITCHING]:
            strangers.append(own[0].name.whole)
        elif not tables[PITCHING] and all(x.positions == [Position.PITCHER] for x in own):
            idle.append(own[0].name.whole)
        else:
            man = _season(tables, men, facts, report)
            men[man.player.id] = man
    fielders = {x.name.key for x in lines if x.table == FIELDING}
    if report.problems:
        return list(men.values())  # Men may be missing only because their rows were refused.
    if fielders and len(strangers) >= len(fielders):
        sheet = next(names.name_cell(x.cells).sheet for x in lines if x.table == FIELDING)
        report.problem(sheet, "none of its fielders is in the batting or pitching table")
    elif strangers:
        report.note(f"Left out, as only the fielding table has them: {some_of(strangers)}.")
    if idle:
        report.note(f"Left out, as the pitching table does not have them: {some_of(idle)}.")
    names_of = Counter(man.player.name for man in men.values())
    if twice := [name for name, count in names_of.items() if count > 1]:
        report.note(f"Taken for different men, by their ids or ages: each {some_of(twice)}.")
    return list(men.values())


def _year(lines: Lines, traded: Container[str], report: Report) -> dict[str, int]:
    """A man's counts: of one line, or a traded player's total, or else his stints added up."""
    stints: dict[object, StatLine] = {}
    for line in lines:
        earlier = stints.setdefault((line.club, line.text("stint")), line)
        if earlier.counts == line.counts:
            continue
        first, again = (names.name_cell(x.cells) for x in (earlier, line))
        one_year = first.sheet == again.sheet and earlier.text("Age") == line.text("Age")
        if not (one_year and line.club and line.name.key in traded):
            report.problem(again, f"{line.name.whole} is also on row {first.row} of {first.sheet}")
        elif not is_whole_year(line):
            stints[again.row] = line  # He came back to a team that had traded him.
    totals = list(filter(is_whole_year, stints.values()))
    year: Counter[str] = Counter()
    for line in totals[:1] or stints.values():
        year.update(line.counts)
    return dict(year)


def _fields(table: str, counts: Mapping[str, int]) -> dict[str, int]:
    return {COLUMNS[table][column]: count for column, count in counts.items()}


def _season(
    tables: Mapping[str, Lines],
    taken: Mapping[str, PlayerSeason],
    facts: TableFacts,
    report: Report,
) -> PlayerSeason:
    real = facts.known.find([*tables[BATTING], *tables[PITCHING]])
    bat, arm = (_year(tables[x], facts.traded, report) for x in (BATTING, PITCHING))
    estimated = _estimate(bat, arm)
    pitching = Pitching(**_fields(PITCHING, arm)) if arm else None
    batting = Batting(**_fields(BATTING, bat))
    batting = batting._replace(games=max(batting.games, arm.get("G", 0)))
    usual = list(dict.fromkeys(at for line in tables[BATTING] for at in line.positions))
    if real and not usual:
        usual = sorted(real.chief.fielding, key=lambda at: -real.chief.games_at(at))
    gloves = _gloves(tables[FIELDING], usual, pitching, facts.traded, report)
    fielding = _with_usual_positions(gloves, usual, batting.games, pitching)
    player = _player(tables, taken, real, facts.marked, report)
    return PlayerSeason(player, batting, pitching, fielding, estimated)


def with_average_fielding(
    men: Sequence[PlayerSeason], league: Sequence[TeamSeason]
) -> list[PlayerSeason]:
    """The men of a team with no fielding table, each fielding as the league did there."""
    theirs = defaultdict(list)
    for man in (man for team in league for man in team.players.values()):
        for at, line in man.fielding.items():
            theirs[at].append(line)
    usual = {at: sum_lines(theirs[at], Fielding()) for at in Position}

    def average(at: Position, games: int) -> Fielding:
        return Fielding(games, *(round(x * games / max(usual[at].games, 1)) for x in usual[at][1:]))

    return [
        dataclasses.replace(
            man,
            fielding={at: average(at, line.games) for at, line in man.fielding.items()},
            estimated=(*man.estimated, NO_FIELDING),
        )
        for man in men
    ]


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


def _player(
    tables: Mapping[str, Lines],
    taken: Mapping[str, object],
    real: RealPlayer | None,
    marked: Container[str],
    report: Report,
) -> Player:
    """The man. The mark after a name is for batting in one table, and throwing in the other."""
    lines = [*tables[BATTING], *tables[PITCHING]]
    name, bats, throws = lines[0].name, "", ""
    if tables[BATTING] and BATTING in marked:
        bats = HAND_MARKS.get(name.mark, "R")
    if tables[PITCHING] and PITCHING in marked:
        throws = "L" if any(x.name.mark == "*" for x in tables[PITCHING]) else "R"
    for line in lines:
        bats = names.read_hand(line.cells.get("bats", NO_CELL), "LRS", report) or bats
        throws = names.read_hand(line.cells.get("throws", NO_CELL), "LR", report) or throws
    if real:
        bats, throws = bats or real.chief.player.bats, throws or real.chief.player.throws
    return names.player_named(name, new_id(name.id or name.whole, taken), bats, throws, report)


def _gloves(
    lines: Lines,
    usual: list[Position],
    pitching: Pitching | None,
    traded: Container[str],
    report: Report,
) -> dict[Position, Fielding]:
    """His fielding by position. A line is for one position, or for all that he played."""
    by_places = defaultdict(list)
    for line in lines:
        places = line.positions or ([Position.PITCHER] if pitching and not usual else usual)
        if not places and line.text("Pos").upper() not in ("", "UT", "PH", "PR", "H"):
            report.problem(line.cells["Pos"], f"{line.cells['Pos'].quoted} is not a position")
        by_places[tuple(places)].append(line)
    fielding: dict[Position, Fielding] = {}
    for group in sorted(by_places, key=len):
        whole = Fielding(**_fields(FIELDING, _year(by_places[group], traded, report)))
        if fielding.keys().isdisjoint(group):  # Or else it is the sum of other lines.
            fielding |= _shared_out(whole, group, usual, pitching, by_places[group][0].shares)
    return fielding


def _with_usual_positions(
    gloves: Mapping[Position, Fielding],
    usual: list[Position],
    games: int,
    pitching: Pitching | None,
) -> dict[Position, Fielding]:
    fielding = dict(gloves)
    elsewhere = games - (pitching.games if pitching else 0)
    if not fielding and (elsewhere > 0 or not pitching):
        places = [at for at in usual if not pitching or at is not Position.PITCHER]
        fielding = _shared_out(Fielding(elsewhere), places, usual, None)
    if pitching:
        fielding.setdefault(Position.PITCHER, Fielding(pitching.games))
    if Position.DESIGNATED_HITTER in usual:
        spare = games - sum(x.games for at, x in fielding.items() if at <= Position.RIGHT_FIELD)
        fielding[Position.DESIGNATED_HITTER] = Fielding(max(spare, 1))
    return dict(sorted(fielding.items()))


def _shared_out(
    whole: Fielding,
    places: Sequence[Position],
    usual: list[Position],
    pitching: Pitching | None,
    shares: Sequence[float] = (),
) -> dict[Position, Fielding]:
    """One line, split among positions. Without `shares`, each has a quarter of the one before."""
    places = [at for at in places if at <= Position.RIGHT_FIELD] or places
    if tuple(places) == names.OUTFIELD and not shares:
        places = [at for at in usual if at.in_outfield] or places
    weights = shares or [0.25**n for n in range(len(places))]
    shared = {}
    for at, weight in zip(places, weights, strict=True):
        line = Fielding(*(round(count * weight / sum(weights)) for count in whole))
        games = pitching.games if pitching and at is Position.PITCHER else max(line.games, 1)
        behind_plate = whole[-3:] if at is Position.CATCHER else (0, 0, 0)
        shared[at] = Fielding(games, *line[1:-3], *behind_plate)
    return shared
