"""A game gone over: the chances by turn, the mistakes, the luck, and where the points went."""

from collections.abc import Iterator
from itertools import chain, takewhile
from random import Random
from typing import Any, NamedTuple

from engines import CHANCE, BadInput
from engines.core.display import show
from engines.core.errors import quoted
from engines.core.language import N_, _
from engines.core.phrases import EVERYONE, Report
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.asking import Progress, unwatched
from explorer.analysis.coach.luck import Swing, swing_of
from explorer.analysis.coach.mistakes import Mistake
from explorer.analysis.coach.thinking import Line, Thinker
from explorer.analysis.coach.verdicts import Verdicts
from explorer.analysis.coach.winning import assumed_play, shares_seen, unmeasured, worlds_of
from explorer.study import Node, Study
from explorer.study.tree import joined
from explorer.study.turns import turn_title

SHOWN = 3
"""Of swings, lines, placements and a better turn's next moves, so many are told."""
WORST = 6
"""So many mistakes are listed, and marked on the graph."""
FELT = 1.0
"""The points from which a draw or a placement is worth telling."""


class Moment(NamedTuple):
    """The end of a turn."""

    node: Node
    title: str
    chances: tuple[float, ...]


class Shortfall(NamedTuple):
    """A line of the score sheet on which a seat fell behind the winner."""

    seat: int
    rule: str
    title: str
    points: int


class Placement(NamedTuple):
    """A tile that was built in and later struck off the ship, with all that it took along."""

    node: Node
    seat: int
    cost: float
    struck: Node
    what: Report
    """What happened to it."""


