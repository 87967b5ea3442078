"""Finding a rule from a question, typos and all: BM25 over stemmed words."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise
from math import log
from typing import Any

import rapidfuzz
import snowballstemmer

from engines.core.game import Game
from engines.core.language import _, speaking, spoken
from engines.core.rules import Rule, Rules
from engines.core.state import State
from explorer.lessons.faq import FaqEntry, faq, glossary, paraphrases

_STOP_WORDS = """a about am an and any are as at be by can could did do does for from get has have how i if in is it its
me my of on or s should so that the their them then there they this to us was we what when where which who why will
with would you your happens happen"""
_STOP = frozenset(_STOP_WORDS.split())
_WORD = re.compile(r"[a-z0-9]+|[가-힣]+")
SATURATION, LENGTH_WEIGHT = 1.2, 0.5
"""BM25's k1 and b."""
TITLE, KEYWORDS, QUESTION = 2.5, 1.5, 2.0
ANSWER, RELATED = 0.5, 0.15
"""A question often names the card, and is answered by the general rule that the card's rule refers to."""
COVERED = 0.3
"""The share of a question's words, by rarity, that a rule must have for it to count as covered."""
NEGATIONS = frozenset({"no", "not", "never", "without", "nothing", "nobody", "cannot", "t"})
PAIR = 0.5
"""Extra weight for two words that stand side by side in both the question and the rule."""
RULING, OUT_OF_PLAY = 0.85, 0.6
"""Factors on the score of a ruling, and of a rule whose part is not in play, unless it is asked about."""


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(word))


def _terms(text: str) -> list[str]:
    terms = []
    for word in _WORD.findall(text.casefold()):
        # Korean words carry their particles, so they are matched by pairs of syllables.
        if not word.isascii():
            terms += [word[at : at + 2] for at in range(max(len(word) - 1, 1))]
        elif word not in _STOP:
            terms.append(_stem(word))
    return terms


def _with_pairs(terms: list[str]) -> list[str]:
    return terms + [f"{a} {b}" for a, b in pairwise(terms)]


def _stems(text: str) -> str:
    return f" {' '.join(map(_stem, _WORD.findall(text)))} "


def _question_of(each: FaqEntry) -> str:
    return f"{_(each.question)} {each.wordings}"


class _Index:
    def __init__(self, game: Game[Any]) -> None:
        self.rules = rules = list(game.rules.values())
        talk = [*glossary(game.id).items(), *paraphrases().items()]
        self.slang = [(_stems(word), _terms(term)) for term, words in talk for word in words]
        self.counts: list[dict[str, float]] = []
        self.words = {part for _term, words in talk for word in words for part in word.split()}
        for rule in rules:
            count: dict[str, float] = defaultdict(float)
            title = rule.title if rule.title == rule.english_title else f"{rule.title} {rule.english_title}"
            for text, weight in (
                (title, TITLE),
                (rule.keywords, KEYWORDS),
                *((_question_of(each), QUESTION) for each in faq(game.id).get(rule.id, ())),
                *((_(each.answer), ANSWER) for each in faq(game.id).get(rule.id, ())),
                *((game.rules[each].text, RELATED) for each in rule.related if each in game.rules),
                (rule.text, 1),
                (rule.topic, 0.5),
            ):
                self.words.update(_WORD.findall(text.casefold()))
                for term in _with_pairs(_terms(text)):
                    count[term] += weight
            self.counts.append(count)
        self.document_frequency = Counter(term for count in self.counts for term in count)
        base = {
            term for rule, count in zip(rules, self.counts, strict=True) if not rule.part for term in count
        }
        self.names = [{*_terms(f"{rule.title} {rule.part}")} - base for rule in rules]
        """For each rule, the words for it that the base game does not use."""
        self.mean_length = sum(sum(count.values()) for count in self.counts) / len(rules)

    def corrected(self, word: str) -> str:
        if (
            len(word) < 4
            or word in _STOP
            or not word.isascii()
            or _stem(word) in self.document_frequency
            or self.is_slang(word)
        ):
            return word
        near = rapidfuzz.process.extractOne(
            word, sorted(self.words), scorer=rapidfuzz.distance.OSA.distance, score_cutoff=1 + (len(word) > 6)
        )
        return near[0] if near else word

    def is_slang(self, word: str) -> bool:
        return any(f" {_stem(word)} " in stems for stems, _meant in self.slang)

    def meanings(self, query: str) -> list[set[str]]:
        """Each thing that the query speaks of, as the terms that may stand for it."""
        words = " ".join(map(self.corrected, _WORD.findall(query)))
        found, said = {term: {term} for term in _with_pairs(_terms(words))}, _stems(words)
        for stems, meant in self.slang:
            if stems in said:
                found.setdefault(stems.strip(), set()).update(meant)
        return list(found.values())

    def relevance(self, number: int, terms: set[str], parts: Collection[str]) -> float:
        rule = self.rules[number]
        in_play = (
            not rule.part or rule.part in parts or terms & {*self.names[number], *_terms(rule.part)[-1:]}
        )
        return (1 if in_play else OUT_OF_PLAY) * (RULING if rule.ruling and "ruling" not in terms else 1)

    def rarity(self, terms: set[str]) -> float:
        """That of the commonest of these terms. One that no rule has is rarest of all."""
        return log(1 + len(self.rules) / max(1, *(self.document_frequency[term] for term in terms)))

    def score(self, number: int, meanings: list[set[str]]) -> float:
        count = self.counts[number]
        damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * sum(count.values()) / self.mean_length)

        def weight(term: str) -> float:
            return self.rarity({term}) * count[term] / (count[term] + damping) * (PAIR if " " in term else 1)

        return sum(max(map(weight, terms & count.keys()), default=0) for terms in meanings)


