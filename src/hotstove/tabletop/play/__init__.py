"""Playing a game for someone who watches: the session, undo, corrections and look-ups."""
