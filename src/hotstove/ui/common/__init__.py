"""Widgets, dialogs and plumbing that several features share. Nothing here knows a feature."""