class Review:
    """Of the line through the study's current node, to its end. It fills up as `steps` are taken.

    A line that is not finished is seen only as `seat` sees it.
    """

    def __init__(self, study: Study, seat: int | None = None, seed: int = 0) -> None:
        self.study, self.seat, self._seed = study, seat, seed
        self.line = study.node.line()
        last = study.node
        while last.children and not last.children[0].error:
            self.line.append(last := last.children[0])
        self._end = study.state_at(last)
        if seat is not None:
            self._end.check_seat(seat)
        self.finished = self._end.actor is None
        self.view = None if self.finished else seat
        self.assumes, self.doubt = assumed_play(study.game), unmeasured(self._end)
        self.graph: list[Moment] = []
        self.mistakes: list[Mistake] = []
        """Worst first."""
        self.swings: list[Swing] = []
        self.placements: list[Placement] = []
        self.luck = (0.0,) * self._end.players
        """By seat, the points that all draws and rolls added to its lead."""
        self.shortfalls = list(self._shortfalls()) if self.finished else []
        self._thinker = Thinker(study.game, reviewing=True)
        seats = list(filter(self.judges, range(self._end.players)))
        self._verdicts = {each: Verdicts(study.game, self._end.players / len(seats)) for each in seats}
        # A line is judged from its last edit on. The states are kept here, as the study may change meanwhile.
        start = next((node for node in reversed(self.line) if node.edit is not None), study.root)
        self.line = self.line[start.depth :]
        self._start, self._states = start, [study.state_at(node) for node in (start, *self.line)]
        self._titles = {node: turn_title(study, node) for node in self.line if node.ends_turn or node is last}

    def __repr__(self) -> str:
        return f"<Review of {self.study.game.title}: {len(self.mistakes)} mistakes>"

    def _ipython_display_(self) -> None:
        show(self)

    def judges(self, seat: int | None) -> bool:
        return seat is not None and seat != CHANCE and self.seat in (None, seat)

    def _shortfalls(self) -> Iterator[Shortfall]:
        end, winners = self._end, self._end.winners()
        for seat in filter(self.judges, range(end.players)) if winners else ():
            lines = [
                Shortfall(seat, line.rule, line.title, line.points[winners[0]] - line.points[seat])
                for line in end.game.sheet(end.table)
            ]
            behind = [line for line in lines if line.points > 0 and seat not in winners]
            yield from sorted(behind, key=lambda line: -line.points)[:SHOWN]

    def steps(self, progress: Progress = unwatched) -> Iterator[None]:
        """The graph comes first, and then each move is weighed."""
        graph = []
        for node, state in zip((self._start, *self.line), self._states, strict=True):
            if title := self._titles.get(node, _("Start") * (node is self._start and node.ends_turn)):
                shares = shares_seen(state, self.view)
                graph.append(Moment(node, title, shares))
        self.graph, self.placements = graph, self._costly_placements()
        for number, (node, before) in enumerate(zip(self.line, self._states, strict=False)):
            progress(number, len(self.line) + self.unweighed)
            yield
            rng = Random(f"{self._seed}:{number}")
            if node.actor == CHANCE:
                self._weigh_draw(node, before, rng)
            elif node.actor in self._verdicts:
                self._verdicts[node.actor].look_at(before, node, self._follow_up(number), rng)
                self._list()
        yield from self._suspects(progress, len(self.line), thorough=False)

    def remaining_steps(self, progress: Progress = unwatched) -> Iterator[None]:
        """Those for which the review's fixed work did not suffice."""
        return self._suspects(progress, 0, thorough=True)

    def _suspects(self, progress: Progress, done: int, thorough: bool) -> Iterator[None]:
        """The largest first, whoever's it is, so that a review that is stopped is as far with each seat."""
        total, seats = done + self.unweighed, self._verdicts.values()
        while due := [own for own in seats if own.waiting and (thorough or not own.spent)]:
            progress(total - self.unweighed, total)
            max(due, key=lambda own: own.waiting[-1].gap).measure_next()
            self._list()
            yield

    def _list(self) -> None:
        found = (each for own in self._verdicts.values() for each in own.mistakes)
        self.mistakes = sorted(found, key=lambda each: (-each.loss, each.node.depth))

    @property
    def unweighed(self) -> int:
        """The decisions that looked a little wrong, and have not been measured."""
        return sum(len(own.waiting) for own in self._verdicts.values())

    def _follow_up(self, number: int) -> Line:
        """A seat's next moves in its own turn, up to a draw or a rival's move."""
        node = self.line[number]
        if self.study.game.turn(self._states[number]).seat != node.actor:
            return ()
        own = takewhile(
            lambda each: (each.actor, each.turn) == (node.actor, node.turn), self.line[number + 1 :]
        )
        return tuple(each.move for each in own if isinstance(each.move, Move))

    def _weigh_draw(self, node: Node, before: State[Any], rng: Random) -> None:
        assert isinstance(node.move, Move)
        if self.view is not None and node.seen_by not in (EVERYONE, self.view):
            return
        world = next(
            (each for each in worlds_of(before, self.view) if node.move.args[0] in each.options), None
        )
        if world and len(set(world.options)) > 1:
            swing = swing_of(self._thinker, world, node, rng)
            self.luck = tuple(map(sum, zip(self.luck, swing.points, strict=True)))
            felt = [each for each in (*self.swings, swing) if max(each.points) >= FELT]
            self.swings = sorted(felt, key=lambda each: -max(each.points))[:SHOWN]

    def _costly_placements(self) -> list[Placement]:
        """The events say where each piece was put while all built at once, and which piece left first."""
        built: dict[tuple[str, str], Node] = {}
        found, thinker = [], self._thinker
        for node, before, after in zip(self.line, self._states, self._states[1:], strict=False):
            motions = [(each, event) for event in after.events_for(self.view) for each in event.motions]
            if before.game.turn(before).brisk and node.actor != CHANCE:
                built |= {
                    (each.piece, each.path[-1]): node for each, _event in motions if self.judges(node.actor)
                }
                continue
            left = [(built.pop((each.piece, each.path[0]), None), event) for each, event in motions]
            firsts = {placed.actor: (placed, event) for placed, event in reversed(left) if placed}
            for seat, (placed, event) in firsts.items():
                assert seat is not None
                was, now = (
                    thinker.points(each, thinker.judge.outlook(each))[seat] for each in (before, after)
                )
                found.append(Placement(placed, seat, was - now, node, event))
        return sorted((each for each in found if each.cost >= FELT), key=lambda each: -each.cost)[:SHOWN]

    def worst(self, most: int) -> list[Mistake]:
        """Those that cost most points, and then those that cost most chance: a lost game has points left to lose."""
        rest = sorted(self.mistakes[SHOWN:], key=lambda each: -each.chance)
        return [*self.mistakes[:SHOWN], *rest][:most]

    def lost(self, seat: int) -> float:
        """The points that a seat's mistakes cost in all."""
        return sum(each.loss for each in self.mistakes if each.seat == seat)

    def behind(self, seat: int) -> int:
        """The points by which a seat lost a game that has a winner."""
        scores = self._end.scores()
        return scores[self._end.winners()[0]] - scores[seat]

    def state_before(self, node: Node) -> State[Any]:
        return self._states[node.depth - self._start.depth - 1]

    def rule_at(self, node: Node) -> str:
        """The rule that asked for a move."""
        return self.state_before(node).prompt.rule

    def words(self, node: Node, move: Move | None = None) -> str:
        """The move that was made at a node, or another in its place."""
        assert isinstance(node.move, Move)
        return self.study.game.describe(self.state_before(node), move or node.move)

    def title(self, node: Node) -> str:
        """Of the turn that a node is part of."""
        return next(title for end, title in self._titles.items() if end.depth >= node.depth)

    def when(self, node: Node) -> str:
        """In a list, a turn's bare number would read as a rank."""
        shared = self.study.game.turn(self.state_before(node)).seat is None
        return self.title(node) if shared else _("Turn {0}").format(node.turn)

    def heading(self, mistake: Mistake) -> str:
        return f"{self.when(mistake.node)}, {self.study.game.name('seat', mistake.seat)}"

    def told(self, mistake: Mistake) -> Report:
        says = N_("“{0}” was better than “{1}”, by about {2} points.")
        if mistake.loss < self._thinker.judge.effort.noise:
            says = N_("“{0}” was more likely to win than “{1}”.")
        better, played = self.words(mistake.node, mistake.better), self.words(mistake.node)
        text = self.study.game.say(says, better, played, f"{mistake.loss:.1f}")
        return Report(mistake.reason.rule, " ".join((text, mistake.reason.text, *self._sequel(mistake))))

    def _sequel(self, mistake: Mistake) -> list[str]:
        """How the better turn goes on, if it does: a dock's name does not tell what is done there."""
        game, state, named = self.study.game, self.state_before(mistake.node), []
        for number, move in enumerate(mistake.line):
            if move not in state.options:
                break
            if number and (move.verb not in game.routine or move.verb == mistake.played.verb):
                named.append(game.describe(state, move))
            state = state.play(move)
        return [_("The better turn goes on: {0}.").format(" · ".join(named[:SHOWN]))] if named else []

    def add_variation(self, mistake: Mistake) -> Node:
        """Put the better line into the study, with its reason and its arrows. It gives the line's first node."""
        study, here, fork = self.study, self.study.node, mistake.node.parent
        assert fork
        study.go(fork)
        first = study.play(mistake.better)
        for move in mistake.line[1:]:
            if study.state.why_not(move):
                break
            study.play(move)
        if (reason := str(self.told(mistake))) not in first.comment:
            first.comment = joined(first.comment, reason)
        fork.arrows = dict.fromkeys((*fork.arrows, *mistake.arrows))
        study.go(here)
        return first

    def data(self) -> dict[str, Any]:
        """All of it, as JSON data."""
        return {
            "chances": [{"turn": each.title, "chances": each.chances} for each in self.graph],
            "mistakes": self.records(),
            "unweighed": self.unweighed,
            "luck": self.luck,
            "swings": [
                {"turn": node.turn, "draw": node.text, "points": points} for node, points in self.swings
            ],
            "shortfalls": [each._asdict() for each in self.shortfalls],
            "placements": [
                {"seat": each.seat, "move": each.node.text, "cost": each.cost, "turn": each.struck.turn}
                for each in self.placements
            ],
            "assumes": self.assumes,
            "doubt": self.doubt,
        }

    def records(self) -> list[dict[str, Any]]:
        return [
            {
                "turn": each.node.turn,
                "seat": each.seat,
                "played": str(each.played),
                "better": str(each.better),
            }
            | {"loss": each.loss, "chance": each.chance, "reason": each.reason.text, "rule": each.reason.rule}
            | {"again": [other.node.turn for other in each.other_turns()]}
            for each in self.mistakes
        ]


def review(
    study: object,
    seat: int | None = None,
    seed: int = 0,
    progress: Progress = unwatched,
    *,
    thorough: bool = False,
) -> Review:
    """Of one seat's decisions, or of all. `study` is a study or a match. A `thorough` one has no limit to its work."""
    found = getattr(study, "study", study)
    if not isinstance(found, Study):
        raise BadInput(
            f"review needs a study or a match, with the moves that were played, not {quoted(study)}."
        )
    result = Review(found, seat, seed)
    for _step in chain(result.steps(progress), result.remaining_steps(progress) if thorough else ()):
        pass
    return result
