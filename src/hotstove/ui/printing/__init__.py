"""The print preview with its choices, and the live scorecard."""
