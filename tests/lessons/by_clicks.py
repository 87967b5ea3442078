"""Finds the clicks on a board that make the moves of a step's solution, as a learner must."""

from engines import CHANCE
from explorer.boards.board import Look
from explorer.boards.scene import Play, Select
from tests.boards.views import every_spot

MOST_PICKS = 3


def _wanted(attempt):
    """The solution's decisions, as the engine writes them. One that is meant to be refused is left out."""
    shown = type(attempt)(attempt.lesson, attempt.number)
    shown.show()
    return [node.text for node in shown.study.node.line() if node.actor not in (None, CHANCE)]


def _makes(state, moves, wanted):
    """How many of the wanted moves these are, or 0."""
    for move, want in zip(moves, wanted, strict=False):
        if state.why_not(move) or str(state.read(move)) != want:
            return 0
        state = state.play(move)
    return len(moves) * (len(moves) <= len(wanted))


def _refusal(state, moves):
    for move in moves:
        if refusal := state.why_not(move):
            return refusal
        state = state.play(move)
    return None


def _find(attempt, room, picked, fits):
    """The fewest clicks that end on a spot whose moves fit, with those moves and what is then picked."""
    state, ways = attempt.study.state, [([], picked)]
    for names, picks in ways:
        look = Look(state, room=room, picked=picks, focus=attempt.seat, unaided=attempt.unaided)
        spots = every_spot(look)
        for spot in sorted(spots, key=lambda spot: not spot.lit):
            if isinstance(spot.action, Play) and fits(spot.action.moves):
                return [*names, spot.name], spot.action.moves, picks
            if isinstance(spot.action, Select) and len(names) < MOST_PICKS:
                more = {
                    key: value for key, value in (picks | spot.action.picked).items() if value is not None
                }
                if all(more != known for _names, known in ways):
                    ways.append(([*names, spot.name], more))
    raise AssertionError(
        f"{attempt.lesson.title}, step {attempt.number + 1}: no clicks go on from {state.prompt.text}"
    )


def clicks(attempt, room):
    """The spots to click, in order. They are played on the attempt as they are found."""
    step, wanted, picked, found = attempt.step, _wanted(attempt), {}, []

    def goes_on(moves):
        if _makes(attempt.study.state, moves, wanted):
            return True
        return step.goal.refused and _refused(moves)

    def _refused(moves):
        mine = _refusal(attempt.study.state, moves)
        return mine and str(mine) == str(_refusal(attempt.study.state, [*wanted, step.solution[-1]]))

    while attempt.verdict == "open":
        names, moves, picked = _find(attempt, room, picked, goes_on)
        found += names
        if refusal := _refusal(attempt.study.state, moves):
            attempt.refused(refusal)
            break
        for move in moves:
            attempt.play(move)
        del wanted[: len(moves)]
        picked = {key: value for key, value in picked.items() if key.startswith("keep_")}
    return found
