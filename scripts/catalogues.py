"""Bring the translation catalogues up to date with the source: `python scripts/catalogues.py`.

New messages are added untranslated and listed, and messages that are gone are dropped.
"""

import ast
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, get_args

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

import engines
from engines.core.game import Game
from engines.core.rules import Provenance
from explorer.lessons.courses import shipped
from explorer.lessons.faq import faq
from explorer.lessons.quizzes import quizzes

ROOT = Path(__file__).resolve().parents[1]
TEMPLATE_AT = {"_": 0, "N_": 0, "say": 0, "Event": 1, "Prompt": 1, "Refusal": 1}
"""Which argument of a call is a message."""
HEADER = "# Rules Explorer. Model-translated; the names of a game's things follow its rulebook."

Found = Iterator[tuple[str, str]]
"""Each message, with where it is from."""


def _literals(node: ast.expr) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def in_python(*patterns: str, without: Collection[str] = ()) -> Found:
    """`without` names folders to leave out."""
    paths = (path for pattern in patterns for path in sorted(ROOT.glob(pattern)))
    for path in (path for path in paths if not {*path.relative_to(ROOT).parts} & {*without}):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            at = TEMPLATE_AT.get(getattr(call.func, "id", getattr(call.func, "attr", "")))
            if at is not None and at < len(call.args):
                yield from ((text, path.relative_to(ROOT).as_posix()) for text in _literals(call.args[at]))


def of_game(game: Game[Any]) -> Found:
    """The core's messages come too, since an engine can speak without the explorer."""
    package = game.id.replace("-", "_")
    yield from in_python(
        "engines/core/**/*.py", f"engines/{package}/**/*.py", f"explorer/*/{package}/**/*.py"
    )
    yield from ((title, "edition") for title in (game.title, *game.edition.titles().values()))
    for rule in game.rules.values():
        texts = (rule.topic, rule.english_title, rule.english_text, rule.why, *rule.choices.values())
        yield from ((text, rule.id) for text in texts)
        for each in faq(game.id).get(rule.id, ()):
            yield from ((each.question, rule.id), (each.answer, rule.id))
    for name, quiz in quizzes(game.id).items():
        yield from ((text, f"quiz/{name}") for each in quiz.questions for text in (each.text, *each.choices))
    for name, lesson in shipped(game.id).items():
        words = [lesson.course, lesson.title]
        for step in lesson.steps:
            words += step.text, *(step.question.choices if step.question else ()), step.hint, step.done
            words += (reply.text for reply in step.replies)
            words += step.part, *(reply.text for reply in step.replies)
        yield from ((text, f"lesson/{name}") for text in words)


def of_explorer() -> Found:
    yield from in_python("explorer/**/*.py", without=[game.replace("-", "_") for game in engines.games()])
    yield from ((label, "provenance") for label in get_args(Provenance))


def wanted() -> dict[Path, dict[str, str]]:
    """For each catalogue, its messages with where each is first found."""
    sources: dict[Path, Found] = {}
    for game in map(engines.load, engines.games()):
        for language in game.languages[1:]:
            assert game.locale
            sources[game.locale / f"{language}.po"] = of_game(game)
            sources[ROOT / "explorer" / "locale" / f"{language}.po"] = of_explorer()
    catalogues: dict[Path, dict[str, str]] = {path: {} for path in sources}
    for path, found in sources.items():
        for text, origin in found:
            if any(map(str.isalpha, text)):
                catalogues[path].setdefault(text, origin)
    return catalogues


def read(path: Path) -> Catalog:
    if not path.exists():
        return Catalog()
    with path.open("rb") as file:
        return read_po(file)


def translations(path: Path) -> dict[str, str]:
    return {str(entry.id): str(entry.string) for entry in read(path) if entry.id}


def write(path: Path, messages: dict[str, str], known: dict[str, str]) -> None:
    created = read(path).creation_date
    catalogue = Catalog(
        path.stem,
        header_comment=HEADER,
        project="rules-explorer",
        version="1",
        msgid_bugs_address="none",
        creation_date=created,
        revision_date=created,
        last_translator="a language model",
        language_team="none",
        fuzzy=False,
    )
    for text, origin in messages.items():
        entry = catalogue.add(text, known.get(text, ""), auto_comments=[origin])
        entry.flags.clear()  # Babel takes the templates for `str.format` ones, but their nouns are translated.
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0)


def main() -> None:
    catalogues = wanted()
    before = {path: translations(path) for path in catalogues}
    for path, messages in catalogues.items():
        known = {
            text: words
            for other, texts in before.items()
            if other.name == path.name
            for text, words in texts.items()
            if words
        }
        write(path, messages, known | {text: words for text, words in before[path].items() if words})
        missing = [text for text in messages if text not in known]
        print(f"{path.relative_to(ROOT)}: {len(messages)} messages, {len(missing)} to translate.")
        for text in missing:
            print(f"  {text}")


if __name__ == "__main__":
    main()
