"""The field and the scoreboard."""
