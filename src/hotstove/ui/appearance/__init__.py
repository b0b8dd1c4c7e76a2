"""The theme, the size of text, motion and hints."""
