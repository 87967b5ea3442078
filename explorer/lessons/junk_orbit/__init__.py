"""The Junk Orbit course, puzzles and rule examples."""
