"""A season's tables about its clubs and games."""

import re
from datetime import date

from hotstove.league.plan import Fixture, SeasonClub
from hotstove.league.results import GameStatus
from hotstove.league.season import Season
from hotstove.league.standings import SHORT_CLUBS, TIE_BREAKS, ClubRecord
from hotstove.league.stats import feats
from hotstove.league.stats.counted_games import CountedGames, sortable_day
from hotstove.league.stats.table import Cell, StatRow, StatTable, headed

_WAITING = {GameStatus.UNFINISHED: "Unfinished", GameStatus.DAMAGED: "Damaged"}
_STANDINGS = headed(
    *("Team", "W", "L", "PCT", "GB", "Real W", "Real L", "R", "Real R", "RA", "Real RA"),
    *("Home", "Away", "Last 10", "Streak"),
)
_GAMES = headed("Date", "Visitors", "R", "Home", "R", "Result", "Winner", "Loser", "Save", "Note")


class ClubTables:
    """The standings, games and feats of the regular season, as it stood when this was made."""

    def __init__(self, season: Season) -> None:
        self._season, self.counted = season, CountedGames(season, playoffs=False)

    def standings(self) -> list[StatTable]:
        """A table for each division."""
        standings, tables = self.counted.standings, []
        for group, clubs in self.counted.plan.groups.items():
            ranked, short = standings.ranked(clubs), standings.short(clubs)
            records = (standings.tallies[x.id] for x in ranked if x.id not in short)
            leader = max(records, key=lambda record: record.margin)
            rows = [StatRow(self._standing(club, leader), club.id) for club in ranked]
            note = f"{TIE_BREAKS} {SHORT_CLUBS}" if short else TIE_BREAKS
            tables.append(StatTable(group, _STANDINGS, rows, note))
        return tables

    def _standing(self, club: SeasonClub, leader: ClubRecord) -> tuple[Cell, ...]:
        ours = self.counted.standings.tallies[club.id]
        behind = (leader.margin - ours.margin) / 2
        wins, losses, runs, allowed = club.real if any(club.real) else (None,) * 4
        sequence = ours.sequence.upper()
        streak = re.search("W+$|L+$", sequence.replace("T", ""))
        records = [(ours.sequence, "W", "L"), (ours.sequence, "w", "l"), (sequence[-10:], "W", "L")]
        return (
            *(club.name, ours.wins, ours.losses, ours.share() if ours.games else None),
            *(behind or None, wins, losses, ours.runs, runs, ours.allowed, allowed),
            *(f"{games.count(won)}-{games.count(lost)}" for games, won, lost in records),
            f"{streak[0][0]}{len(streak[0])}" if streak else None,
        )

    def race(self, group: str) -> dict[str, list[tuple[date, int]]]:
        """Each club's games over .500, after every day that it played."""
        days: dict[str, dict[date, int]] = {club.id: {} for club in self.counted.plan.groups[group]}
        over = dict.fromkeys(days, 0)
        for game, result in self.counted.games:
            for team in days.keys() & game.teams:
                if result.winner:
                    over[team] += 1 if result.winner == team else -1
                days[team][game.date] = over[team]
        return {team: list(his.items()) for team, his in days.items()}

    def games(self, team: str | None = None) -> StatTable:
        """The schedule with its results, play-offs included."""
        games = (x for x in self.counted.fixtures if team is None or team in x.teams)
        rows = [StatRow(self._game(game, team), team or "", game=game.number) for game in games]
        return StatTable("Games", _GAMES, rows)

    def _game(self, game: Fixture, team: str | None) -> tuple[Cell, ...]:
        away, home = (self.counted.club[x].name for x in game.teams)
        result = self.counted.finals.get(game.number)
        if not result:
            status = _WAITING.get(self._season.status(game.number))
            return sortable_day(game), away, None, home, None, status, None, None, None, game.note
        word = "Final" if team is None else "Won" if result.winner == team else "Lost"
        word = word if result.winner else "Tied"
        if result.innings != 9:
            word += f" in {result.innings}"
        pitchers = (x and self._season.name_of(*x) for x in map(result.decision, ("W", "L", "SV")))
        return (
            sortable_day(game),
            away,
            result.runs[0],
            home,
            result.runs[1],
            word,
            *pitchers,
            game.note,
        )

    def feats(self) -> StatTable:
        rows = []
        for game, team, man, kind, words in feats.feats(self.counted.games):
            name = self._season.name_of(team, man) if man else None
            cells = (
                sortable_day(game),
                kind,
                name,
                self.counted.club[team].code,
                self.counted.opponent(game, team),
            )
            rows.append(StatRow((*cells, words), team, man, game.number))
        columns = headed("Date", "Kind", "Player", "Team", "Game", "Feat")
        return StatTable("Feats", columns, rows, feats.NOTE)
