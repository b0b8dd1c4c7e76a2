"""The computer manager's two styles, and the chance of winning."""
