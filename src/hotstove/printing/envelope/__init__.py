"""A game in an envelope: all that two people need to play with no computer."""

from hotstove.printing.envelope.booklet import booklet_job
from hotstove.printing.envelope.deck import deck_job
from hotstove.printing.envelope.players import cards_job, dressed

__all__ = ["booklet_job", "cards_job", "deck_job", "dressed"]
