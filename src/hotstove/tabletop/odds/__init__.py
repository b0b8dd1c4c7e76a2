"""Exact odds, found by walking every answer to the rules."""
