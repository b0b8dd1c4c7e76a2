"""Scorecards as print jobs."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from hotstove.baseball.field import Side
from hotstove.baseball.paper import PaperGame
from hotstove.baseball.record import Record, Setup
from hotstove.printing.job import Paper, PrintedPage, PrintJob
from hotstove.printing.marks import Box, Mark
from hotstove.printing.scorecard import card
from hotstove.printing.scorecard.layout import ScorecardPage, lay_out
from hotstove.tabletop.ruleset import Ruleset
from hotstove.tabletop.situation import Kit

MOST_GAMES = 162  # In a series that is ready to play.
_MARGIN = 22.0  # Most printers cannot reach the last quarter inch.
Cards = Callable[[], Iterable[card.Scorecard]]  # One game's.


def printable_area(paper: Paper, landscape: bool = True) -> Box:
    return paper.sheet(landscape).inset(_MARGIN, _MARGIN)


def sheets_of(cards: Iterable[card.Scorecard], paper: Paper) -> list[ScorecardPage]:
    return [sheet for each in cards for sheet in lay_out(each, printable_area(paper))]


def scorecards_job(title: str, games: Iterable[Cards], paper: Paper) -> PrintJob:
    """The scorecards of many games. Only the latest game's layout is kept."""

    @lru_cache(maxsize=1)
    def sheets(cards: Cards) -> list[ScorecardPage]:
        return sheets_of(cards(), paper)

    def marks(cards: Cards, number: int) -> list[Mark]:
        return sheets(cards)[number].marks

    def pages() -> Iterator[PrintedPage]:
        for cards in games:
            for number in range(len(sheets(cards))):
                yield PrintedPage.of(partial(marks, cards, number), landscape=True)

    return PrintJob(title, paper, pages())


def filled_job(
    records: Iterable[Record | PaperGame], paper: Paper, title: str = "Scorecards"
) -> PrintJob:
    """The scorecards of games that have been played."""
    return scorecards_job(title, (partial(_cards_of, record) for record in records), paper)


def _cards_of(game: Record | PaperGame) -> Iterable[card.Scorecard]:
    return card.totals_cards(game) if isinstance(game, PaperGame) else card.filled_cards(game)


def ready_job(
    rules: Ruleset, setup: Setup, kit: Kit, paper: Paper, innings: int = 10, games: int = 1
) -> PrintJob:
    """Scorecards for a game or a series that is to be played on the table."""
    cards = []
    for number, game in enumerate(card.series_of(setup, kit, games), 1):
        name = f"Game {number} of {games}" if games > 1 else ""
        cards.append(partial(card.ready_cards, rules, game, kit, innings, name))
    return scorecards_job(f"{title_of(setup)}, ready to play", cards, paper)


def title_of(setup: Setup) -> str:
    return " at ".join(team.name for team in setup.teams)


def blank_job(paper: Paper, innings: int = 10, one_page: bool = False) -> PrintJob:
    """Blank cards for one game: a page for each team, or both on `one_page`."""
    cards = [card.blank_card(side, innings, one_page) for side in Side]
    if not one_page:
        return scorecards_job("Blank scorecard", [lambda: cards], paper)
    return PrintJob("Blank scorecard", paper, [PrintedPage.of(partial(both_on_one, cards, paper))])


def both_on_one(cards: list[card.Scorecard], paper: Paper) -> list[Mark]:
    halves = printable_area(paper, landscape=False).inset(0, -4).rows(2)
    sheets = (lay_out(each, half.inset(0, 4))[0] for each, half in zip(cards, halves, strict=True))
    return [mark for sheet in sheets for mark in sheet.marks]
