"""The layout of a saved game, version 3. docs/files.md describes it.

Every release must open what any earlier one wrote, so:

- A field is never renamed or given a new meaning.
- A default never changes: a field that has its default is left out of the file.
- A new field needs a default, and a higher VERSION, so that an older release asks for an update.
- The values of the enums used here, and the field names of Batting and Pitching, are written to
  the file. They are as fixed as the names below.
"""

import re
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from hotstove.baseball.field import Base, Position, Side
from hotstove.baseball.play import Ball, Event, How, Mark
from hotstove.baseball.record import Topic
from hotstove.baseball.tactics import Tactic
from hotstove.errors import BadInput
from hotstove.files.io import json_files
from hotstove.files.io.json_files import AnyModel, Count, FileHeader, Id, Many, Model, Name
from hotstove.manager.base import Style
from hotstove.tabletop.cards.player_cards import Role
from hotstove.tabletop.charts.chart import Layout, Origin
from hotstove.tabletop.play.ways import Way

FORMAT, VERSION = "hotstove-game", 3
PAPER_VERSION = 2  # Version 3 added nothing to a paper game.
LARGEST_GAME = 10_000_000
MOST_PAPER_LINES = 99  # Of one side of a paper game: innings, batters or pitchers.
Fielder = Annotated[Position, Field(le=9)]
Figure = Annotated[int, Field(ge=0, le=999)]
Cells = dict[str, str]  # From a span of faces, such as "11-14", to its result.
_EVENT_FILE = re.compile(r"^id,\w+\s+(version|info),", re.MULTILINE)


class StepModel(Model):
    """A draw or a decision in a play's trail."""

    label: str
    face: str
    meaning: str
    words: str = ""
    chart: str = ""
    column: str = ""
    cell: str = ""
    card: str = ""


class MoveModel(Model):
    """One leg of a runner's trip."""

    runner: Annotated[Base, Field(le=3)]
    to: Base
    how: How = How.PLAY
    out: bool = False
    fielders: Many[Fielder] = ()


class MisplayModel(Model):
    """An error."""

    fielder: Fielder
    throwing: bool = False
    assists: Many[Fielder] = ()


class PlayModel(Model):
    """A play, with its runners' moves and its trail."""

    event: Event
    moves: Many[MoveModel] = ()
    fielder: Fielder | None = None
    ball: Ball | None = None
    errors: Many[MisplayModel] = ()
    marks: Many[Mark] = ()
    trail: Many[StepModel] = ()
    charged_batter: str = ""
    charged_pitcher: str = ""


class ChangeModel(Model):
    """One man's new place in a lineup."""

    player: str
    slot: Annotated[int, Field(ge=0, le=9)]
    position: Position


class SubstitutionModel(Model):
    """The changes that a manager makes at one time."""

    side: Side
    changes: Many[ChangeModel]


class PlacedRunnerModel(Model):
    """The automatic runner of an extra inning."""

    player: str
    base: Base


class ExitModel(Model):
    """An injury or an ejection."""

    side: Side
    player: str
    ejected: bool = False
    games: Count = 0
    cause: str = ""
    trail: Many[StepModel] = ()


class NoteModel(Model):
    """Something that a tabletop game must remember."""

    kind: str
    side: Side
    player: str = ""
    value: str = ""
    text: str = ""
    trail: Many[StepModel] = ()


class OutOfTurnModel(Model):
    """A batter who is not the one due up."""

    slot: Annotated[int, Field(ge=1, le=9)]


class ResponsibilityModel(Model):
    """The pitcher to whom a runner is charged."""

    base: Annotated[Base, Field(ge=1, le=3)]
    pitcher: str


class CalledModel(Model):
    """The early end of a game."""


class OverrulingModel(Model):
    """A call that stands in place of our scorer's."""

    topic: Topic
    verdict: Name
    play: Count = 0
    runner: Base = Base.PLATE
    official: bool = False


class EntryModel(Model):
    """An entry of the record: exactly one of these."""

    play: PlayModel | None = None
    substitution: SubstitutionModel | None = None
    placed_runner: PlacedRunnerModel | None = None
    exit: ExitModel | None = None
    note: NoteModel | None = None
    out_of_turn: OutOfTurnModel | None = None
    responsibility: ResponsibilityModel | None = None
    called: CalledModel | None = None
    overruling: OverrulingModel | None = None


class CardModel(Model):
    """A batting or pitching card."""

    ratings: dict[str, str]
    ranges: Cells
    read: str = ""  # Its shape, where that is not the game's usual one.


class CardsModel(Model):
    """A player's cards for one game."""

    batting_card: CardModel
    pitching_card: CardModel
    fielding: dict[str, dict[str, str]]
    average: bool = False


class SeasonModel(Model):
    """The real season behind a player's cards."""

    role: Role
    batting: dict[str, Count]
    pitching: dict[str, Count] | None = None
    games: dict[str, Count]  # By position code.
    estimated: Many[str] = ()


class PersonModel(Model):
    """A player's name and hands."""

    id: Id
    first: Name
    last: Name
    bats: Literal["L", "R", "S"]
    throws: Literal["L", "R"]


class PlayerModel(PersonModel):
    """A player, with his cards and his real season."""

    batting_card: CardModel
    pitching_card: CardModel
    fielding: dict[str, dict[str, str]]
    season: SeasonModel
    average: bool = False


class SpotModel(Model):
    """A place in a batting order."""

    player: str
    position: Position


class LineupModel(Model):
    """A batting order and its pitcher."""

    order: Many[SpotModel]
    pitcher: str


class TeamModel(Model):
    """A team as it began the game, with its cards."""

    id: Name
    name: Name
    nickname: Name
    lineup: LineupModel
    players: Many[PlayerModel]
    ratings: dict[str, str] = {}  # noqa: RUF012 (pydantic copies a default)


