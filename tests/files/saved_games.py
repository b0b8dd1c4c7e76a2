"""Saved games, read from their content."""

from hotstove.baseball.paper import PaperGame, no_plays_error
from hotstove.files.games.reader import decode_any
from hotstove.game.game import Game


def decode_game(name: str, content: bytes) -> Game:
    """As `open_game`, from a file's content."""
    game = decode_any(name, content)
    if isinstance(game, PaperGame):
        raise no_plays_error(name)
    return game
