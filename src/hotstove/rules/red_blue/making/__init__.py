"""The Red-Blue card maker. It imports numpy, so only `rules.card_makers` imports it."""
