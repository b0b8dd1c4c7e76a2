"""Which pages a season's web site has."""

from collections.abc import Callable, Iterator
from pathlib import Path

from hotstove.files.retrosheet import NOTICE
from hotstove.league.pages.book import Book, menu_of
from hotstove.league.pages.page import Link, Page, Topic, link_of
from hotstove.league.pages.site import Site, write_folder
from hotstove.league.season.results import Status
from hotstove.league.season.season import Cancelled

_ALL_BOX_SCORES = 400  # A web site of more games is whole only for the user's own teams.


def write_site(book: Book, parent: Path, progress: Callable[[int, int], object]) -> Path:
    """Returns its new folder. Raises BadInput, or Cancelled if `progress` returns False."""
    season, plan, menu = book.season, book.season.plan, menu_of(book.season)
    played = [x for x in season.fixtures if season.status(x.number) is Status.FINAL]
    if long := len(played) > _ALL_BOX_SCORES:
        played = [x for x in played if x.playoff or plan.managed.intersection(x.teams)]
    rows = (*book.stats.batting().rows, *book.stats.pitching().rows)
    links = dict.fromkeys(
        [*menu, *(Link(Topic.TEAM, club.id) for club in plan.clubs)]
        + [link for row in rows if (link := link_of(row))]
        + [Link(Topic.GAME, game=fixture.number) for fixture in played]
    )

    def pages() -> Iterator[Page]:
        for done, link in enumerate(links):
            if progress(done, len(links)) is False:
                raise Cancelled
            brief = long and bool(link.player) and link.team not in plan.managed
            page = book.page(link, splits=not brief)
            yield page._replace(sections=page.sections[:1]) if brief else page

    footer = "Real statistics are from the Lahman Baseball Database (SABR, CC BY-SA 3.0)."
    footer += f" {NOTICE}" * any(any(fixture.lineups) for fixture in plan.schedule)
    files = Site(plan.name, menu, links, footer).files(pages())
    return write_folder(parent, f"{plan.name} web site", files)
