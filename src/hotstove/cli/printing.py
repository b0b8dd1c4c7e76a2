"""`hotstove print`. Qt is imported only once there is something to print, and needs no display."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from hotstove.errors import BadInput

if TYPE_CHECKING:
    from hotstove.baseball.paper import PaperGame
    from hotstove.baseball.record import Record
    from hotstove.cli.game_files import GamesInFiles
    from hotstove.printing.job import Paper, PrintJob
    from hotstove.tabletop.play.deck import Deck
    from hotstove.tabletop.play.session import Session

_KINDS = ("scorecard", "blank", "cards", "deck", "charts", "envelope")
# What each flag goes with.
_FLAGS = {
    "only": ("scorecard",),
    "away": ("blank", "envelope"),
    "home": ("blank", "envelope"),
    "games": ("blank",),
    "innings": ("blank",),
    "one_page": ("blank",),
    "deck": ("deck", "envelope"),
    "small": ("deck",),
    "preset": ("charts", "envelope"),
}
_PAGES_BETWEEN_REPORTS = 50


def add_arguments(parser: argparse.ArgumentParser) -> None:
    from hotstove.rules import DEFAULT_RULES, RULESETS

    add = parser.add_argument
    add("kind", type=str.lower, choices=_KINDS, help="what to print")
    add("words", nargs="*", metavar="FILE|TEAM", help="the games to score, or the team for cards")
    add("--out", required=True, type=Path, metavar="X.pdf", help="or X.png, or X.svg")
    add("--paper", type=str.lower, choices=("letter", "a4"), default="letter")
    add("--rules", type=str.lower, choices=list(RULESETS), default=DEFAULT_RULES)
    add("--only", metavar="WORDS", help="scorecard: a team, a date or an id, as 'phillies 1980-05'")
    add("--away", metavar="TEAM", help="blank, envelope: the teams that are to play")
    add("--home", metavar="TEAM")
    add("--games", type=int, metavar="N", help="blank: a series, with each starter in turn")
    add("--innings", type=int, choices=range(9, 13), help="blank: 10 unless you say")
    add("--one-page", action="store_true", default=None, help="blank: both teams on one page")
    add("--deck", type=Path, metavar="FILE", help="deck, envelope: a deck file or an imported deck")
    add("--small", action="store_true", default=None, help="deck: sixteen cards to a page")
    add("--preset", metavar="NAME", help="charts, envelope: which optional rules are played")


def run(arguments: argparse.Namespace) -> int:
    _check_usage(arguments)
    from hotstove.cli.game_files import GamesInFiles
    from hotstove.files.command_output import OutputFile

    games = GamesInFiles([Path(word) for word in arguments.words if arguments.kind == "scorecard"])
    inputs = [arguments.deck] if arguments.deck else games.files()
    out = OutputFile(arguments.out, "print", arguments.replace, inputs)
    out.check()
    try:
        from hotstove.printing.job import Paper, start_without_display
        from hotstove.printing.saving import PICTURE_KINDS, write_pdf, write_picture
    except ImportError as error:
        from hotstove.printing.libraries import why_qt_failed

        raise BadInput(f"Nothing can be printed. {why_qt_failed(error, window=False)}") from None
    start_without_display()
    job = _job(arguments, Paper(arguments.paper), games)
    if arguments.out.suffix.lower() in PICTURE_KINDS:
        pages = write_picture(job, arguments.out, opener=lambda _: out.writing())
    else:
        pages = write_pdf(job, arguments.out, _report, lambda _: out.writing())
    print(f"{arguments.out}: {pages} page{'s' * (pages > 1)}")
    return games.status


def _check_usage(arguments: argparse.Namespace) -> None:
    kind, refuse = arguments.kind, arguments.usage_error
    wanted = {"scorecard": "a game FILE", "cards": "a TEAM"}.get(kind)
    if wanted and not arguments.words:
        refuse(f"'{kind}' needs {wanted}")
    if arguments.words and not wanted:
        refuse(f"'{kind}' does not take '{arguments.words[0]}'")
    for flag, kinds in _FLAGS.items():
        if getattr(arguments, flag) is not None and kind not in kinds:
            refuse(f"--{flag.replace('_', '-')} goes with {' or '.join(kinds)}")
    if kind == "envelope" and arguments.away is None:
        refuse("'envelope' needs --away and --home")
    if (arguments.away is None) != (arguments.home is None):
        refuse("--away and --home go together")
    if arguments.away is None and arguments.games is not None:
        refuse("--games goes with --away and --home")
    if arguments.away is not None and arguments.one_page:
        refuse("lineups and ratings need a page for each team, so leave out --one-page")


def _job(arguments: argparse.Namespace, paper: "Paper", games: "GamesInFiles") -> "PrintJob":
    from hotstove.printing.scorecard import jobs

    if arguments.kind == "scorecard":
        return jobs.filled_job(_records(games, arguments), paper)
    if arguments.kind != "blank":
        return _envelope_job(arguments, paper)
    innings = arguments.innings or 10
    if arguments.away is None:
        return jobs.blank_job(paper, innings, bool(arguments.one_page))
    count = 1 if arguments.games is None else arguments.games
    if not 1 <= count <= jobs.MOST_GAMES:
        arguments.usage_error(f"--games is from 1 to {jobs.MOST_GAMES}")
    game = _usual_game(arguments)
    return jobs.ready_job(game.rules, game.setup, game.kit, paper, innings, count)


def _envelope_job(arguments: argparse.Namespace, paper: "Paper") -> "PrintJob":
    from hotstove.files.charts.house_rules import charts_for
    from hotstove.printing.envelope.booklet import booklet_job
    from hotstove.printing.envelope.cutouts import cards_job, deck_job
    from hotstove.printing.envelope.whole_game import envelope_job
    from hotstove.rules import RULESETS
    from hotstove.teams.catalog import card_set, resolve_team

    rules = RULESETS[arguments.rules]
    if arguments.kind == "cards":
        source = card_set(rules, resolve_team(" ".join(arguments.words)).id)
        return cards_job(rules, [(source.team().name, source.faces())], paper)
    if arguments.kind == "deck":
        return deck_job(rules, _deck(arguments), paper, bool(arguments.small))
    if arguments.kind == "charts":
        switches = rules.preset(arguments.preset).switches
        return booklet_job(rules, charts_for(rules), switches, paper)
    return envelope_job(_usual_game(arguments), paper)


def _deck(arguments: argparse.Namespace) -> "Deck":
    from hotstove.cli.decks import chosen_deck
    from hotstove.rules import RULESETS

    rules = RULESETS[arguments.rules]
    return chosen_deck(arguments.deck, rules)


def _usual_game(arguments: argparse.Namespace) -> "Session":
    """Each team's usual lineup, behind the head of its rotation."""
    from hotstove.league.games.start import Entrant, new_game
    from hotstove.rules import RULESETS
    from hotstove.teams.catalog import card_set, resolve_team

    rules = RULESETS[arguments.rules]
    sources = [card_set(rules, resolve_team(x).id) for x in (arguments.away, arguments.home)]
    league, switches = sources[1].league_rules, rules.preset(arguments.preset).switches
    lineups = [(source, source.usual_lineup(league)) for source in sources]
    away, home = (Entrant(x, lineup, x.usual_reserves(lineup)) for x, lineup in lineups)
    return new_game(rules, (away, home), league, switches, 0, _deck(arguments)).session


def _records(
    games: "GamesInFiles", arguments: argparse.Namespace
) -> Iterator["Record | PaperGame"]:
    from hotstove.files.records import is_wanted

    found = False
    for game in games.with_paper():
        if is_wanted(game, arguments.only or ""):
            found = True
            yield game.record
    if games.seen and not found:
        raise BadInput(f"No game in these files fits '{arguments.only}'.")


def _report(pages: int) -> None:
    if pages % _PAGES_BETWEEN_REPORTS == 0:
        print(f"{pages} pages so far", file=sys.stderr)
