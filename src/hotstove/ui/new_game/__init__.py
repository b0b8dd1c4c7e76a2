"""Setting up a game: its teams, their lineups and the rules."""
