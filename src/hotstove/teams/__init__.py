"""Built-in teams and users' own, with their cards."""
