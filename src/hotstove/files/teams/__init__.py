"""The user's own teams and lineups."""
