"""`hotstove play`: has the computer play a game, and prints its box score."""

import re
import secrets
import sys
from argparse import Namespace
from pathlib import Path

from hotstove.baseball.scoring.scorer import score
from hotstove.cli.inputs import chosen_deck, team_named
from hotstove.errors import BadInput, HotStoveError
from hotstove.files.command_output import OutputFile
from hotstove.files.games import game_format, reader, writer
from hotstove.files.io.storage import data_folder, read_bytes
from hotstove.game.seats import seats_of
from hotstove.league.games.start import computer_game
from hotstove.reports.box_text import box_text
from hotstove.rules import RULESETS

_VERSION = re.compile(rb'"version":\d+')  # Of a saved game's format.


def run(arguments: Namespace) -> int:
    rules = RULESETS[arguments.rules]
    away, home = (team_named(rules, team).team().id for team in (arguments.away, arguments.home))
    switches = rules.preset(arguments.preset).switches
    deck = chosen_deck(arguments.deck, rules)
    out = None
    if arguments.out:
        inputs = [arguments.deck] if arguments.deck else []
        out = OutputFile(arguments.out, "play", arguments.replace, inputs, _can_be_played_again)
        out.check()
    seed = arguments.seed
    if seed is None:
        seed = secrets.randbelow(1_000_000)
        print(f"Seed {seed}", file=sys.stderr)

    game = computer_game(rules, away, home, switches, seed, deck._replace(dice=arguments.dice))
    game.seats = seats_of((True, True), arguments.style)
    try:
        game.play_out()
    except HotStoveError as error:
        raise BadInput(f"{arguments.deck or deck.name} cannot finish a game. {error}") from None
    if out:
        writer.save_game(writer.Snapshot.of(game), out.path)
        if data_folder().exists():  # Else it has our teams and charts, and can be played again.
            out.remember()
    print(box_text([(game.id, score(game.session.record))]), end="")
    return 0


def _can_be_played_again(path: Path) -> bool:
    """Whether `play` makes this very file from the teams and the seed in it.

    Then nobody has had a hand in it, whichever computer it comes from.
    """
    try:
        found = reader.open_game(path)
        if not all(seat.computer for seat in found.seats):
            return False
        session, pile = found.session, found.session.pile
        away, home = (team.id for team in session.setup.teams)
        game = computer_game(session.rules, away, home, session.kit.switches, pile.seed, pile.deck)
        game.seats = found.seats
        game.play_out()
        again = writer.encode(writer.Snapshot.of(game))
        there = read_bytes(path, game_format.LARGEST_GAME)
    except HotStoveError:
        return False
    return _VERSION.sub(b"", again, 1) == _VERSION.sub(b"", there, 1)
