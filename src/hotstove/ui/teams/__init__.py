"""The user's own teams: making them, editing their cards, and bringing back earlier versions."""
