"""A module for each command. Its `run` prints the result, and returns the exit status."""
