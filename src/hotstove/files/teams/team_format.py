"""The file of a user's team, version 1. The rules at the top of game_format.py hold here too."""

# ruff: noqa: RUF012 (pydantic copies a default)

from typing import Annotated

from pydantic import ConfigDict, Field, ValidationError

from hotstove.baseball.field import POSITION_BY_CODE, Position
from hotstove.baseball.team import LeagueRules, Player, Spot
from hotstove.errors import BadInput
from hotstove.files.games.game_format import CardsModel, LeagueModel, PersonModel, SpotModel
from hotstove.files.games.parts import counts, read_cards, read_player, write_cards
from hotstove.files.io import json_files
from hotstove.history.stats import Batting, Fielding, Pitching, PlayerSeason
from hotstove.rules import RULESETS
from hotstove.tabletop.cards.own_team import MOST_PLAYERS, OwnPlayer, OwnTeam
from hotstove.tabletop.cards.player_cards import Role
from hotstove.tabletop.cards.ratings import TEAM
from hotstove.tabletop.ruleset import Ruleset

FORMAT, VERSION = "hotstove-team", 1

Place = Annotated[Position, Field(le=10)]


class LinesModel(json_files.Model):
    """A player's real season."""

    batting: dict[str, json_files.Count]
    pitching: dict[str, json_files.Count] | None = None
    fielding: dict[str, dict[str, json_files.Count]] = {}  # By position code.
    estimated: json_files.Many[str] = ()
    stand_in: bool = False
    retrosheet_id: json_files.Name = ""
    games_started: json_files.Count | None = None
    starts: dict[str, json_files.Count] = {}


class ManModel(PersonModel):
    """A player, with whatever cards and season he has."""

    role: Role
    positions: json_files.Many[Place] = ()
    cards: dict[str, CardsModel] = {}
    season: LinesModel | None = None
    drafts: dict[str, dict[str, str]] = {}


class TeamHeader(json_files.FileHeader):
    """Enough of a team's file for a list of teams."""

    name: json_files.Id
    year: Annotated[int, Field(ge=1, le=9999)] | None = None
    league: json_files.Name = ""
    size: json_files.Count = 0
    games: json_files.Many[str] = ()  # Those that it has cards for, or can have them made for.


class OwnTeamFile(TeamHeader):
    """The whole of a team's file."""

    model_config = ConfigDict(extra="forbid")

    rules: LeagueModel
    ratings: dict[str, dict[str, str]] = {}
    order: Annotated[json_files.Many[SpotModel], Field(max_length=9)] = ()
    players: Annotated[json_files.Many[ManModel], Field(max_length=MOST_PLAYERS)]


def games_with_cards(team: OwnTeam) -> tuple[str, ...]:
    """The games for which some man has cards, or can have them made."""

    def has_cards(man: OwnPlayer, game: str) -> bool:
        return not man.cards[game].average if game in man.cards else man.season is not None

    return tuple(game for game in RULESETS if any(has_cards(x, game) for x in team.players))


def write_team(team: OwnTeam) -> bytes:
    """The content of a team's file. Raises BadInput if it could not be read again."""
    try:
        saved = OwnTeamFile(
            format=FORMAT,
            version=VERSION,
            name=team.name,
            year=team.year,
            league=team.league,
            size=len(team.players),
            games=games_with_cards(team),
            rules=LeagueModel(**team.rules._asdict()),
            ratings={game: dict(ratings) for game, ratings in team.ratings.items()},
            order=tuple(SpotModel(**spot._asdict()) for spot in team.order),
            players=tuple(map(_write_man, team.players)),
        )
        _check(team)
    except ValidationError as error:
        fault = json_files.first_fault(error)
        raise BadInput(f"{team.name} cannot be saved. At {fault}.") from None
    except BadInput as error:
        raise BadInput(f"{team.name} cannot be saved: {error}.") from None
    return json_files.encode_json(saved)


