"""The chart browser, house rules, the look-up of one play, and the deck without a game."""
