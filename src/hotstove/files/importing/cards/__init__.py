"""Reads sheets of player cards."""
