"""What a season's games are stored with, and the small format of those that are auto-played."""
