"""Charts and cards as an owner types them, checked against a game's rules."""
