"""Retrosheet's event files, in and out."""
