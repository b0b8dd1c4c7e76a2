"""Starting a game between two teams: an exhibition, the next of a series, or one of a season."""
