"""The adventure cards of the base game."""
