"""Stepping through real games, and exporting games for other programs."""
