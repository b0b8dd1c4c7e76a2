"""The panels beside the field: cards, chart, lineup, pitcher and record."""
