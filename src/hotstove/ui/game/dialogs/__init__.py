"""The dialogs of a game in play. The page imports none of them."""
