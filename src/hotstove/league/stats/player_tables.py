"""A season's statistics as plain tables, with the replay beside what really happened."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from hotstove.errors import BadInput
from hotstove.files.io.file_set import write_files
from hotstove.league.rosters import ALWAYS, is_within
from hotstove.league.season import Season
from hotstove.league.stats.club_tables import ClubTables, day_of
from hotstove.league.stats.figures import BATTING, CATEGORIES, PITCHING, FigureSet
from hotstove.league.stats.splits import count_splits
from hotstove.league.stats.table import (
    Cell,
    CellKind,
    StatColumn,
    StatRow,
    StatTable,
    counts,
    reals,
    texts,
)
from hotstove.league.stats.totals import Man, StatLine, Totals, added, new_line, real_line
from hotstove.tabletop.cards.player_cards import NO_RECORD, Role

TURNS_TO_QUALIFY, OUTS_TO_QUALIFY = 3.1, 3  # For each of his club's games. Rule 9.22.
_BATTING = FigureSet(BATTING, "G PA* AB R H 2B 3B HR* RBI* BB SO SB* CS AVG* OBP* SLG*")
_PITCHING = FigureSet(PITCHING, "G GS CG SHO W* L* SV* IP* H R ER HR BB SO* ERA* WHIP")
_CLUB_BATTING = FigureSet(BATTING, "R* H 2B 3B HR* BB* SO* SB* E* AVG* OBP* SLG*")
_CLUB_PITCHING = FigureSet(PITCHING, "CG* SV* IP H* R HR* BB* SO* ERA* WHIP*")
_WHOLE = {
    False: FigureSet(BATTING, " ".join(BATTING)),
    True: FigureSet(PITCHING, " ".join(PITCHING)),
}
_DAILY = {
    False: (FigureSet(BATTING, "PA AB R H 2B 3B HR RBI BB SO SB"), BATTING["AVG"]),
    True: (FigureSet(PITCHING, "W L SV IP H R ER HR BB SO"), PITCHING["ERA"]),
}
_SPLIT = FigureSet(BATTING, "PA AB H 2B 3B HR BB SO AVG OBP SLG")
_TITLES = {False: "Batting", True: "Pitching"}


class PlayerTables(ClubTables):
    """A snapshot: later games do not change it. Raises BadInput if a club's file is damaged."""

    def __init__(self, season: Season, playoffs: bool = False) -> None:
        super().__init__(season, playoffs)
        self._totals = dict(Totals(result for _, result in self._games))
        self._real: dict[Man, StatLine] = {}
        self._pitchers: set[Man] = set()
        for team in self._by_id:
            for man, home in self._homes(team).items():
                source = self._clubs.roster(home).source
                season_there = source.season.players[man]
                if NO_RECORD not in season_there.estimated and not season_there.stand_in:
                    self._real[team, man] = real_line(season_there)
                if source.profiles[man].role is not Role.FIELDER:
                    self._pitchers.add((team, man))
                if not (self.playoffs or season_there.stand_in):
                    self._totals.setdefault((team, man), new_line())

    def _homes(self, team: str) -> dict[str, str]:
        """Each of its men, and the club that he really played for."""
        own = self._clubs.roster(team).source.profiles
        return dict.fromkeys(own, team) | self._clubs.traded[team]

    def _line(self, man: Man) -> StatLine:
        return self._totals.get(man) or new_line()

    def _jobs(self, man: Man) -> list[bool]:
        """Whether he has a table for pitching (True) and for batting, the chief one first."""
        lines = self._line(man), self._real.get(man) or new_line()
        pitches = man in self._pitchers or any(line["P_G"] for line in lines)
        bats = man not in self._pitchers or any(line["PA"] for line in lines)
        jobs = [False] * bats + [True] * pitches
        return jobs[::-1] if man in self._pitchers else jobs

    def batting(self, team: str | None = None) -> StatTable:
        return self._players(False, _BATTING, "PA", team)

    def pitching(self, team: str | None = None) -> StatTable:
        return self._players(True, _PITCHING, "P_OUTS", team)

    def _players(self, pitching: bool, sheet: FigureSet, work: str, team: str | None) -> StatTable:
        men = [x for x in self._totals if team in (None, x[0]) and pitching in self._jobs(x)]
        men.sort(key=lambda x: (-self._line(x)[work], -(self._real.get(x) or new_line())[work]))
        rows = []
        for man in men:
            who = self._season.name_of(*man), *[self._by_id[man[0]].code] * (team is None)
            rows.append(StatRow((*who, *sheet.cells(self._line(man), self._real.get(man))), *man))
        heads = texts("Player", *["Team"] * (team is None))
        return StatTable(_TITLES[pitching], (*heads, *sheet.columns), rows)

    def teams_batting(self) -> StatTable:
        return self._teams("Team batting", _CLUB_BATTING)

    def teams_pitching(self) -> StatTable:
        return self._teams("Team pitching", _CLUB_PITCHING)

    def _teams(self, title: str, sheet: FigureSet) -> StatTable:
        rows = []
        for team, club in self._by_id.items():
            ours = added(line for man, line in self._totals.items() if man[0] == team)
            own = (x for x, home in self._homes(team).items() if home == team)
            real = [self._real[team, man] for man in own if (team, man) in self._real]
            cells = sheet.cells(ours, added(real) if real else None)
            rows.append(StatRow((club.name, club.league, *cells), team))
        return StatTable(title, (*texts("Team", "League"), *sheet.columns), rows)

    @cached_property
    def _careers(self) -> list[list[Man]]:
        """Each man's places in the season. One who was traded has several."""
        careers: dict[tuple[str, str], list[Man]] = defaultdict(list)
        for team, man in self._totals:
            home = self._clubs.traded[team].get(man, team)
            moved = man in self._clubs.roster(home).spells
            careers[home[:4] if moved else home, man].append((team, man))
        return list(careers.values())

    @cached_property
    def _whole_years(self) -> dict[str | None, list[tuple[list[Man], StatLine, StatLine | None]]]:
        """By league, and None for all: each man's places, his line and his real line."""
        found: dict[str | None, list[tuple[list[Man], StatLine, StatLine | None]]] = defaultdict(
            list
        )
        for career in self._careers:
            for league in (None, *{self._by_id[team].league for team, _ in career}):
                places = [x for x in career if league in (None, self._by_id[x[0]].league)]
                homes = {(self._clubs.traded[team].get(man, team), man) for team, man in places}
                real = [self._real[home] for home in homes if home in self._real]
                found[league].append((places, _sum([*map(self._line, places)]), _sum(real) or None))
        return found

    def leaders(self, category: str, league: str | None = None, count: int = 10) -> StatTable:
        title, pitching, figure, lowest = wanted = CATEGORIES[category]
        tallies = self._standings.tallies
        games = {x: tallies[x].games for x, y in self._by_id.items() if league in (None, y.league)}
        work, least = ("P_OUTS", OUTS_TO_QUALIFY) if pitching else ("PA", TURNS_TO_QUALIFY)
        found, half = [], max(games.values(), default=0) / 2
        for places, line, real in self._whole_years[league]:
            value, needed = figure.of(line), least * max(half, *(games[x] for x, _ in places))
            if value is not None and (line[work] >= round(needed) if wanted.is_rate else value):
                found.append((value, places, figure.of(real) if real else None))
        found.sort(key=lambda entry: entry[0], reverse=not lowest)
        values, rows = [value for value, _, _ in found], []
        for value, places, really in found[:count]:
            teams = "/".join(self._by_id[team].code for team, _ in places)
            cells = values.index(value) + 1, self._season.name_of(*places[0]), teams, value, really
            rows.append(StatRow(cells, *max(places, key=lambda man: self._line(man)[work])))
        columns = (*counts("#"), *texts("Player", "Team"), figure.column, figure.real_column)
        minimum = "An inning" if pitching else f"{TURNS_TO_QUALIFY} plate appearances"
        note = f"{minimum} for each of his club's games, to qualify." * wanted.is_rate
        return StatTable(title, columns, rows, note)

    def roster(self, team: str) -> list[tuple[str, str]]:
        """Those who are with the club today, by name."""
        spells, last = self._clubs.spells(team), self._today
        last = max([last, *(x.date for x in self.plan.trades if team in (x.old, x.new))])
        men = (x for x in self._homes(team) if is_within(last, spells.get(x, [ALWAYS])))
        names = {man: self._season.name_of(team, man) for man in men}
        return sorted(names.items(), key=lambda man: man[1].split()[::-1])

    def use(self, team: str, player: str) -> tuple[int, int, int, int]:
        """His plate appearances and the real ones, then his outs pitched and the real ones."""
        ours, real = self._line((team, player)), self._real.get((team, player)) or new_line()
        return ours["PA"], real["PA"], ours["P_OUTS"], real["P_OUTS"]

    def usage(self, team: str) -> StatTable:
        out, here, rows = self._season.games_out(team), dict(self.roster(team)), []
        for man in self._homes(team):
            turns, real_turns, outs, real_outs = self.use(team, man)
            pitcher = (team, man) in self._pitchers
            ours, real = (outs, real_outs) if pitcher else (turns, real_turns)
            games, hurt = out.get(man, (0, False))
            today = f"{'Hurt' if hurt else 'Resting'}, {games} more" if games else "Ready"
            innings: Sequence[Cell] = (outs, real_outs) if outs or real_outs else (None, None)
            cells = turns, real_turns, *innings, ours / real if real else None
            state = today if man in here else "Not with the club"
            row = StatRow((self._season.name_of(team, man), *cells, state), team, man)
            rows.append(((pitcher, -real), row))
        columns = (
            *(*texts("Player"), *counts("PA"), *reals("PA"), PITCHING["IP"].column),
            *(
                PITCHING["IP"].real_column,
                StatColumn("Used", CellKind.PERCENT),
                *texts("Next game"),
            ),
        )
        played = self._standings.tallies[team].games
        length = sum(team in game.teams for game in self.plan.schedule)
        note = "" if self.playoffs else f"The club has played {played / length:.0%} of its games."
        return StatTable("Use", columns, [row for _, row in sorted(rows, key=lambda x: x[0])], note)

    def player(self, player: str, team: str) -> list[StatTable]:
        """A row for the replay over one for the real season, with each of his clubs."""
        man, tables = (team, player), []
        places = next((career for career in self._careers if man in career), [man])
        for pitching in self._jobs(man):
            sheet, rows = _WHOLE[pitching], []
            for place in places:
                code = self._by_id[place[0]].code
                rows.append(StatRow(("Replay", code, *sheet.cells(self._line(place))), *place))
                if place in self._real and player not in self._clubs.traded[place[0]]:
                    rows.append(StatRow(("Real", code, *sheet.cells(self._real[place])), *place))
            tables.append(StatTable(_TITLES[pitching], (*texts("", "Team"), *sheet.columns), rows))
        return tables

    def game_log(self, player: str, team: str) -> list[StatTable]:
        tables = []
        for pitching in self._jobs((team, player)):
            (sheet, rate), so_far, rows = _DAILY[pitching], new_line(), []
            for game, result in self._games:
                for stint in result.part(team).stints if team in game.teams else ():
                    if stint.player == player and (stint.pitched or not pitching):
                        so_far = added([so_far, stint.stats])
                        ours, theirs = result.runs[:: 1 if team == game.teams[0] else -1]
                        score = f"{'TWL'[(ours > theirs) - (ours < theirs)]} {ours}-{theirs}"
                        cells = *sheet.cells(added([stint.stats])), rate.of(so_far)
                        when = day_of(game), self._against(game, team), score
                        rows.append(StatRow((*when, *cells), team, game=game.number))
            columns = (*texts("Date", "Game", "Score"), *sheet.columns, rate.column)
            note = f"{rate.name} is for the season so far."
            tables.append(StatTable(f"{_TITLES[pitching]}, game by game", columns, rows, note))
        return tables

    def splits(self, player: str, team: str) -> list[StatTable]:
        """Slow, since it reads his games."""
        lines: dict[tuple[bool, str], StatLine] = defaultdict(new_line)
        missed = 0
        for game, result in self._games:
            if team in game.teams and any(x.player == player for x in result.part(team).stints):
                try:
                    record = self._season.record(game.number)
                except BadInput:
                    record = None
                missed += record is None
                if record:
                    count_splits(record, team, player, lines)
        note = "The real season's record has no splits."
        note += f" Left out, for want of plays: {missed} of his games." * bool(missed)
        tables = []
        for pitching in self._jobs((team, player)):
            rows = [
                StatRow((f"{word}-handers", *_SPLIT.cells(lines[pitching, word[0]])))
                for word in ("Left", "Right")
            ]
            title = f"{_TITLES[pitching]}, left and right"
            tables.append(StatTable(title, (*texts("Against"), *_SPLIT.columns), rows, note))
        return tables

    def export(self, folder: Path) -> list[Path]:
        """Every table that covers the whole season, as CSV: all or none. Raises BadInput."""
        groups = self.standings()
        rows = [StatRow((table.title, *row.cells)) for table in groups for row in table.rows]
        tables = {
            "standings": StatTable("", (*texts("Division"), *groups[0].columns), rows),
            **{"batting": self.batting(), "pitching": self.pitching()},
            **{"team-batting": self.teams_batting(), "team-pitching": self.teams_pitching()},
            **{"games": self.games(), "feats": self.feats()},
        }
        # Excel needs the mark to see UTF-8.
        files = {folder / f"{x}.csv": y.csv().encode("utf-8-sig") for x, y in tables.items()}
        write_files(files)
        return list(files)


def _sum(lines: Sequence[StatLine]) -> StatLine:
    return lines[0] if len(lines) == 1 else added(lines)
