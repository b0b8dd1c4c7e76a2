"""Reads owners' files: card sheets, season statistics, decks and chart sets."""
