"""Seasons in the window. Nothing here is imported until a season is wanted."""
