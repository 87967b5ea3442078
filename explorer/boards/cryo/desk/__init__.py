"""What lies before the player: the hand and the buttons."""
