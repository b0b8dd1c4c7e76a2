"""Scorecards as print jobs."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from hotstove.baseball.paper import PaperGame
from hotstove.baseball.record import Record, Setup
from hotstove.baseball.terms import Side
from hotstove.printing.job import Job, Page, Paper
from hotstove.printing.marks import Box, Mark
from hotstove.printing.scorecard.card import Card
from hotstove.printing.scorecard.filled import filled_cards
from hotstove.printing.scorecard.layout import MARGIN, Sheet, lay_out
from hotstove.printing.scorecard.totals import totals_cards
from hotstove.printing.scorecard.unplayed import blank_card, ready_cards, series_of
from hotstove.tabletop.kit import Kit
from hotstove.tabletop.ruleset import Ruleset

MOST_GAMES = 162  # In a series that is ready to play.
Cards = Callable[[], Iterable[Card]]  # One game's.


def printable_area(paper: Paper, landscape: bool = True) -> Box:
    return paper.sheet(landscape).inset(MARGIN, MARGIN)


def sheets_of(cards: Iterable[Card], paper: Paper) -> list[Sheet]:
    return [sheet for card in cards for sheet in lay_out(card, printable_area(paper))]


def scorecards_job(title: str, games: Iterable[Cards], paper: Paper) -> Job:
    """Only the latest game's layout is kept, however many there are."""

    @lru_cache(maxsize=1)
    def sheets(cards: Cards) -> list[Sheet]:
        return sheets_of(cards(), paper)

    def marks(cards: Cards, number: int) -> list[Mark]:
        return sheets(cards)[number].marks

    def pages() -> Iterator[Page]:
        for cards in games:
            for number in range(len(sheets(cards))):
                yield Page.of(partial(marks, cards, number), landscape=True)

    return Job(title, paper, pages())


def filled_job(
    records: Iterable[Record | PaperGame], paper: Paper, title: str = "Scorecards"
) -> Job:
    return scorecards_job(title, (partial(_cards_of, record) for record in records), paper)


def _cards_of(game: Record | PaperGame) -> Iterable[Card]:
    return totals_cards(game) if isinstance(game, PaperGame) else filled_cards(game)


def ready_job(
    rules: Ruleset, setup: Setup, kit: Kit, paper: Paper, innings: int = 10, games: int = 1
) -> Job:
    """For a game or a series that is to be played on the table."""
    cards = (
        partial(ready_cards, rules, x, kit, innings, f"Game {n} of {games}" if games > 1 else "")
        for n, x in enumerate(series_of(setup, kit, games), 1)
    )
    return scorecards_job(f"{title_of(setup)}, ready to play", cards, paper)


def title_of(setup: Setup) -> str:
    return " at ".join(team.name for team in setup.teams)


def blank_job(paper: Paper, innings: int = 10, one_page: bool = False) -> Job:
    """For one game: a page for each team, or both on `one_page`."""
    cards = [blank_card(side, innings, one_page) for side in Side]
    if not one_page:
        return scorecards_job("Blank scorecard", [lambda: cards], paper)
    return Job("Blank scorecard", paper, [Page.of(partial(both_on_one, cards, paper))])


def both_on_one(cards: list[Card], paper: Paper) -> list[Mark]:
    halves = printable_area(paper, landscape=False).inset(0, -4).rows(2)
    sheets = (lay_out(card, half.inset(0, 4))[0] for card, half in zip(cards, halves, strict=True))
    return [mark for sheet in sheets for mark in sheet.marks]
