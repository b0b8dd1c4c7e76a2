"""Saved games: their formats, their backups and their earlier versions."""
