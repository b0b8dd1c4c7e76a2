"""The odds, the advice and the computer manager, as the window shows them."""
