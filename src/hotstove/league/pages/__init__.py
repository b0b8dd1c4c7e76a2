"""A season laid out in pages, for the window and for a web site."""
