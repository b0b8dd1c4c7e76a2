"""Chart cells that are written in words: their grammar, and how one is played and explained."""
