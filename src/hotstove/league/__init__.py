"""Games between teams, and seasons of them: schedules, standings and play-offs."""
