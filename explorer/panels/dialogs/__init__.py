"""What opens over any activity: the menu, a new game, the players, files."""
