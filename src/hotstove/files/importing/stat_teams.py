"""Sorts lines of statistics into one season and its clubs, and joins them into players' seasons."""

import dataclasses
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from hotstove.baseball.field import DH, FIELD, P, Position
from hotstove.baseball.team import Player
from hotstove.files.importing import names
from hotstove.files.importing.cells import A_SIDE, Report, some_of
from hotstove.files.importing.real_seasons import RealPlayer, RealPlayers
from hotstove.files.importing.stat_tables import BATTING, COLUMNS, FIELDING, PITCHING, StatLine
from hotstove.files.io.sheets import full_year
from hotstove.files.teams.name_lists import HAND_MARKS
from hotstove.history.stats import Batting, Fielding, Pitching, PlayerSeason, TeamSeason, sum_lines
from hotstove.tabletop.cards.own_team import new_id
from hotstove.tabletop.cards.player_cards import NO_FIELDING

Lines = Sequence[StatLine]
_EVERY_CLUB = re.compile(r"TOT(AL)?|MULTI(PLE)?|[2-9] ?(TMS?|TEAMS)|-( ?-)+")
_SHORT_YEAR = re.compile(r"['\u2019]?([0-9]{2})")
_MIDDLE_YEAR = 1980
_STRIKEOUTS = 0.1  # For each turn at bat, where they were not kept.


def _is_whole_year(line: StatLine) -> bool:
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
    batters = Counter(x.club for x in lines if x.table == BATTING and not _is_whole_year(x))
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
    return not line.club or _is_whole_year(line)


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
        tables = {line.table for line in own}
        if tables == {FIELDING}:
            strangers.append(own[0].name.whole)
        elif PITCHING not in tables and all(x.positions == [P] for x in own):
            idle.append(own[0].name.whole)
        else:
            man = _SeasonMaker(own, facts, report).season(men)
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


