"""Entering the box score of a game that was played on paper."""
