"""The season's page of the window, and the tables and graphs that it shows."""
