"""The ship that is shown large, and playing on it."""
