"""How the screen looks: colours by day and by night, type, sizes, and painting with them."""
