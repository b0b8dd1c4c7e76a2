"""Importing cards, statistics, decks and charts from files or pasted text."""
