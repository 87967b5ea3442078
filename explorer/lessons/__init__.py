"""Teaching: lessons, courses, puzzles and the live rulebook."""
