"""A game gone over: the chances by turn, the mistakes, the luck, and where the points went."""

from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from engines import CHANCE, BadInput
from engines.core.display import show
from engines.core.errors import quoted
from engines.core.input.plain import plain_arguments
from engines.core.input.seeds import checked_seed
from engines.core.language import N_, _
from engines.core.phrases import EVERYONE, Report
from engines.core.state import State
from engines.core.steps import Move
from explorer.analysis.asking import Progress, unwatched
from explorer.analysis.coach.luck import luck_of
from explorer.analysis.coach.mistakes import MIN_LOSS, Mistake, by_opportunity, verdict_on
from explorer.analysis.coach.model import model_of
from explorer.analysis.coach.winning import assumed_play, shares_seen, unmeasured, worlds_of
from explorer.analysis.search import Line
from explorer.study import Node, Study
from explorer.study.reviews import Annotation, StoredReview, Verdict
from explorer.study.tree import joined
from explorer.study.turns import title_of

SHOWN = 3
"""Of swings, lines, placements and a better turn's next moves, so many are told."""
WORST = 6
"""So many mistakes are listed, and marked on the graph."""
WORTH_TELLING = 1.0
"""The points from which a draw or a placement is worth telling."""


class TurnEnd(NamedTuple):
    """A point of the graph: each seat's chance to win at the end of a turn."""

    node: Node
    title: str
    chances: tuple[float, ...]


class Swing(NamedTuple):
    """A draw or a roll."""

    node: Node
    points: tuple[float, ...]
    """What it added to each seat's expected final lead."""


class Shortfall(NamedTuple):
    """A line of the score sheet on which a seat fell behind the winner."""

    seat: int
    rule: str
    title: str
    points: int


class LostPiece(NamedTuple):
    """A piece that was placed in a simultaneous turn and later left its place, with what that cost."""

    node: Node
    seat: int
    cost: float
    struck: Node
    event: int
    """Which of that move's events tells what happened to it."""


