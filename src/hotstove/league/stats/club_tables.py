"""A season's tables about its clubs and games."""

import re
from datetime import date

from hotstove.league.plan import Fixture, SeasonClub
from hotstove.league.results import GameStatus
from hotstove.league.season import Season
from hotstove.league.standings import SHORT_CLUBS, TIE_BREAKS, ClubRecord, Standings
from hotstove.league.stats import feats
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

_WAITING = {GameStatus.UNFINISHED: "Unfinished", GameStatus.DAMAGED: "Damaged"}


class ClubTables:
    """Of the regular season, or else of the play-offs. A series has only the one."""

    def __init__(self, season: Season, playoffs: bool = False) -> None:
        self._season, race = season, season.snapshot()
        self.plan, self._clubs = race.plan, race.clubs
        self.playoffs = playoffs or not self.plan.schedule
        self._fixtures, self._today = race.fixtures, season.today or date(8999, 1, 1)
        self._finals = {x.number: race.results[x.number] for x in race.fixtures if race.is_final(x)}
        self._games = [
            (game, self._finals[game.number])
            for game in self._fixtures
            if game.playoff == self.playoffs and game.number in self._finals
        ]
        self._standings = Standings(self.plan, (result for _, result in self._games))
        self._by_id = {club.id: club for club in self.plan.clubs}

    def standings(self) -> list[StatTable]:
        columns = (
            *(*texts("Team"), *counts("W", "L"), StatColumn("PCT", CellKind.AVERAGE)),
            *(StatColumn("GB", CellKind.TENTHS), *reals("W", "L"), *counts("R"), *reals("R")),
            *(*counts("RA"), *reals("RA"), *texts("Home", "Away", "Last 10", "Streak")),
        )
        tables = []
        for group, clubs in self.plan.groups.items():
            ranked = self._standings.ranked(clubs)
            short, tallies = self._standings.short(clubs), self._standings.tallies
            leader = max(
                (tallies[x.id] for x in ranked if x.id not in short), key=lambda x: x.margin
            )
            rows = [StatRow(self._standing(club, leader), club.id) for club in ranked]
            note = TIE_BREAKS + f" {SHORT_CLUBS}" * bool(self._standings.short(clubs))
            tables.append(StatTable(group, columns, rows, note))
        return tables

    def _standing(self, club: SeasonClub, leader: ClubRecord) -> tuple[Cell, ...]:
        ours = self._standings.tallies[club.id]
        behind = (leader.margin - ours.margin) / 2
        wins, losses, runs, allowed = club.real if any(club.real) else (None,) * 4
        story = ours.story.upper()
        streak = re.search("W+$|L+$", story.replace("T", ""))
        records = [(ours.story, "W", "L"), (ours.story, "w", "l"), (story[-10:], "W", "L")]
        return (
            *(club.name, ours.wins, ours.losses, ours.share() if ours.games else None),
            *(behind or None, wins, losses, ours.runs, runs, ours.allowed, allowed),
            *(f"{games.count(won)}-{games.count(lost)}" for games, won, lost in records),
            f"{streak[0][0]}{len(streak[0])}" if streak else None,
        )

    def race(self, group: str) -> dict[str, list[tuple[date, int]]]:
        """Each club's games over .500, after every day that it played."""
        days: dict[str, dict[date, int]] = {club.id: {} for club in self.plan.groups[group]}
        over = dict.fromkeys(days, 0)
        for game, result in self._games:
            for team in days.keys() & game.teams:
                over[team] += 1 if result.winner == team else -bool(result.winner)
                days[team][game.date] = over[team]
        return {team: list(his.items()) for team, his in days.items()}

    def games(self, team: str | None = None) -> StatTable:
        """The schedule with its results, play-offs included."""
        columns = (
            *(*texts("Date", "Visitors"), *counts("R"), *texts("Home"), *counts("R")),
            *texts("Result", "Winner", "Loser", "Save", "Note"),
        )
        games = (x for x in self._fixtures if team is None or team in x.teams)
        rows = [StatRow(self._game(game, team), team or "", game=game.number) for game in games]
        return StatTable("Games", columns, rows)

    def _game(self, game: Fixture, team: str | None) -> tuple[Cell, ...]:
        away, home = (self._by_id[x].name for x in game.teams)
        result = self._finals.get(game.number)
        if not result:
            status = _WAITING.get(self._season.status(game.number))
            return day_of(game), away, None, home, None, status, None, None, None, game.note
        word = "Final" if team is None else "Won" if result.winner == team else "Lost"
        word = word if result.winner else "Tied"
        word += f" in {result.innings}" * (result.innings != 9)
        pitchers = (x and self._season.name_of(*x) for x in map(result.decision, ("W", "L", "SV")))
        return day_of(game), away, result.runs[0], home, result.runs[1], word, *pitchers, game.note

    def _against(self, game: Fixture, team: str) -> str:
        away, home = game.teams
        return f"at {self._by_id[home].code}" if team == away else f"v {self._by_id[away].code}"

    def feats(self) -> StatTable:
        rows = []
        for game, team, man, kind, words in feats.feats(self._games):
            name = self._season.name_of(team, man) if man else None
            cells = day_of(game), kind, name, self._by_id[team].code, self._against(game, team)
            rows.append(StatRow((*cells, words), team, man, game.number))
        columns = texts("Date", "Kind", "Player", "Team", "Game", "Feat")
        return StatTable("Feats", columns, rows, feats.NOTE)


def day_of(game: Fixture) -> str:
    """It sorts as text."""
    return game.date.isoformat() + f" ({game.of_the_day})" * bool(game.of_the_day)
