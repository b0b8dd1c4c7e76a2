"""The layout of the files that hold a season's plan and progress."""

from typing import Annotated

from pydantic import Field

from hotstove.files.games.game_format import LeagueModel, LineupModel
from hotstove.files.io.json_files import Count, Id, Many, Model, Name
from hotstove.files.seasons.season_format import Day, SeasonPart, TeamId

Words = Annotated[str, Field(max_length=500)]


class ClubModel(Model):
    id: TeamId
    name: Name
    code: Name
    league: Name
    division: Name = ""
    rules: LeagueModel
    real: tuple[Count, Count, Count, Count]


class TradeModel(Model):
    player: Id
    old: TeamId
    new: TeamId
    date: Day


class BracketModel(Model):
    leagues: Many[Name]
    qualifiers: Count
    best_of: Many[Count]
    seeds: dict[Name, Many[TeamId]]


class SeasonFile(SeasonPart):
    """season.json"""

    name: Name
    seed: int
    clubs: Annotated[Many[ClubModel], Field(min_length=2, max_length=64)]
    bracket: BracketModel
    managed: Many[TeamId] = ()
    trades: Annotated[Many[TradeModel], Field(max_length=2000)] = ()
    notes: Many[Words] = ()


class FixtureModel(Model):
    date: Day
    teams: tuple[TeamId, TeamId]
    of_the_day: Count = 0
    lineups: tuple[LineupModel | None, LineupModel | None] = (None, None)
    note: Words = ""
    innings: Annotated[int, Field(ge=0, le=99)] = 0  # From version 2.


class ScheduleFile(SeasonPart):
    """schedule.json"""

    games: Annotated[Many[FixtureModel], Field(max_length=8000)]


class ProgressFile(SeasonPart):
    """progress.json, for the list of seasons. Opening the season works it out again."""

    name: Name
    rules: Name
    played: Count
    games: Count
