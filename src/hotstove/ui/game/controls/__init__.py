"""The widgets through which a player answers the game."""
