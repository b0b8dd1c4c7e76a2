"""Red-Blue. The rulings, R1 and on, are in resources/red-blue/rulings.toml."""
