"""The game as data and as words."""
