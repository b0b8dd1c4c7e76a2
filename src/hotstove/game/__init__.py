"""A game under way: its seats, its commands, and the process that works out its odds."""
