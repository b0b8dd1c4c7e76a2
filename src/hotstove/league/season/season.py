"""A season that is kept on disk, and played a game or a summer at a time."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path

from hotstove.baseball.paper import PaperGame, PaperSide
from hotstove.baseball.record import Record
from hotstove.baseball.scoring.box import BoxScore
from hotstove.baseball.team import LeagueRules
from hotstove.baseball.terms import Side
from hotstove.errors import BadInput
from hotstove.files.game_writer import Snapshot, save_game
from hotstove.files.season_games import encode_small
from hotstove.files.versions import count_versions
from hotstove.league.day import Terms
from hotstove.league.exhibition import Entrant
from hotstove.league.season import by_hand, stored
from hotstove.league.season.founding import Cancelled as Cancelled
from hotstove.league.season.founding import Progress, found
from hotstove.league.season.ledger import Ledger
from hotstove.league.season.ledger import SeasonBusy as SeasonBusy
from hotstove.league.season.plan import Bracket, Fixture, Plan, Trade
from hotstove.league.season.playoffs import check_bracket
from hotstove.league.season.race import Race
from hotstove.league.season.results import Result, Source, Status
from hotstove.manager.game import Game
from hotstove.tabletop.ways import Way

_GAMES_BETWEEN_SYNCS = 500


class Season(Ledger):
    """Any thread may call any method. Each may raise BadInput."""

    @classmethod
    def create(
        cls,
        plan: Plan,
        terms: Terms,
        seed: int,
        folder: Path | None = None,
        progress: Progress | None = None,
    ) -> "Season":
        """Slow: it makes every club's cards."""
        return cls(found(plan, terms, seed, folder, progress))

    @classmethod
    def open(cls, folder: Path, read_only: bool = False) -> "Season":
        return cls(folder, read_only)

    # Which games

    def next_games(self, count: int, teams: Iterable[str] | None = None) -> list[Fixture]:
        """Those that are not over, of the managed teams unless others are named."""
        wanted = set(self.plan.managed if teams is None else teams)
        left = (x for x in self.fixtures if self.status(x.number) is not Status.FINAL)
        return [game for game in left if not wanted or wanted.intersection(game.teams)][:count]

    def day(self, day: date) -> list[int]:
        return [game.number for game in self.fixtures if game.date == day]

    def before_my_next(self) -> list[int]:
        """The games to play before a managed team's next, or all that are known if it has none."""
        mine = self.next_games(1) if self.plan.managed else []
        games = self.fixtures
        before = games[: games.index(mine[0])] if mine else games
        return [x.number for x in before if self.status(x.number) is Status.UNPLAYED]

    # The computer's games

    def auto_play(
        self, numbers: Iterable[int] | None = None, progress: Progress | None = None
    ) -> int:
        """Those of `numbers` that are unplayed, or else all. Returns how many it played."""
        self._must_be_ours()
        wanted = None if numbers is None else set(numbers)
        left = [x for x in self.fixtures if self.status(x.number) is Status.UNPLAYED]
        total, done = sum(wanted is None or x.number in wanted for x in left), 0
        try:
            for game in self._unplayed():
                if wanted is None or game.number in wanted:
                    done += self._play(game)
                    if not done % _GAMES_BETWEEN_SYNCS:
                        self._shelf.sync()
                    if progress and progress(done, max(total, done)) is False:
                        break
        finally:
            self._shelf.sync()
            self._note_progress()
        return done

    def _unplayed(self) -> Iterator[Fixture]:
        games = self._race.to_play()
        while True:
            with self._lock:
                game = next(games, None)
            if game is None:
                return
            yield game

    def _play(self, game: Fixture) -> bool:
        number = game.number
        with self._lock:
            if number in self.problems:
                return False
            if self.path_of(number).exists():  # It has just been begun by hand.
                self.reread(number)
                return False
            record, box, to_miss = self._race.play(self.terms, game, self._seed_of(number))
            content = encode_small(record, box.state, [self.clubs.traded[x] for x in game.teams])
            self._shelf.put(number, content)
            self._enter(number, zlib.crc32(content), Result.of(box, to_miss, Source.AUTO))
        return True

    def _seed_of(self, number: int) -> str:
        """As in the first of many replays, until the game is played over."""
        again = count_versions(self._shelf.path_of(number))
        return f"{self.seed} 1 {number}" + f" again {again}" * bool(again)

    def finish(self, number: int) -> None:
        """The computer plays out a game that was left unfinished."""
        self._must_be_ours()
        game = self.open_game(number)
        if isinstance(game, PaperGame):
            raise BadInput("This game is being entered from paper. Finish it there, or replay it.")
        game.session.end_review()
        if game.session.held:
            raise BadInput("This game has plays that need repair. Open it first.")
        if not game.session.state.over:
            game.change_way(Way.APP)
            for side in Side:
                if not game.session.state.over:
                    game.hand_over(side, True)
            game.play_out()
            save_game(Snapshot.of(game), self.path_of(number))
        self.reread(number)

    # A person's games

    def league_rules(self, number: int) -> LeagueRules:
        return self._race.league_rules(self.fixture(number))

    def entrants(self, number: int) -> tuple[Entrant, Entrant]:
        """Each side's fit men, with the lineup that the computer would pick."""
        with self._lock:
            return self._entrants(self._race, self.fixture(number))

    def _entrants(self, race: Race, game: Fixture) -> tuple[Entrant, Entrant]:
        league, managed = race.league_rules(game), self.plan.managed
        away, home = (
            by_hand.entrant(race.clubhouse(team, game), league, real, team not in managed)
            for team, real in zip(game.teams, race.real_lineups(game), strict=True)
        )
        return away, home

    def games_out(self, team: str, number: int | None = None) -> dict[str, tuple[int, bool]]:
        """Before a game, or the club's next: each man's games to miss, and whether he is hurt."""
        games = self.next_games(1, [team]) if number is None else [self.fixture(number)]
        if not games:
            return {}
        with self._lock:
            house = self._race.clubhouse(team, games[0])
            out = (man for man in house.present if house.games_out(man))
            return {man: (house.games_out(man), bool(house.games_hurt(man))) for man in out}

    def absences(self, number: int, side: Side) -> list[tuple[str, int]]:
        team = self.fixture(number).teams[side]
        return [(self.name_of(team, x), y[0]) for x, y in self.games_out(team, number).items()]

    def new_game(
        self, number: int, sides: Sequence[Entrant] | None = None, way: Way = Way.APP
    ) -> Game:
        """Nothing is stored. Raises IllegalMove if a lineup cannot take the field."""
        seed = zlib.crc32(self._seed_of(number).encode())
        league = self.league_rules(number)
        return by_hand.begin(self.terms, sides or self.entrants(number), league, seed, way)

    def ready_to_play(self, numbers: Iterable[int]) -> list[Game]:
        """A run of games, each as if those before it had gone to plan."""
        wanted, games = set(numbers), []
        with self._lock:
            race = Race(self.plan, self.clubs, dict(self._race.results))
        for fixture in (x for x in race.fixtures if x.number in wanted):
            sides, league = self._entrants(race, fixture), race.league_rules(fixture)
            games.append(by_hand.begin(self.terms, sides, league, fixture.number, Way.APP))
            kit = by_hand.kit_of(self.terms, *(self.clubs.shares(x).source for x in fixture.teams))
            if not race.result(fixture):
                race.enter(fixture.number, by_hand.foreseen(games[-1], kit))
        return games

    def paper_game(self, number: int) -> PaperGame:
        """Blank, and with everyone: the game may have been played with other ideas of rest."""
        teams = (self.clubs.shares(team).source.team() for team in self.fixture(number).teams)
        lineups = (side.lineup for side in self.entrants(number))
        away, home = map(PaperSide.starting, teams, lineups)
        return PaperGame((away, home), self.league_rules(number))

    def open_game(self, number: int) -> Game | PaperGame:
        return stored.whole_game(*self._file(number), self._kept)

    def record(self, number: int) -> Record | None:
        """A paper game has none."""
        return stored.record_of(*self._file(number), self._kept)

    def box_score(self, number: int) -> BoxScore:
        return stored.scored(*self._file(number), self._kept)[0]

    # The user's choices

    def manage(self, teams: Iterable[str]) -> None:
        ours = {club.id for club in self.plan.clubs}
        self._replan(self.plan._replace(managed=frozenset(ours.intersection(teams))))

    def rename(self, name: str) -> None:
        self._replan(self.plan._replace(name=name.strip()[:200] or self.plan.name))

    def set_bracket(self, bracket: Bracket) -> None:
        """Any play-off games are set aside."""
        check_bracket(bracket, self.plan.clubs)
        if bracket != self.plan.bracket:
            for number in self._shelf.numbers():
                if number > len(self.plan.schedule):
                    self.erase(number)
            self._replan(self.plan._replace(bracket=bracket))

    def trade(self, player: str, old: str, new: str) -> None:
        """From today or, if either club has already played by then, the day after it last did."""
        days = [self.today or date.min]
        for game in self.fixtures:
            if {old, new} & set(game.teams) and self.status(game.number) is not Status.UNPLAYED:
                days.append(date.fromordinal(game.date.toordinal() + 1))
        if self.over:
            raise BadInput("The season is over, so there is nothing to trade for.")
        trade = Trade(
            player,
            old,
            new,
            max([*days, *(x.date for x in self.plan.trades if x.player == player)]),
        )
        self.clubs.check(trade)
        self._replan(self.plan._replace(trades=(*self.plan.trades, trade)))

    def undo_trade(self, trade: Trade) -> None:
        """Only until he has played for his new club, or moved on."""
        trades = list(self.plan.trades)
        name = self.name_of(trade.new, trade.player)
        if [x for x in trades if x.player == trade.player][-1:] != [trade]:
            raise BadInput(f"{name} has been traded again since. Take that trade back first.")
        since = (x for x in self._race.games_of(trade.new) if x.date >= trade.date)
        for result in filter(None, map(self._race.result, since)):
            if any(x.player == trade.player for x in result.part(trade.new).stints):
                raise BadInput(f"{name} has played for his new club. Trade him back instead.")
        del trades[len(trades) - 1 - trades[::-1].index(trade)]
        self._replan(self.plan._replace(trades=tuple(trades)))
