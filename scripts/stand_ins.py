"""Write docs/stand-ins.md from the editions and the rules."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import engines
from engines.core.game import Game

PAGE = Path(__file__).parents[1] / "docs" / "stand-ins.md"
HEAD = """# What is stand-in

Every component value and every rule is labelled with its source. Where we had none we made a value up, and the page shows
a badge while one is in play. Owners of a game can correct values under **My box**. `python scripts/stand_ins.py` writes
this page from the data.

| Label | Source |
|---|---|
| `rulebook` | The rulebook |
| `confirmed`, `single-source` | Two other sources that agree; one other source |
| `older-edition` | An earlier edition of the game |
| `inferred` | Worked out from the above |
| `recalled` | Remembered, with no source to check |
| `stand-in` | Made up by us |
"""


def section(game: Game[Any]) -> Iterator[str]:
    labels: dict[str, Counter[str]] = defaultdict(Counter)
    made_up: dict[str, Counter[str]] = defaultdict(Counter)
    for value in game.edition.values():
        labels[value.table][value.label] += 1
        if value.label == "stand-in":
            made_up[value.table][value.field] += 1
    yield f"## {game.title}\n\n| Components | Values by label | Stand-in fields |\n|---|---|---|"
    for table, title in game.edition.titles().items():
        counts = ", ".join(f"{count} {label}" for label, count in labels[table].most_common())
        yield f"| {title} | {counts} | {', '.join(f'`{field}`' for field in made_up[table]) or 'None'} |"
    for label in ("stand-in", "recalled"):
        if rules := [rule for rule in game.rules.values() if rule.provenance == label]:
            yield (
                f"\nRules labelled `{label}`: "
                + "; ".join(f"{rule.title} (`{rule.id}`)" for rule in rules)
                + "."
            )


def text() -> str:
    return "\n".join([HEAD, *("\n".join(section(engines.load(name))) + "\n" for name in engines.games())])


if __name__ == "__main__":
    PAGE.write_text(text(), encoding="utf-8")
