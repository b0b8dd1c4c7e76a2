"""The games that a season's tables are made from."""

from datetime import date

from hotstove.league.plan import Fixture
from hotstove.league.season import Season
from hotstove.league.standings import Standings


class CountedGames:
    """A snapshot of the regular season's finished games, or else of the play-offs'.

    Later games do not change it. A series has only play-offs.
    """

    def __init__(self, season: Season, playoffs: bool) -> None:
        state = season.snapshot()
        self.plan, self.clubs, self.fixtures = state.plan, state.clubs, state.fixtures
        self.playoffs = playoffs or not self.plan.schedule
        self.today = season.today or date(8999, 1, 1)
        self.club = {club.id: club for club in self.plan.clubs}
        over = filter(state.is_final, self.fixtures)
        self.finals = {game.number: state.results[game.number] for game in over}
        self.games = [
            (game, self.finals[game.number])
            for game in self.fixtures
            if game.playoff == self.playoffs and game.number in self.finals
        ]
        self.standings = Standings(self.plan, (result for _, result in self.games))

    def opponent(self, game: Fixture, team: str) -> str:
        """Whom a club met: `at HOU`, or `v HOU`."""
        away, home = game.teams
        return f"at {self.club[home].code}" if team == away else f"v {self.club[away].code}"


def sortable_day(game: Fixture) -> str:
    """A game's date as text that sorts, with its place in any double-header."""
    day = game.date.isoformat()
    return f"{day} ({game.of_the_day})" if game.of_the_day else day
