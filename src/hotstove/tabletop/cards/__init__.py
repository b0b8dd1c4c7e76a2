"""Players' cards and ratings, as plain data that either game fills."""
