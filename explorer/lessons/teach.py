"""A study turned into a lesson."""

from engines import CHANCE, BadInput
from engines.core.input.forms import inside
from explorer.lessons.attempt import prove
from explorer.lessons.goals import Goal
from explorer.lessons.lesson import Lesson, Step
from explorer.study import Node, Study
from explorer.study.files import pinned

GOALS = ("moves", "score", "rules")
"""What a step asks for: the teacher's very moves, as many points as they bring, or the same rules at work."""


def stretches(study: Study) -> list[tuple[Node, list[Node]]]:
    """The main line, cut at each comment: the commented node, and the moves up to the next one."""
    cut: list[tuple[Node, list[Node]]] = [(study.root, [])]
    for node in study.mainline():
        if node.error:
            break
        if node.edit is None:
            cut[-1][1].append(node)
        if node.comment or node.edit is not None:
            cut.append((node, []))
    return [(start, moves) for start, moves in cut if start.comment]


def _goal(study: Study, start: Node, moves: list[Node], kind: str) -> Goal | None:
    chosen = [node for node in moves if node.actor != CHANCE]
    if not chosen:
        return None
    seat = chosen[0].actor or 0
    before, after = (study.state_at(node).scores()[seat] for node in (start, moves[-1]))
    cited = {
        event.rule for node in moves[moves.index(chosen[0]) :] for event in study.state_at(node).happened
    }
    if kind == "score" and after > before:
        return Goal(score=after)
    if kind == "rules" and cited:
        return Goal(rules=sorted(cited))
    return Goal(moves=[node.text for node in chosen])


def lesson_of(
    study: Study, goals: dict[int, str] | None = None, hints: dict[int, str] | None = None
) -> Lesson:
    """Each comment on the main line starts a step, and the moves after it are its solution.

    `goals` (one of GOALS) and `hints` are by the id of the commented node.
    """
    steps = [
        Step(
            start.comment,
            position=study.state_at(start).position(),
            goal=_goal(study, start, moves, (goals or {}).get(start.id, "moves")),
            solution=[node.text for node in moves],
            arrows=start.arrows,
            hint=(hints or {}).get(start.id, ""),
        )
        for start, moves in stretches(study)
    ]
    if not any(step.goal for step in steps):
        raise BadInput(
            "The learner has nothing to do. Go back to before the move to find, and comment there."
        )
    lesson = Lesson(**pinned(study.game), title=study.title or study.game.title, steps=steps)
    with inside("lesson"):
        prove(lesson)
    return lesson
