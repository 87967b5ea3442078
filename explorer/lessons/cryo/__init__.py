"""The Cryo course, puzzles and rule examples."""
