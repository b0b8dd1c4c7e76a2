"""Taking over a real game, to play on from there with cards."""

from hotstove.game.game import Game
from hotstove.tabletop.play.deck import DrawPile
from hotstove.tabletop.play.session import Session


def take_over(watched: Game, seed: int, before: int | None = None) -> Game:
    """A game of its own from now, or from `before` an entry. What really came next is left out."""
    real = watched.session
    journal = [x for x in real.journal if x.entries <= (real.played if before is None else before)]
    entries = real.entries[: journal[-1].entries]
    pile = DrawPile(real.pile.deck, seed)
    session = Session(real.rules, real.setup, real.kit, pile, entries, journal, len(journal) - 1)
    if placed := session.state.runner_to_place():
        session.enter(placed)
        session.bookmark()
    return Game(session)
