"""The dialogs that set up a season: its teams, its schedule and its play-offs."""
