"""One playing of a season, in memory: which games are done, and who is fit for the next."""

from collections.abc import Iterator, Sequence

from hotstove.baseball.field import P
from hotstove.baseball.team import LeagueRules, Lineup, Spot
from hotstove.errors import BadInput
from hotstove.game.equipment import Equipment
from hotstove.league.clubs import Clubs
from hotstove.league.games.scheduled import PlayedGame, auto_play_game
from hotstove.league.plan import Fixture, SeasonPlan
from hotstove.league.playoffs import Playoffs
from hotstove.league.results import GameResult
from hotstove.league.standings import Standings
from hotstove.league.usage.clubhouse import Clubhouse
from hotstove.league.usage.rest import Absences

_GAMES_AHEAD = 3  # For so long, a man who is to start a game is kept out of others.


class SeasonState:
    """The results of one playing of a season, and all that follows from them.

    Games may be played in any order. A club is as its earlier games have left it.
    """

    def __init__(self, plan: SeasonPlan, clubs: Clubs, results: dict[int, GameResult]) -> None:
        self.plan, self.clubs, self.results = plan, clubs, results
        self._regular: dict[str, list[Fixture]] = {club.id: [] for club in plan.clubs}
        self._places: dict[tuple[str, int], int] = {}
        for game in plan.schedule:
            for team in game.teams:
                self._places[team, game.number] = len(self._regular[team])
                self._regular[team].append(game)
        self._rules = {club.id: club.rules for club in plan.clubs}
        self._houses: dict[str, Clubhouse] = {}
        self._last: dict[str, int] = {}  # The latest game that each clubhouse has taken in.
        self._playoffs: Playoffs | None = None
        self._standings: Standings | None = None

    def result(self, game: Fixture) -> GameResult | None:
        """A game's result. A play-off game has none if a correction has put other clubs in it."""
        result = self.results.get(game.number)
        return result if result and result.teams == game.teams else None

    def is_final(self, game: Fixture) -> bool:
        result = self.result(game)
        return bool(result and result.final)

    def standings(self) -> Standings:
        if self._standings is None:
            games = filter(self.is_final, self.plan.schedule)
            self._standings = Standings(self.plan, (self.results[game.number] for game in games))
        return self._standings

    @property
    def playoffs(self) -> Playoffs:
        if self._playoffs is None:
            over = all(map(self.is_final, reversed(self.plan.schedule)))
            self._playoffs = Playoffs(self.plan, self.standings() if over else None, self.results)
        return self._playoffs

    @property
    def fixtures(self) -> tuple[Fixture, ...]:
        return (*self.plan.schedule, *self.playoffs.fixtures)

    def to_play(self) -> Iterator[Fixture]:
        """Each game that has no result. The play-offs unfold as the caller enters results."""
        yield from (game for game in self.plan.schedule if not self.result(game))
        offered: set[int] = set()
        while game := next(
            (x for x in self.playoffs.fixtures if not self.result(x) and x.number not in offered),
            None,
        ):
            offered.add(game.number)
            yield game

    def games_of(self, team: str) -> Sequence[Fixture]:
        return [*self._regular[team], *(x for x in self.playoffs.fixtures if team in x.teams)]

    def enter(self, number: int, result: GameResult | None) -> None:
        """Counts a game's result or, given None, takes the game back."""
        new = number not in self.results
        if result:
            self.results[number] = result
        else:
            self.results.pop(number, None)
        self._playoffs = None
        if number <= len(self.plan.schedule):
            self._standings = None
        for team in result.teams if result and new else list(self._houses):
            if not new or self._last.get(team, 0) >= number:
                self._houses.pop(team, None)

    def clubhouse(self, team: str, game: Fixture) -> Clubhouse:
        """A club on the morning of a game. It is good until the next is asked for."""
        games = self.games_of(team) if game.playoff else self._regular[team]
        place = games.index(game) if game.playoff else self._places[team, game.number]
        house = self._houses.get(team)
        if house is None or house.played > place:
            house = self._houses[team] = self.clubs.clubhouse(team)
            self._last[team] = 0
        while house.played < place:
            before, self._last[team] = house.present, games[house.played].number
            if result := self.result(games[house.played]):
                house.enter(*result.part(team))
            else:
                house.pass_over()
            if house.present.keys() != before.keys():
                for man in house.present.keys() - before.keys():
                    house.keep_out(self._absences_brought(man, team, games[house.played]))
        house.held_back = self._wanted_soon(team, games[place + 1 : place + 1 + _GAMES_AHEAD])
        return house

    def _absences_brought(self, man: str, team: str, first: Fixture) -> Absences:
        """What a traded man still owes to rest or to an injury, in his old club's games."""
        owed = Absences({}, {})
        for old, games in self._regular.items():
            if old != team and self.clubs.has_lent(man, old, team):
                earlier = [game for game in games if game.number < first.number]
                for since, game in enumerate(reversed(earlier)):
                    if result := self.result(game):
                        for ours, theirs in zip(owed, result.part(old).to_miss, strict=True):
                            ours[man] = max(ours.get(man, 0), theirs.get(man, 0) - since)
        return owed

    def _wanted_soon(self, team: str, games: Sequence[Fixture]) -> frozenset[str]:
        """Real starters to come, and whoever has already pitched in a later game."""
        men: list[str] = []
        for ahead, game in enumerate(games):
            if result := self.result(game):
                players = result.part(team).players
                men += [x.player for x in players if x.started_at == P or (x.pitched and not ahead)]
            elif real := game.lineups[game.teams.index(team)]:
                men.append(real.pitcher)
        return frozenset(men)

    def real_lineup(self, team: str, game: Fixture) -> Lineup | None:
        """A club's real lineup, tired and hurt men included, less those whom the user traded."""
        real = game.lineups[game.teams.index(team)]
        if real is None:
            return None
        gone = {x.player for x in self.plan.trades if x.date <= game.date}
        if gone:
            gone.difference_update(self.clubs.present(team, game.date))
        gone |= real.players - self.clubs.shares(team).turns.keys()
        order = tuple(Spot("", x.position) if x.player in gone else x for x in real.order)
        return Lineup(order, "" if real.pitcher in gone else real.pitcher)

    def league_rules(self, game: Fixture) -> LeagueRules:
        """The rules for a game: the home park's, unless the real lineups say otherwise."""
        rules = self._rules[game.teams[1]]
        if game.innings:
            rules = rules._replace(innings=game.innings)
        if real := [lineup for lineup in game.lineups if lineup and lineup.order]:
            rules = rules._replace(designated_hitter=any(x.has_dh for x in real))
            if any(x.pitcher and x.has_dh and x.slot_of(x.pitcher) for x in real):
                rules = rules._replace(pitcher_as_dh=True)
        return rules

    def play(self, equipment: Equipment, game: Fixture, seed: str) -> PlayedGame:
        """Auto-plays a game, and enters nothing. Raises BadInput if it does not end."""
        houses = [self.clubhouse(team, game) for team in game.teams]
        lineups = [self.real_lineup(team, game) for team in game.teams]
        try:
            return auto_play_game(equipment, houses, self.league_rules(game), seed, lineups)
        except BadInput as error:
            names = self.plan.title_of(game)
            raise BadInput(f"Game {game.number}, {names}, cannot be played. {error}") from None
