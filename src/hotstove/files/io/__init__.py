"""Reading and writing any file: atomic writes, locks, limits, text, sheets and JSON."""
