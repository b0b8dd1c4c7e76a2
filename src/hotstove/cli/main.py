"""The `hotstove` command. Its names, flags and columns are public: add, but never rename."""

import argparse
import contextlib
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from hotstove import __version__
from hotstove.cli.output import abandon_output, complain, prepare_streams
from hotstove.errors import HotStoveError, WouldOverwrite

COMMANDS = ("teams", "play", "box", "export", "chart", "cards", "odds", "print", "import", "season")
_RUN_BY = {
    "box": ("game_files", "box"),
    "export": ("game_files", "export"),
    "odds": ("odds", "run"),
    "print": ("printing", "run"),
    "season": ("season", "run"),
    "import": ("importing", "run"),
}
_DECK = "your own deck: a file, or an imported name"
_FILE = "a saved game, a Retrosheet event file, or a folder or zip of them"
_REPLACE = "let --out replace files that Hot Stove did not write, or that have been changed"
_TEAM = "a year and a Lahman team id (1980-PHI), or words that match one team"


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0 when done, and 1 on bad input. Wrong usage exits with 2."""
    words = list(sys.argv[1:] if argv is None else argv)
    prepare_streams()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Looking for them reads every package.
    try:
        if not words or (len(words) == 1 and _names_a_file(words[0])):
            from hotstove.ui.shell.app import run

            return run(Path(words[0]) if words else None)
        return _run_command(_parse(words))
    except WouldOverwrite as error:
        them = "them" if error.count > 1 else "it"
        complain(f"{error} --out will not replace {them}: choose another, or add --replace.")
        return 1
    except HotStoveError as error:
        complain(error)
        return 1
    except KeyboardInterrupt:
        return 130


def _run_command(arguments: argparse.Namespace) -> int:
    """The result is held back, so that a failure to print it is told from any other."""
    if "out" in arguments and arguments.replace and arguments.out is None:
        arguments.usage_error("--replace goes with --out")
    # Scoring a file needs none of what plays a game, which is slow to import.
    module, name = _RUN_BY.get(arguments.command, ("commands", arguments.command))
    command = getattr(importlib.import_module(f"hotstove.cli.{module}"), name)
    with contextlib.redirect_stdout(io.StringIO()) as result:
        status: int = command(arguments)
    try:
        print(result.getvalue(), end="", flush=True)
    except OSError as error:
        abandon_output()
        if not isinstance(error, BrokenPipeError):  # Then the reader has all that it wants.
            complain(f"The result cannot be written: {error.strerror}.")
            return 1
    return status


def _names_a_file(word: str) -> bool:
    """A bare word that is no file is taken for a mistyped command."""
    if not word or word in COMMANDS or word.startswith("-"):
        return False
    return not word.isalpha() or os.path.exists(word)  # noqa: PTH110 (it never raises)


def _parse(words: list[str]) -> argparse.Namespace:
    parser, commands = _parsers()
    if words[0] not in commands or "--" in words:
        return parser.parse_args(words)
    # Only a command's own parser can take flags in among its other words.
    return commands[words[0]].parse_intermixed_args(_with_columns_joined(words[1:]))


def _with_columns_joined(words: list[str]) -> list[str]:
    """argparse would take a base state such as `-2-` for a flag."""
    for flag in ("--column", "--bases"):
        if flag in words[:-1]:
            place = words.index(flag)
            return [*words[:place], f"{flag}={words[place + 1]}", *words[place + 2 :]]
    return words


def _rules_name(word: str) -> str:
    from hotstove.rules import DEFAULT_RULES, RULESETS

    if word.lower() not in RULESETS:
        raise argparse.ArgumentTypeError(
            f"'{word}' is not one of {', '.join(RULESETS)}. "
            f"The rules come before the chart, as in: hotstove chart {DEFAULT_RULES} CHART"
        )
    return word.lower()


def _styles(text: str) -> tuple[str, str]:
    from hotstove.manager.base import Style

    words = text.lower().replace(",", " ").split()
    if len(words) not in (1, 2) or not set(words) <= set(Style):
        raise argparse.ArgumentTypeError(f"'{text}' is not one or two of {', '.join(Style)}")
    return Style(words[0]), Style(words[-1])


def _parsers() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    from hotstove.cli import importing, printing, season
    from hotstove.rules import DEFAULT_RULES, RULESETS

    parser = argparse.ArgumentParser(
        prog="hotstove",
        usage="hotstove [FILE]\n       hotstove COMMAND ...",
        description="Tabletop baseball. Alone, it opens the window on FILE or the last game.",
        epilog="'hotstove COMMAND --help' says more.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"Hot Stove {__version__}")
    commands = parser.add_subparsers(
        dest="command", required=True, metavar="COMMAND", prog="hotstove"
    )

    def command(name: str, summary: str, *formats: str) -> argparse.ArgumentParser:
        # A script that shortened a flag would break when a later release added another.
        added = commands.add_parser(
            name, help=summary, description=summary.capitalize() + ".", allow_abbrev=False
        )
        added.set_defaults(command=name, usage_error=added.error)
        if formats:
            added.add_argument("--format", type=str.lower, choices=formats, default="text")
        return added

    teams = command("teams", "list the teams that match some words")
    teams.add_argument("words", nargs="*", metavar="WORDS", help="as in 1980, or 80 phil")

    play = command("play", "have the computer play a game, and print its box score")
    play.add_argument("--away", required=True, metavar="TEAM", help=_TEAM)
    play.add_argument("--home", required=True, metavar="TEAM", help="its league's rules apply")
    play.add_argument("--preset", metavar="NAME", help="by-the-book (the default), replay, basic")
    play.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same game")
    play.add_argument("--out", type=Path, metavar="GAME.json", help="also save the game")
    play.add_argument("--deck", type=Path, metavar="FILE", help=_DECK)
    play.add_argument("--dice", action="store_true", help="make every draw fresh, as dice would")

    play.add_argument(
        "--style",
        type=_styles,
        default="historical",
        help="historical (the default), sharp, or one for each side: sharp,historical",
    )

    odds = command("odds", "the exact chance of each result of an at-bat", "text", "csv", "json")
    for man in ("--batter", "--pitcher"):
        odds.add_argument(man, required=True, metavar="NAME", help="a full or last name, or an id")
    odds.add_argument("--away", required=True, metavar="TEAM", help=_TEAM)
    odds.add_argument("--home", required=True, metavar="TEAM", help="either team may be at bat")
    odds.add_argument("--bases", default="---", metavar="B", help="who is on: 1, 1-3, 23, loaded")
    odds.add_argument("--outs", type=int, choices=range(3), default=0)
    odds.add_argument("--preset", metavar="NAME", help="by-the-book (the default), replay, basic")
    odds.add_argument("--deck", type=Path, metavar="FILE", help=_DECK)

    box = command("box", "print box scores", "text", "csv", "html", "json")
    box.add_argument("files", nargs="+", type=Path, metavar="FILE", help=_FILE)
    box.add_argument(
        "--out", type=Path, metavar="FILE", help="write it there, in the format of its suffix"
    )
    box.set_defaults(format=None)
    box.add_argument(
        "--rescore",
        action="store_true",
        help="decide earned runs, the win, the loss and the save afresh, whatever the file says",
    )

    export = command("export", "write games as event, roster and team files")
    export.add_argument("files", nargs="+", type=Path, metavar="FILE", help=_FILE)
    export.add_argument("--to", required=True, type=str.lower, choices=["retrosheet"])
    export.add_argument("--out", required=True, type=Path, metavar="DIR", help="the folder to fill")

    chart = command("chart", "list the charts, show one, or look up a draw", "text", "csv")
    chart.add_argument(
        "rules", nargs="?", type=_rules_name, metavar="RULES", help=", ".join(RULESETS)
    )
    chart.add_argument("chart", nargs="?", metavar="CHART", help="a name from the list")
    chart.add_argument("--column", metavar="C", help="as the chart heads it: starter, 1-3")
    chart.add_argument("--draw", metavar="D", help="the face drawn, to look up in the column")
    chart.add_argument("--red", metavar="R", help="the red number, on a chart that reads one")

    cards = command("cards", "print a team's player cards", "text", "csv", "json")
    cards.add_argument("team", nargs="+", metavar="TEAM", help=_TEAM)

    importing.add_arguments(command("import", "add your own team, deck or charts"))
    printing.add_arguments(command("print", "make a PDF of scorecards, cards, a deck or charts"))
    season.add_arguments(command("season", "replay a season, and write its totals"))

    for added in (play, odds, cards):
        added.add_argument("--rules", type=str.lower, choices=list(RULESETS), default=DEFAULT_RULES)
    for name in ("play", "box", "export", "print", "season"):
        commands.choices[name].add_argument("--replace", action="store_true", help=_REPLACE)
    return parser, dict(commands.choices)
