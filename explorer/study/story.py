"""A study told in words."""

from collections.abc import Iterator
from typing import Any

from engines import CHANCE
from explorer.study.tree import Node, Study


def story(study: Study) -> Iterator[dict[str, Any]]:
    """Each step, main line first: its number, the step it follows, its move, and the events with their rules."""
    for node in study.root.walk():
        events = () if node.error else study.state_at(node).events
        yield {
            "step": node.id,
            "after": node.parent.id if node.parent else None,
            "by": _mover(study, node),
            "move": node.text,
            "events": [{"rule": event.rule, "text": event.text} for event in events],
            "comment": node.comment,
            "error": node.error,
        }


def _mover(study: Study, node: Node) -> str:
    return (
        ""
        if node.actor is None
        else "Chance"
        if node.actor == CHANCE
        else study.game.name("seat", node.actor)
    )


def story_lines(study: Study) -> Iterator[str]:
    yield f"{study.game.title}: {study.title}" if study.title else study.game.title
    previous = None
    for step in story(study):
        if step["after"] != previous:
            yield f"\nA variation after step {step['after']}:"
        previous = step["step"]
        if step["after"] is not None:
            yield f"{step['step']}. {step['by']}{': ' if step['by'] else ''}{step['move']}"
        yield from (f"     {event['text']} [{event['rule']}]" for event in step["events"])
        if step["comment"]:
            yield f'     "{step["comment"]}"'
        node = study.nodes[step["step"]]
        if node.error:
            yield f"     Does not replay: {node.error}"
        elif not node.children:
            state = study.state_at(node)
            yield f"{state.prompt} Scores: {', '.join(map(str, state.scores()))}."
