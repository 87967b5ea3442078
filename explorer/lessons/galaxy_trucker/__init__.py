"""The courses, puzzles and rule examples of Galaxy Trucker and Keep on Trucking."""