class LeagueModel(Model):
    """The league's rules."""

    designated_hitter: bool
    automatic_runner: bool
    three_batter_minimum: bool
    pitcher_as_dh: bool
    innings: Annotated[int, Field(ge=1, le=99)]


class ChartModel(Model):
    """A chart, with the cells of each column."""

    title: str
    origin: Origin
    about: str
    read: str
    layout: Layout
    legend: dict[str, str]
    routine: Many[str]
    columns: dict[str, Cells]


class DeckModel(Model):
    """The deck, or every roll of the dice."""

    name: Name
    dice: bool
    fields: Many[str]
    cards: Annotated[Many[str], Field(min_length=1)]  # Each card's faces, with spaces between.


class BookmarkModel(Model):
    """A moment that undo can return to."""

    entries: Count
    drawn: Count
    tactic: Tactic | None = None
    answers: Many[str] = ()
    own_cards: bool = False
    draft: Count = 0


class HeldModel(Model):
    """An entry that waits for its place after a correction."""

    entry: Count  # An index into `entries`, and on through `spare`.
    words: str
    inning: Count = 0
    batting: Side = Side.AWAY
    batter: str = ""
    pitcher: str = ""
    men: Many[str] = ()
    irregular: bool = False


class DraftModel(Model):
    """The record between one correction and the next."""

    entries: Many[Count]  # Indexes, as above,
    held: Many[Count] = ()  # and into `holds`.


class RealGameModel(Model):
    """The real game that this one began as."""

    id: Name
    date: Name


class SeriesModel(Model):
    """What a game inherits from the earlier games of its series."""

    game: Count
    wins: tuple[Count, Count]
    resting: tuple[Many[tuple[Id, Count]], Many[tuple[Id, Count]]] = ((), ())


class SeasonGameModel(Model):
    """The game of a season that this one is played as."""

    season: Id  # The name of its folder.
    number: Count


class Summary(Model):
    """A game's line in the list of saved games. Opening it works this out from its record."""

    away: Name
    home: Name
    runs: tuple[Count, Count]
    status: Name

    @property
    def words(self) -> str:
        return f"{self.away} {self.runs[0]}, {self.home} {self.runs[1]} ({self.status})"


class PaperHeader(FileHeader):
    """Enough of a file to tell whether its game was played on paper."""

    paper: object = None  # Only a PaperFile has it.


class GameHeader(FileHeader):
    """Enough of a file for the list of saved games."""

    summary: Summary


class GameFile(GameHeader):
    """A saved game, with all that is needed to go on with it."""

    model_config = ConfigDict(extra="forbid")

    rules: str
    switches: Many[str]
    league: LeagueModel
    bats_last: Side = Side.HOME
    real_game: RealGameModel | None = None
    series: SeriesModel | None = None
    played_as: SeasonGameModel | None = None
    watching: bool = False
    way: Way = Way.APP
    computer: tuple[bool, bool]
    styles: tuple[Style, Style] = (Style.HISTORICAL, Style.HISTORICAL)
    seed: int
    cursor: Count
    journal: Annotated[Many[BookmarkModel], Field(min_length=1)]
    entries: Many[EntryModel]
    spare: Many[EntryModel] = ()  # Held, or replaced by a correction that can be undone.
    holds: Many[HeldModel] = ()
    drafts: Many[DraftModel] = ()  # None until the game is corrected.
    teams: tuple[TeamModel, TeamModel]
    shuffles: Many[Many[Count]]
    deck: DeckModel
    charts: dict[str, ChartModel]


class PaperLineModel(Model):
    """A batter's or a pitcher's line in a paper game."""

    player: Name
    counts: dict[str, Figure]
    slot: Annotated[int, Field(ge=0, le=9)] = 0
    positions: Many[Position] = ()


class PaperSideModel(Model):
    """One team's half of a paper game."""

    id: Name
    name: Name
    nickname: Name
    players: Annotated[Many[PersonModel], Field(max_length=500)]
    innings: Annotated[Many[Figure], Field(max_length=MOST_PAPER_LINES)]
    batters: Annotated[Many[PaperLineModel], Field(max_length=MOST_PAPER_LINES)]
    pitchers: Annotated[Many[PaperLineModel], Field(max_length=MOST_PAPER_LINES)]


class PaperFile(GameHeader):
    """A game that was played on paper."""

    model_config = ConfigDict(extra="forbid")

    league: LeagueModel
    called: bool = False
    paper: tuple[PaperSideModel, PaperSideModel]


def parse_game(name: str, content: bytes, model: type[AnyModel]) -> AnyModel:
    """Reads a saved game's file, or its header. Raises BadInput."""
    text, sound = json_files.json_text(name, content)
    if f'"{FORMAT}"' not in text:
        if _EVENT_FILE.search(text[:10_000]):
            raise BadInput(f"{name} is a Retrosheet event file, not a saved game.")
        raise BadInput(f"{name} is not a Hot Stove saved game.")
    json_files.check_size(name, content)
    header = json_files.validated(name, text, FileHeader)
    if header.format != FORMAT:
        raise BadInput(f"{name} is not a Hot Stove saved game.")
    if header.version > VERSION:
        raise json_files.TooNew(
            f"{name} was saved by a newer Hot Stove (format {header.version}; this one reads "
            f"up to {VERSION}). Update Hot Stove to open it. {json_files.UNTOUCHED}"
        )
    if not sound:
        line = text.count("\n", 0, text.find("\ufffd")) + 1
        raise json_files.damaged(name, f"line {line} has bytes that are not text")
    return json_files.validated(name, text, model, strict=True)
