"""The main window, which owns the menus and loads each feature. No feature imports it."""
