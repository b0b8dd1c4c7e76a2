"""What the shell hands to every feature: the open game, the settings and the commands."""
