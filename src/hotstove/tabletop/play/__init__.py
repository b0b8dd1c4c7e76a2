"""Playing a game: the questions that rules ask, the session that answers them, and corrections."""
