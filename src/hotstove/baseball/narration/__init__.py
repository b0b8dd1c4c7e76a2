"""A game told in English."""
