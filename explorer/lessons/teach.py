"""A study turned into a lesson."""

from engines import CHANCE, BadInput
from engines.core.input.forms import inside, tidy
from engines.core.language import _
from explorer.lessons.attempt import prove
from explorer.lessons.goals import Goal, all_played
from explorer.lessons.lesson import MAX_CHOICES, Lesson, Quiz, Reply, Step
from explorer.study import Node, Study
from explorer.study.files import pinned, unnamed
from explorer.study.tree import Task

GOALS = ("moves", "score", "rules", "question")
"""What a step asks for: the teacher's very moves, as many points, the same rules at work, or a prediction."""


def segments(study: Study) -> list[tuple[Node, list[Node]]]:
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


def _goal(study: Study, start: Node, moves: list[Node], kind: str, number: int) -> Goal | None:
    chosen = [node for node in moves if node.actor != CHANCE]
    if not chosen:
        return None
    seat = chosen[0].actor or 0
    before, after = (study.state_at(node).scores()[seat] for node in (start, moves[-1]))
    cited = {
        event.rule for node in moves[moves.index(chosen[0]) :] for event in study.state_at(node).happened
    }
    if kind == "score":
        if after <= before:
            raise BadInput(_("Step {0}: its moves gain no points. Choose another goal.").format(number))
        return Goal(score=after)
    if kind == "rules":
        if not cited:
            raise BadInput(_("Step {0}: its moves set no rule to work. Choose another goal.").format(number))
        return Goal(rules=sorted(cited))
    return Goal(moves=[node.text for node in chosen])


def _replies(start: Node, moves: list[Node]) -> list[Reply]:
    """Each comment in a variation of the step answers the moves that lead to it."""
    branches = (other for node in moves if node.parent for other in node.parent.children if other is not node)
    commented = (node for branch in branches for node in branch.walk() if node.comment and not node.error)
    lines = ((node.line()[start.depth :], node.comment) for node in commented)
    replies = [
        Reply(chosen, text)
        for line, text in lines
        if (chosen := [node.text for node in line if node.actor != CHANCE])
        and all(node.edit is None for node in line)
    ]
    solution = [node.text for node in moves]
    return [reply for reply in replies if not all_played(reply.moves, solution)]


def has_nothing_to_do(start: Node, moves: list[Node]) -> bool:
    """Whether the step would be done before the learner moves."""
    return (start.task or Task()).goal != "question" and all(node.actor == CHANCE for node in moves)


def _question(task: Task, number: int) -> Quiz:
    """The choices are sorted, so that their order tells nothing."""
    answer = task.answer.strip()
    choices = {tidy(each): each.strip() for each in (*task.wrong.splitlines(), answer) if each.strip()}
    if not answer or not 2 <= len(choices) <= MAX_CHOICES:
        text = _("Step {0}: a question needs its right answer, and 1 to {1} wrong ones.")
        raise BadInput(text.format(number, MAX_CHOICES - 1))
    return Quiz(sorted(choices.values(), key=str.casefold), answer)


def lesson_of(study: Study, *, tour: bool = False) -> Lesson:
    """Each comment on the main line starts a step, with that node's `task`. The moves after it are its solution."""
    steps = []
    for number, (start, moves) in enumerate(segments(study), 1):
        task = start.task or Task()
        step = Step(
            start.comment,
            position=unnamed(study.state_at(start).position()),
            solution=[node.text for node in moves],
            arrows=start.arrows,
            hint=task.hint,
        )
        if task.goal == "question" and not tour:
            step.question = _question(task, number)
        elif not tour:
            step.goal, step.replies = _goal(study, start, moves, task.goal, number), _replies(start, moves)
            longest = max((len(reply.moves) for reply in step.replies), default=0)
            step.within = longest if longest > sum(node.actor != CHANCE for node in moves) else 0
        steps.append(step)
    if not any(tour or step.goal or step.question for step in steps):
        raise BadInput(
            "The learner has nothing to do. Go back to before the move to find, and comment there."
        )
    lesson = Lesson(**pinned(study.game), title=study.title or study.game.title, steps=steps, tour=tour)
    with inside("lesson"):
        prove(lesson)
    return lesson