@lru_cache(maxsize=16)
def _index_of(game: Game[Any], language: str) -> _Index:
    with speaking(language):
        return _Index(game)


def _tidied(words: str) -> str:
    return " ".join(words[:300].casefold().split())


def search_rules(game: Game[Any], words: str = "", state: State[Any] | None = None) -> Rules:
    """The rules that fit the words, best first; all of them, in order, for no words.

    An expansion's rules rank below the base game's, unless the words name them or they are in play in `state`.
    """
    rules, query = list(game.rules.values()), _tidied(words)
    if not query:
        return Rules(rules)
    named = [rule for rule in rules if rule.id.casefold() in query.split()]
    if "-" in query and not named:
        named = [rule for rule in rules if query in rule.id.casefold()]
    index, parts = _index_of(game, spoken()), game.guide.parts_in_play(state) if state else ()
    meanings = index.meanings(query)
    terms = set(query.split()).union(*meanings)
    scored = [
        (index.score(number, meanings) * index.relevance(number, terms, parts), rule)
        for number, rule in enumerate(rules)
        if rule not in named
    ]
    return Rules(named + [rule for score, rule in sorted(scored, key=lambda entry: -entry[0]) if score])


def _single_words(game: Game[Any], words: str) -> list[set[str]]:
    return [
        meaning
        for meaning in _index_of(game, spoken()).meanings(_tidied(words))
        if not all(" " in term for term in meaning)
    ]


def same_question(game: Game[Any], rule: Rule, words: str) -> FaqEntry | None:
    """One that the rule answers, if it is surely the one that was asked. A yes to another may mean the opposite."""
    asked = _single_words(game, words)

    def is_negated(text: str) -> bool:
        return not NEGATIONS.isdisjoint(_WORD.findall(text.casefold()))

    def is_same(each: FaqEntry) -> bool:
        terms = set(_terms(_(each.question)))
        both_ways = all(meaning & terms for meaning in asked) and terms <= set().union(*asked)
        return bool(terms) and both_ways and is_negated(words) == is_negated(_(each.question))

    return None if rule.changed_by else next(filter(is_same, faq(game.id).get(rule.id, ())), None)


def sentences(rule: Rule) -> list[str]:
    return re.split(r"(?<=[.!?]) +", rule.text)


def deciding_sentence(game: Game[Any], rule: Rule, words: str) -> str:
    """The one that has most of the question's rarer words. Empty where none stands out."""
    index, asked = _index_of(game, spoken()), _single_words(game, words)
    weights = {
        each: sum(index.rarity(meaning) for meaning in asked if meaning & {*_terms(each)})
        for each in sentences(rule)
    }
    best, *others = sorted(weights, key=lambda each: -weights[each])
    return best if others and weights[best] > weights[others[0]] else ""


def is_covered(game: Game[Any], rule: Rule, words: str) -> bool:
    index, asked = _index_of(game, spoken()), _single_words(game, words)
    has = index.counts[list(game.rules).index(rule.id)]
    found = sum(index.rarity(meaning) for meaning in asked if meaning & has.keys())
    return rule.id.casefold() in words.casefold() or found >= COVERED * sum(map(index.rarity, asked))