def is_stored_alike(one: OwnPlayer, other: OwnPlayer) -> bool:
    """Whether they would be stored alike. Cards themselves are equal only to themselves."""
    return _write_man(one) == _write_man(other)


def _write_man(man: OwnPlayer) -> ManModel:
    return ManModel(
        **man.player._asdict(),
        role=man.role,
        positions=man.positions,
        cards={game: write_cards(RULESETS[game], cards) for game, cards in man.cards.items()},
        season=_write_lines(man.season) if man.season else None,
        drafts={card: dict(cells) for card, cells in man.drafts.items()},
    )


def _write_lines(real: PlayerSeason) -> LinesModel:
    return LinesModel(
        batting=counts(real.batting),
        pitching=None if real.pitching is None else counts(real.pitching),
        fielding={at.code: counts(line) for at, line in real.fielding.items()},
        estimated=real.estimated,
        stand_in=real.stand_in,
        retrosheet_id=real.retrosheet_id,
        games_started=real.games_started,
        starts={at.code: starts for at, starts in real.starts.items()},
    )


def read_team_header(name: str, content: bytes) -> TeamHeader:
    """The start of a team's file. Raises BadInput."""
    return json_files.parse_json_file(name, content, TeamHeader, FORMAT, VERSION, strict=True)


def read_team(name: str, content: bytes) -> OwnTeam:
    """The team in a file's content. It has no id yet. Raises BadInput."""
    saved = json_files.parse_json_file(name, content, OwnTeamFile, FORMAT, VERSION, strict=True)
    try:
        team = OwnTeam(
            name=saved.name,
            players=tuple(map(_read_man, saved.players)),
            rules=LeagueRules(**dict(saved.rules)),
            year=saved.year,
            league=saved.league,
            ratings=saved.ratings,
            order=tuple(Spot(spot.player, spot.position) for spot in saved.order),
        )
        _check(team)
    except BadInput as error:
        raise json_files.damaged(name, str(error)) from None
    return team


def _game(name: str) -> Ruleset:
    if name not in RULESETS:
        raise BadInput(f"it has cards for the unknown game '{name[:40]}'")
    return RULESETS[name]


def _read_man(man: ManModel) -> OwnPlayer:
    player = read_player(man)
    cards = {game: read_cards(_game(game), man.id, saved) for game, saved in man.cards.items()}
    season = _read_lines(player, man.season) if man.season else None
    return OwnPlayer(player, man.role, man.positions, cards, season, man.drafts)


def _read_lines(player: Player, lines: LinesModel) -> PlayerSeason:
    try:
        return PlayerSeason(
            player=player,
            batting=Batting(**lines.batting),
            pitching=None if lines.pitching is None else Pitching(**lines.pitching),
            fielding={POSITION_BY_CODE[code]: Fielding(**x) for code, x in lines.fielding.items()},
            estimated=lines.estimated,
            stand_in=lines.stand_in,
            retrosheet_id=lines.retrosheet_id,
            games_started=lines.games_started,
            starts={POSITION_BY_CODE[code]: starts for code, starts in lines.starts.items()},
        )
    except (TypeError, KeyError):
        raise BadInput(f"the season of {player.name} has an unknown column or position") from None


def _check(team: OwnTeam) -> None:
    ids = {man.player.id for man in team.players}
    if len(ids) < len(team.players):
        raise BadInput("two players have the same id")
    if not ids.issuperset(spot.player for spot in team.order):
        raise BadInput("its batting order has a man who is not on the team")
    for man in team.players:
        for game, cards in man.cards.items():
            _game(game).check_cards(man.player.name, cards)
        real = man.season
        arm = real.pitching if real else None
        if (real and real.batting.singles < 0) or (arm and arm.starts > arm.games):
            raise BadInput(f"the season of {man.player.name} does not add up")
    for game, ratings in team.ratings.items():
        scales = _game(game).scales(TEAM)
        for rating, value in ratings.items():
            if rating not in scales or not scales[rating].holds(value):
                raise BadInput(f"a team cannot be rated {rating[:40]} {value[:40]}")
