"""An owner's charts, house rules and decks."""