class _SeasonMaker:
    """Makes one man's season from his lines in the three tables."""

    def __init__(self, lines: Lines, facts: TableFacts, report: Report) -> None:
        self.facts, self.report = facts, report
        self.tables = {table: [x for x in lines if x.table == table] for table in COLUMNS}
        self.real = real = facts.known.find([*self.tables[BATTING], *self.tables[PITCHING]])
        self.usual = list(dict.fromkeys(at for x in self.tables[BATTING] for at in x.positions))
        if real and not self.usual:
            self.usual = sorted(real.chief.fielding, key=lambda at: -real.chief.games_at(at))

    def season(self, taken: Iterable[str]) -> PlayerSeason:
        """His season, under an id that is not `taken`."""
        bat, arm = (self._year(self.tables[table]) for table in (BATTING, PITCHING))
        estimated = _estimate(bat, arm)
        pitching = Pitching(**_by_field(PITCHING, arm)) if arm else None
        batting = Batting(**_by_field(BATTING, bat))
        batting = batting._replace(games=max(batting.games, arm.get("G", 0)))
        fielding = self._fielding(batting.games, pitching)
        return PlayerSeason(self._player(taken), batting, pitching, fielding, estimated)

    def _year(self, lines: Lines) -> dict[str, int]:
        """His counts: of one line, or a traded player's total, or else his stints added up."""
        stints: dict[object, StatLine] = {}
        for line in lines:
            earlier = stints.setdefault((line.club, line.text("stint")), line)
            if earlier.counts == line.counts:
                continue
            first, again = (names.name_cell(x.cells) for x in (earlier, line))
            one_year = first.sheet == again.sheet and earlier.text("Age") == line.text("Age")
            if not (one_year and line.club and line.name.key in self.facts.traded):
                cause = f"{line.name.whole} is also on row {first.row} of {first.sheet}"
                self.report.problem(again, cause)
            elif not _is_whole_year(line):
                stints[again.row] = line  # He came back to a team that had traded him.
        totals = list(filter(_is_whole_year, stints.values()))
        year: Counter[str] = Counter()
        for line in totals[:1] or stints.values():
            year.update(line.counts)
        return year

    def _player(self, taken: Iterable[str]) -> Player:
        """The man. The mark after a name is for batting in one table, and throwing in the other."""
        batting, pitching = self.tables[BATTING], self.tables[PITCHING]
        name, bats, throws = (batting or pitching)[0].name, "", ""
        if self.real:
            bats, throws = self.real.chief.player.bats, self.real.chief.player.throws
        if batting and BATTING in self.facts.marked:
            bats = HAND_MARKS.get(name.mark, "R")
        if pitching and PITCHING in self.facts.marked:
            throws = "L" if any(x.name.mark == "*" for x in pitching) else "R"
        for line in (*batting, *pitching):
            told = names.read_hands(line.cells, self.report)
            bats, throws = told[0] or bats, told[1] or throws
        player = new_id(name.id or name.whole, taken)
        return names.player_named(name, player, bats, throws, self.report)

    def _fielding(self, games: int, pitching: Pitching | None) -> dict[Position, Fielding]:
        """His fielding by position: as its table has it, or else games at his usual positions."""
        fielding = self._from_fielding_table(pitching)
        elsewhere = games - (pitching.games if pitching else 0)
        if not fielding and (elsewhere > 0 or not pitching):
            places = [at for at in self.usual if not pitching or at is not P]
            fielding = self._shared_out(Fielding(elsewhere), places)
        if pitching:
            fielding[P] = fielding.get(P, Fielding())._replace(games=pitching.games)
        if DH in self.usual:
            spare = games - sum(x.games for at, x in fielding.items() if at in FIELD)
            fielding[DH] = Fielding(max(spare, 1))
        return dict(sorted(fielding.items()))

    def _from_fielding_table(self, pitching: Pitching | None) -> dict[Position, Fielding]:
        """A line there is for one position, or for all that he played."""
        by_places = defaultdict(list)
        for line in self.tables[FIELDING]:
            places = line.positions or self.usual or ([P] if pitching else [])
            if not places and line.text("Pos").upper() not in ("", "UT", "PH", "PR", "H"):
                cell = line.cells["Pos"]
                self.report.problem(cell, f"{cell.quoted} is not a position")
            by_places[tuple(places)].append(line)
        fielding: dict[Position, Fielding] = {}
        for group in sorted(by_places, key=len):
            whole = Fielding(**_by_field(FIELDING, self._year(by_places[group])))
            if fielding.keys().isdisjoint(group):  # Or else it is the sum of other lines.
                fielding |= self._shared_out(whole, group, by_places[group][0].shares)
        return fielding

    def _shared_out(
        self, whole: Fielding, places: Sequence[Position], shares: Sequence[float] = ()
    ) -> dict[Position, Fielding]:
        """One line, split among positions. With no `shares`, each has a quarter of the last's."""
        places = [at for at in places if at in FIELD] or places
        if tuple(places) == names.OUTFIELD and not shares:
            places = [at for at in self.usual if at.in_outfield] or places
        weights = shares or [0.25**n for n in range(len(places))]
        shared = {}
        for at, weight in zip(places, weights, strict=True):
            line = Fielding(*(round(count * weight / sum(weights)) for count in whole))
            behind_plate = whole[-3:] if at is Position.CATCHER else (0, 0, 0)
            shared[at] = Fielding(max(line.games, 1), *line[1:-3], *behind_plate)
        return shared


def _by_field(table: str, counts: Mapping[str, int]) -> dict[str, int]:
    return {COLUMNS[table][column]: count for column, count in counts.items()}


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

    def filled(man: PlayerSeason) -> PlayerSeason:
        fielding = {at: average(at, line.games) for at, line in man.fielding.items()}
        return dataclasses.replace(man, fielding=fielding, estimated=(*man.estimated, NO_FIELDING))

    return list(map(filled, men))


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
