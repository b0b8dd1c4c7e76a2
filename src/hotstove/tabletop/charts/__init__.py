"""Charts as data: the ways to read a draw, the results that it finds, and their layout."""
