"""Scorecards: `book` keeps score, `filled` and `unplayed` fill a `card`, and `layout` sets it."""
