"""What players ask about each rule, and the words that they use for a game's things."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from explorer.lessons.courses import folder_of


class FaqEntry(NamedTuple):
    rule: str
    question: str
    answer: str
    wordings: str
    """Other ways to ask it, for the search alone."""


def _rows(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [[cell.strip() for cell in line.split("|")] for line in lines if not line.startswith("#")]


def _read_glossary(folder: Path) -> dict[str, list[str]]:
    return {term: words.split(", ") for term, words in _rows(folder / "glossary.txt")}


@cache
def faq(game: str) -> dict[str, list[FaqEntry]]:
    """By rule, in English."""
    found: dict[str, list[FaqEntry]] = {}
    for row in _rows(folder_of(game) / "asked.txt"):
        found.setdefault(row[0], []).append(FaqEntry(*row))
    return found


@cache
def glossary(game: str) -> dict[str, list[str]]:
    """For a term of the rules, what players say instead."""
    return _read_glossary(folder_of(game))


@cache
def paraphrases() -> dict[str, list[str]]:
    """The same for the words that all games share."""
    return _read_glossary(Path(__file__).parent)
