"""Real schedules and game logs: Retrosheet's, or a user's own sheet."""
