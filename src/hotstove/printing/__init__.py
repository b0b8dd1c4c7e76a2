"""Scorecards, cards, decks and booklets, laid out as marks and painted on any QPainter."""
