"""Who plays: rotations, rest, lineups and shares of playing time."""
