"""The Help menu: the manual, the sheet of keys, and the notice about the program."""
