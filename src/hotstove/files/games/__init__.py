"""Saved games: their format, their backups and their earlier versions."""
