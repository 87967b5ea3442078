"""Finding a rule from a question, typos and all: BM25 over stemmed words."""

import re
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import pairwise
from math import log
from typing import Any

import snowballstemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

from engines.core.game import Game
from engines.core.language import spoken
from engines.core.rules import Rule, Rules

_STOP_WORDS = """a about am an and any are as at be by can could did do does for from get has have how i if in is it its
me my of on or s should so that the their them then there they this to us was we what when where which who why will
with would you your happens happen"""
_STOP = frozenset(_STOP_WORDS.split())
_WORD = re.compile(r"[a-z0-9]+|[가-힣]+")
_stem = lru_cache(maxsize=8192)(snowballstemmer.stemmer("english").stemWord)
SATURATION, LENGTH_WEIGHT = 1.2, 0.5
TITLE, KEYWORDS = 2.5, 1.5
PAIR = 0.5
"""Extra weight for two words that stand side by side in both the question and the rule."""
RULING = 0.85


def _terms(text: str) -> list[str]:
    terms = []
    for word in _WORD.findall(text.casefold()):
        if (
            not word.isascii()
        ):  # Korean words carry their particles, so they are matched by pairs of syllables.
            terms += [word[at : at + 2] for at in range(max(len(word) - 1, 1))]
        elif word not in _STOP:
            terms.append(_stem(word))
    return terms


def _with_pairs(terms: list[str]) -> list[str]:
    return terms + [f"{a} {b}" for a, b in pairwise(terms)]


class _Index:
    def __init__(self, rules: list[Rule]) -> None:
        self.rules = rules
        self.counts: list[dict[str, float]] = []
        self.words: set[str] = set()
        for rule in rules:
            count: dict[str, float] = defaultdict(float)
            title = rule.title if rule.title == rule.english_title else f"{rule.title} {rule.english_title}"
            for text, weight in (
                (title, TITLE),
                (rule.keywords, KEYWORDS),
                (rule.text, 1),
                (rule.topic, 0.5),
            ):
                self.words.update(_WORD.findall(text.casefold()))
                for term in _with_pairs(_terms(text)):
                    count[term] += weight
            self.counts.append(count)
        self.spread = Counter(term for count in self.counts for term in count)
        self.mean_length = sum(sum(count.values()) for count in self.counts) / len(rules)

    def corrected(self, word: str) -> str:
        if len(word) < 4 or word in _STOP or not word.isascii() or _stem(word) in self.spread:
            return word
        near = process.extractOne(
            word, sorted(self.words), scorer=OSA.distance, score_cutoff=1 + (len(word) > 6)
        )
        return near[0] if near else word

    def score(self, number: int, terms: list[str]) -> float:
        count = self.counts[number]
        damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * sum(count.values()) / self.mean_length)
        total = sum(
            log(1 + len(self.rules) / self.spread[term])
            * count[term]
            / (count[term] + damping)
            * (PAIR if " " in term else 1)
            for term in terms
            if term in count
        )
        return total * (RULING if self.rules[number].ruling else 1)


_indexes: dict[tuple[str, str], _Index] = {}


def search_rules(game: Game[Any], words: str = "") -> Rules:
    """The rules that fit the words, best first; all of them, in order, for no words."""
    rules, query = list(game.rules.values()), " ".join(words[:300].casefold().split())
    if not query:
        return Rules(rules)
    if (game.id, spoken()) not in _indexes:
        _indexes[game.id, spoken()] = _Index(rules)
    index = _indexes[game.id, spoken()]
    named = [rule for rule in rules if rule.id.casefold() in query.split()]
    if "-" in query and not named:
        named = [rule for rule in rules if query in rule.id.casefold()]
    terms = list(dict.fromkeys(_with_pairs(_terms(" ".join(map(index.corrected, _WORD.findall(query)))))))
    scored = [(index.score(number, terms), rule) for number, rule in enumerate(rules) if rule not in named]
    return Rules(named + [rule for score, rule in sorted(scored, key=lambda entry: -entry[0]) if score])
