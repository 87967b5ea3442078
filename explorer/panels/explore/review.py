"""Where did I go wrong? The chances by turn, the worst decisions, and the luck."""

import htpy as h
from htpy import Node

from engines.core.language import N_, _
from explorer.analysis.coach.findings import ALSO_MISSED, NO_MISTAKE, Finding, chance_lost, findings
from explorer.analysis.coach.mistakes import Mistake
from explorer.analysis.coach.reviews import WORST, Review
from explorer.analysis.coach.winning import assumed_play, unmeasured
from explorer.boards.charts.chances import chances_chart
from explorer.lessons import Attempt, lessons
from explorer.lessons.courses import step_on
from explorer.lessons.second_try import lesson_for, second_try
from explorer.panels.browser.markup import FIELDS, VALUE, Fields, button, chart, note, on, row, tick_box
from explorer.panels.shared.chances_bar import bar_is_on
from explorer.panels.shared.panel import StagePanel
from explorer.panels.shared.shell import Notice
from explorer.play.moments import Moment
from explorer.play.sight import NOBODY


class ReviewTool(StagePanel):
    _start: Moment | None = None
    """Of the study that was reviewed."""
    _made: Review | None = None
    _tried: int | None = None
    """The node of the mistake that was last tried again or studied. The way back scrolls to it."""

    _whole = False
    """Whether every mistake is listed."""

    def open(self) -> None:
        """Whoever asks where they went wrong wants the answer, not another button."""
        if not self._possible:
            return
        kept, fresh = self.review or self.viewer.stored_review(), self.viewer.review()
        outgrown = not kept or kept.last in fresh.line[:-1]
        self._made, self._start = fresh if outgrown else kept, self.viewer.start
        if not self.shell.jobs.running:
            self.go_on()

    def come_back(self) -> None:
        self.open()
        self.shell.browser.send("tried")

    @property
    def _possible(self) -> bool:
        return bool(self.viewer.start.children) and self.viewer.seat != NOBODY

    @property
    def review(self) -> Review | None:
        """One of an unfinished game is not shown in another seat's view."""
        made = self._of_this_study
        return made if made and made.visible_to(self.viewer.seat) else None

    @property
    def _of_this_study(self) -> Review | None:
        return self._made if self._start and self._start.is_same_study(self.viewer.moment) else None

    def render(self) -> Node:
        if review := self.review:
            found, start = self._found(review), button(_("Review again"), self.start)
        else:
            found = note(
                _("The last review was made in another view. Review the game again to have one in this view.")
                if self._of_this_study
                else _("Find the worst decisions, and how much was luck.")
            )
            start = button(_("Review this game"), self.start, kind="main", disabled=not self._possible)
        return (
            found,
            start,
            tick_box(
                _("Show the chances as a bar"), "chances", bar_is_on(self.shell.records), on(self.bar, VALUE)
            ),
            note(assumed_play(self.game), " ", unmeasured(self.viewer.position)),
        )

    def _found(self, review: Review) -> Node:
        """Mistakes are listed as they are found. The graph marks them, and the sums are told, only at the end."""
        done, worst = not review.unweighed, review.worst(len(review.mistakes) if self._whole else WORST)
        more = len(review.mistakes) - len(worst)
        plot, name = chances_chart(review, done, review.study.node), review.study.game.name
        return (
            chart(plot, _("Each seat's chance to win, by turn"), on(self.go_to_turn, FIELDS)),
            row(*(h.span(".rx-note")[self.dot(seat), name("seat", seat)] for seat in range(review.players))),
            review.view is None
            and review.study.game.has_secrets
            and note(_("The graph also knows what was hidden.")),
            not review.finished and note(_("The line that was reviewed stops before the end of the game.")),
            h.h3[_("Mistakes")],
            review.seat is not None
            and note(review.study.game.say(N_("Only the decisions of {0:seat} are judged."), review.seat)),
            h.ul(".rx-mistakes")[[self._mistake(review, each) for each in worst]] if worst else None,
            note(_(caveat)) if worst and (caveat := self.game.judge.review_caveat) else None,
            self._further(review, more) if done else None,
            note(_(NO_MISTAKE)) if done and not worst else None,
            None if done else note(_("Not every move has been weighed yet.")),
            None
            if done or self.shell.jobs.running
            else button(_("Go on reviewing"), self.go_on, kind="main"),
            [
                (h.h3[title], h.ul(".rx-bullets")[[self._finding(each) for each in told]])
                for title, told in (findings(review) if done else {}).items()
            ],
        )

    def _further(self, review: Review, more: int) -> Node:
        listing = button(_("List {0} more").format(more), self.list_all, kind="rx-quiet")
        return row(listing) if more else None

    def _mistake(self, review: Review, mistake: Mistake) -> Node:
        told, node, teaching = review.told(mistake), mistake.node.depth, lesson_for(review, mistake)
        cost = (lost := chance_lost(mistake)) and h.span(".rx-note")[" ", lost]
        lesson = teaching and button(
            _("Lesson: {0}").format(_(lessons(self.game.id)[teaching].title)),
            self.study_up,
            node,
            kind="rx-quiet",
        )
        again = [
            button(review.when(each.node), self.show, each.node.depth, kind="rx-quiet")
            for each in mistake.other_turns()
        ]
        return h.li(data_tried=node == self._tried)[
            h.p[self.dot(mistake.seat), h.b[review.heading(mistake)], cost],
            h.p[told.text, self.cite(told.rule)],
            h.div(".rx-small")[
                row(
                    button(_("Show"), self.show, node),
                    self.viewer.is_host and (button(_("Try it again"), self.retry, node), lesson),
                ),
                row(h.span(".rx-note")[_(ALSO_MISSED)], *again) if again else None,
            ],
        ]

    def _finding(self, finding: Finding) -> Node:
        text, rule, node = finding
        return h.li[
            button(text, self.see, node.depth, kind="rx-line") if node else text, rule and self.cite(rule)
        ]

    def start(self) -> None:
        self._made, self._start, self._whole = self.viewer.review(), self.viewer.start, False
        self.go_on()

    def go_on(self) -> None:
        if (review := self.review) and review.unweighed:
            self.stage.consult(_("Reviewing"), review.steps, lambda _nothing: None)

    def list_all(self) -> None:
        self._whole = True

    def bar(self, ticked: str) -> None:
        self.shell.records.set("chances", "on" if ticked else "off")

    def go(self, depth: int) -> None:
        """A browser knows the reviewed moves by depth, since their ids would tell how many were taken back."""
        assert self._made
        line = [self._made.study.root, *self._made.last.line()]
        self.viewer.go(line[depth].id if depth < len(line) else -1)

    def see(self, node: int) -> None:
        """The position after a draw or a placement, with a ring where it happened."""
        self.go(node)
        events = self.viewer.moment.events
        arrivals = [motion.path[-1] for event in events for motion in event.motions]
        spot = next(iter([*arrivals, *(place for event in events for place in event.places)]), "")
        self.stage.lay_over(self.viewer.moment, arrows=((spot,),) if spot else ())

    def go_to_turn(self, fields: Fields) -> None:
        self.go(fields.number("depth"))

    def _chosen(self, node: int) -> tuple[Review, Mistake]:
        assert self._made
        found = (each for mistake in self._made.mistakes for each in mistake.occasions())
        return self._made, next(each for each in found if each.node.depth == node)

    def show(self, node: int) -> None:
        """The position before the mistake, with the better move drawn on it and its line in the tree."""
        review, mistake = self._chosen(node)
        self.go(node)
        if self.viewer.is_host:
            review.add_variation(mistake)
        self.go(mistake.node.depth - 1)
        self.stage.lay_over(self.viewer.moment, arrows=mistake.arrows)
        told = review.told(mistake)
        self.say(Notice(f"{review.when(mistake.node)}: {told.text}", told.rule, True))

    def study_up(self, node: int) -> None:
        self._tried = node
        review, mistake = self._chosen(node)
        lesson = lessons(self.game.id)[lesson_for(review, mistake)]
        self.shell.go.learn(Attempt(lesson, step_on(lesson, mistake.reason.rule)))

    def retry(self, node: int) -> None:
        self._tried = node
        self.shell.go.learn(Attempt(second_try(*self._chosen(node))))
