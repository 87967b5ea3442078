"""Rules: the live rulebook."""
