"""Plays as text: the scorer's shorthand and Retrosheet's events, both ways."""
