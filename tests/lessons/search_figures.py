"""How many questions find a right rule in the top three: `python -m tests.lessons.search_figures FOLDER`."""

import sys
from pathlib import Path

import engines
from explorer.lessons import search_rules


def questions(folder, name):
    lines = (Path(__file__).parent / folder / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split("|") for line in lines if not line.startswith("#")]
    return {words.strip(): set(rules.split()) for words, rules in rows}


def missed(folder, name):
    game = engines.load(name)
    return [
        words
        for words, rules in questions(folder, name).items()
        if not rules & {rule.id for rule in search_rules(game, words)[:3]}
    ]


if __name__ == "__main__":
    for name in engines.games():
        count = len(questions(sys.argv[1], name))
        print(f"{name}: {count - len(missed(sys.argv[1], name))} of {count}")
