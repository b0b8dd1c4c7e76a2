"""A season's folder on disk."""
