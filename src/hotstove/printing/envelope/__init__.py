"""A game in an envelope: all that two people need to play with no computer."""

from hotstove.printing.envelope.booklet import booklet_job
from hotstove.printing.envelope.cutouts import cards_job, deck_job, game_rosters

__all__ = ["booklet_job", "cards_job", "deck_job", "game_rosters"]
