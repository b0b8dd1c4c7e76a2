"""The lists of saved games and of a game's earlier versions."""
