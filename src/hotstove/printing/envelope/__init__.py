"""A game in an envelope: all that two people need to play with no computer."""
