"""Teaching: lessons, courses, puzzles and the live rulebook."""

from explorer.lessons.attempt import Attempt, prove
from explorer.lessons.courses import lessons, puzzle
from explorer.lessons.lesson import open_lesson
from explorer.lessons.search import search_rules
from explorer.lessons.teach import lesson_of

__all__ = ["Attempt", "lesson_of", "lessons", "open_lesson", "prove", "puzzle", "search_rules"]