class Review:
    """Of the line through the study's current node or through `last`, from its last edit to its end.

    It fills up as `steps` are taken, and is stored in the study as it goes. It begins with what is stored there.
    A line that is not finished is seen only as `seat` sees it.
    """

    def __init__(
        self,
        study: Study,
        seat: int | None = None,
        seed: int = 0,
        thorough: bool = False,
        last: Node | None = None,
    ) -> None:
        self.study, self.seat, last = study, seat, last or _end_of_line(study.node)
        self._end = study.state_at(last)
        if seat is not None:
            self._end.check_seat(seat)
        self.last = last
        self.players, self.finished = self._end.players, self._end.actor is None
        self.view = None if self.finished else seat
        self._start = next((node for node in reversed(last.line()) if node.edit is not None), study.root)
        self.line = last.line()[self._start.depth :]
        # The states are kept here, as the study may change meanwhile.
        self._states = {node: study.state_at(node) for node in (self._start, *self.line)}
        self._stored = StoredReview(last.id, self._start.depth, seat, self.view, checked_seed(seed), thorough)
        self._found: list[Mistake] = []
        self.mistakes: list[Mistake] = []
        """Worst first."""
        if study.review and study.review.last in study.nodes:
            self._reuse(study.review)

    @classmethod
    def stored_in(cls, study: Study) -> "Review | None":
        """The study's latest review, as far as it got."""
        stored = study.review
        if not stored or not (last := study.nodes.get(stored.last)) or last.error:
            return None
        return cls(study, stored.seat, stored.seed, stored.thorough, last)

    def _reuse(self, earlier: StoredReview) -> None:
        """Copy the findings of an earlier review with the same settings, on the moves that both lines share."""
        if earlier.settings != self._stored.settings:
            return
        judged = set(self.study.nodes[earlier.last].line()[: earlier.done])
        for node in takewhile(judged.__contains__, self.line):
            verdict = earlier.verdicts.get(node.depth)
            if verdict and (not self.judges(node.actor) or self.state_before(node).why_not(verdict.better)):
                break
            self._record(node, verdict, earlier.luck.get(node.depth, ()))

    def __repr__(self) -> str:
        return f"<Review of {self.study.game.title}: {len(self.mistakes)} mistakes>"

    def _ipython_display_(self) -> None:
        show(self)

    def judges(self, seat: int | None) -> bool:
        return seat is not None and seat != CHANCE and self.seat in (None, seat)

    def visible_to(self, seat: int | None) -> bool:
        """Whether it tells nothing that is hidden from this seat. None sees all cards."""
        return self.finished or seat in (None, self.seat)

    @property
    def unweighed(self) -> int:
        """The number of moves left to judge."""
        return self._start.depth + len(self.line) - self._stored.done

    def steps(self, progress: Progress = unwatched) -> Iterator[None]:
        """Go over the remaining moves, one in each step."""
        self.study.store_review(self._stored)
        while self.unweighed:
            node = self.line[-self.unweighed]
            progress(len(self.line) - self.unweighed, len(self.line))
            yield
            before, rng = self.state_before(node), Random(f"{self._stored.seed}:{node.depth}")
            if self.judges(node.actor):
                self._record(
                    node, verdict_on(before, self._played_from(node), rng, self._stored.thorough), ()
                )
            else:
                self._record(node, None, self._luck_at(node, rng))
            self.study.store_review(self._stored)

    def _record(self, node: Node, verdict: Verdict | None, luck: tuple[float, ...]) -> None:
        if node.depth <= self._stored.done:  # A run that was stopped in another thread still ends its step.
            return
        stored = replace(self._stored, done=node.depth)
        if verdict:
            stored = replace(stored, verdicts=stored.verdicts | {node.depth: verdict})
            self._found.append(Mistake(node, self.state_before(node), self._played_from(node), verdict))
            self.mistakes = by_opportunity(self._found)
        self._stored = replace(stored, luck=stored.luck | {node.depth: luck}) if any(luck) else stored

    def _played_from(self, node: Node) -> Line:
        """A move and the seat's next ones, up to a draw, a rival's move or the end of the turn."""
        rest = self.line[node.depth - self._start.depth - 1 :]
        own = takewhile(lambda each: (each.actor, each.turn) == (node.actor, node.turn), rest)
        return tuple(each.move for each in own if isinstance(each.move, Move))

    def _luck_at(self, node: Node, rng: Random) -> tuple[float, ...]:
        """Nothing unless it is a draw that the review may see."""
        if node.actor != CHANCE or (self.view is not None and node.seen_by not in (EVERYONE, self.view)):
            return ()
        assert isinstance(node.move, Move)
        worlds = worlds_of(self.state_before(node), self.view)
        world = next((each for each in worlds if node.move.args[0] in each.options), None)
        return luck_of(world, node.move, rng) if world and len(set(world.options)) > 1 else ()

    @property
    def luck(self) -> tuple[float, ...]:
        """By seat, the points that all draws and rolls added to its lead."""
        return tuple(sum(each[seat] for each in self._stored.luck.values()) for seat in range(self.players))

    @property
    def swings(self) -> list[Swing]:
        luck = self._stored.luck
        swings = [Swing(node, luck[node.depth]) for node in self.line if node.depth in luck]
        large = [each for each in swings if max(each.points) >= WORTH_TELLING]
        return sorted(large, key=lambda each: -max(each.points))[:SHOWN]

    @cached_property
    def _chances(self) -> dict[Node, tuple[float, ...]]:
        *earlier, last = self._states
        ends = [*(node for node in earlier if node.ends_turn), last]
        return {node: shares_seen(self._states[node], self.view) for node in ends}

    @property
    def graph(self) -> list[TurnEnd]:
        return [
            TurnEnd(node, _("Start") if node is self._start else self.title(node), chances)
            for node, chances in self._chances.items()
        ]

    @property
    def assumes(self) -> str:
        return assumed_play(self.study.game)

    @property
    def doubt(self) -> str:
        return unmeasured(self._end)

    @property
    def shortfalls(self) -> list[Shortfall]:
        end, found = self._end, []
        winners = end.winners() if self.finished else ()
        for seat in range(self.players):
            if winners and seat not in winners and self.judges(seat):
                lines = [
                    Shortfall(seat, line.rule, line.title, line.points[winners[0]] - line.points[seat])
                    for line in end.game.sheet(end.table)
                    if line.points[winners[0]] > line.points[seat]
                ]
                found += sorted(lines, key=lambda line: -line.points)[:SHOWN]
        return found

    @cached_property
    def placements(self) -> list[LostPiece]:
        """The pieces placed in simultaneous turns whose loss cost most. Of pieces lost together, the first counts."""
        built: dict[tuple[str, str], Node] = {}
        found, forecast = [], model_of(self.study.game).forecast
        for node in self.line:
            before, after = self.state_before(node), self._states[node]
            building = before.game.turn(before).simultaneous and node.actor != CHANCE
            if not (built or building):
                continue
            events = enumerate(after.events_for(self.view))
            motions = [(motion, number) for number, event in events for motion in event.motions]
            if building:
                built |= {
                    (each.piece, each.path[-1]): node for each, _event in motions if self.judges(node.actor)
                }
                continue
            left = [(built.pop((each.piece, each.path[0]), None), event) for each, event in motions]
            firsts = {placed.actor: (placed, event) for placed, event in reversed(left) if placed}
            for seat, (placed, event) in firsts.items():
                assert seat is not None
                cost = forecast(before).points[seat] - forecast(after).points[seat]
                found.append(LostPiece(placed, seat, cost, node, event))
        large = [each for each in found if each.cost >= WORTH_TELLING]
        return sorted(large, key=lambda each: -each.cost)[:SHOWN]

    def fate(self, placement: LostPiece) -> Report:
        return self._states[placement.struck].events_for(self.view)[placement.event]

    def worst(self, most: int) -> list[Mistake]:
        """The `SHOWN` mistakes that cost most points, then the rest by the chance to win that they cost."""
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
        assert node.parent
        return self._states[node.parent]

    def rule_at(self, node: Node) -> str:
        """The rule that asked for a move."""
        return self.state_before(node).prompt.rule

    def words(self, node: Node, move: Move | None = None) -> str:
        """The move that was made at a node, or another in its place."""
        assert isinstance(node.move, Move)
        return self.study.game.describe(self.state_before(node), move or node.move)

    def title(self, node: Node) -> str:
        """Of the turn that a move is part of."""
        return title_of(self.state_before(node), node.turn)

    def when(self, node: Node) -> str:
        """Such as "Turn 12" or "Card 3 (flight II)"."""
        state = self.state_before(node)
        title = self.title(node) if state.game.turn(state).seat is None else _("Turn {0}").format(node.turn)
        circumstances = ", ".join(state.game.judge.circumstances(state))
        return f"{title} ({circumstances})" if circumstances else title

    def heading(self, mistake: Mistake) -> str:
        return f"{self.when(mistake.node)}, {self.study.game.name('seat', mistake.seat)}"

    def told(self, mistake: Mistake) -> Report:
        says = N_("“{0}” was better than “{1}”, by about {2} points.")
        if mistake.loss < MIN_LOSS:
            says = N_("“{0}” was more likely to win than “{1}”.")
        better, played = self.words(mistake.node, mistake.better), self.words(mistake.node)
        text = self.study.game.say(says, better, played, f"{mistake.loss:.1f}")
        reason = mistake.reason
        return Report(reason.rule, " ".join(filter(None, (text, reason.text, self._follow_up_text(mistake)))))

    def _follow_up_text(self, mistake: Mistake) -> str:
        """How the better turn goes on, if it does: a dock's name does not tell what is done there."""
        game, state, named = self.study.game, self.state_before(mistake.node), []
        for number, move in enumerate(mistake.line):
            if move not in state.options:
                break
            if number and (move.verb not in game.pacing.minor_verbs or move.verb == mistake.played.verb):
                named.append(game.describe(state, move))
            state = state.play(move)
        return _("The better turn goes on: {0}.").format(" · ".join(named[:SHOWN])) if named else ""

    def add_variation(self, mistake: Mistake) -> Node:
        """Put the better line into the study, with its reason and its arrows. It gives the line's first node."""
        study, here, fork = self.study, self.study.node, mistake.node.parent
        assert fork
        self._erase_annotations(mistake.node)
        is_new = all(each.move != mistake.better for each in fork.children)
        study.go(fork)
        first = study.play(mistake.better)
        for move in mistake.line[1:]:
            if study.state.why_not(move):
                break
            study.play(move)
        own_line = tuple(each.text for each in first.walk()) if is_new else ()
        arrows = tuple(arrow for arrow in dict.fromkeys(mistake.arrows) if arrow not in fork.arrows)
        first.annotation = Annotation(str(self.told(mistake)), arrows, own_line)
        first.comment, fork.arrows = joined(first.comment, first.annotation.comment), (*fork.arrows, *arrows)
        study.go(here)
        return first

    def annotate(self) -> None:
        """Add the variations of the worst mistakes, in place of what earlier reviews wrote on the judged moves."""
        for node in self.line:
            if self.judges(node.actor):
                self._erase_annotations(node)
        for mistake in self.worst(WORST):
            self.add_variation(mistake)

    def _erase_annotations(self, node: Node) -> None:
        """Remove what reviews wrote on this move's alternatives. What a person has added there stays."""
        assert node.parent
        for other in list(node.parent.children):
            if not (written := other.annotation):
                continue
            other.annotation = None
            other.comment = "\n".join(each for each in other.comment.split("\n") if each != written.comment)
            node.parent.arrows = [arrow for arrow in node.parent.arrows if arrow not in written.arrows]
            nodes = list(other.walk())
            in_use = any(
                each.comment or each.arrows or each.task or each is self.study.node for each in nodes
            )
            if other is not node and not in_use and tuple(each.text for each in nodes) == written.line:
                self.study.delete(other)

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


def _end_of_line(node: Node) -> Node:
    while node.children and not node.children[0].error:
        node = node.children[0]
    return node


@plain_arguments
def review(
    study: object,
    seat: int | None = None,
    seed: int = 0,
    progress: Progress = unwatched,
    *,
    thorough: bool = False,
) -> Review:
    """Of one seat's decisions, or of all. `study` is a study or a match. A `thorough` one uses more worlds."""
    found = getattr(study, "study", study)
    if not isinstance(found, Study):
        raise BadInput(
            f"review needs a study or a match, with the moves that were played, not {quoted(study)}."
        )
    result = Review(found, seat, seed, thorough)
    for _step in result.steps(progress):
        pass
    return result
