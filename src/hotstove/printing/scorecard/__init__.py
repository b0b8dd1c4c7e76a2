"""Scorecards: `book` keeps score, `filled` and `unplayed` make a `Card`, and `layout` sets it."""
