"""Reads tables of season statistics."""
