"""Box scores, cards, charts and seasons as text, CSV, JSON and HTML."""
