"""Learning and teaching: courses, lessons and the rulebook."""
