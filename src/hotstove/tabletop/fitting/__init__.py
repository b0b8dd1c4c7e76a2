"""What both games' card makers share. It imports numpy, so import it only when cards are made."""
