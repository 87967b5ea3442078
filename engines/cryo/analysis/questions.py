"""What-if questions. The only secrets that they use are missions, and only those that the asker sees."""

from collections.abc import Iterator
from fractions import Fraction
from types import UnionType
from typing import NamedTuple

from msgspec.structs import replace

from engines.core.language import N_, _
from engines.core.questions import Answer, Cell, Inquiry, Mark, Question, Row
from engines.core.state import State, advance
from engines.core.steps import Move
from engines.cryo.caves.launch import Launch, LaunchStep, Settle, fare, loads
from engines.cryo.caves.scouting import in_play
from engines.cryo.caves.survey import survey
from engines.cryo.choice import TurnDecision
from engines.cryo.components.box import LAUNCH, SABOTAGE, SECTIONS
from engines.cryo.components.goods import NOTHING, bundle_of, shortfall, times, together
from engines.cryo.recall.incidents import Incident, RedirectSabotage, Refill, next_chamber, sabotage
from engines.cryo.resources.costs import Pay
from engines.cryo.table import Table
from engines.cryo.turn import FinishTurn, Turn, ending

Line = tuple[Move, ...]


class PricedLaunch(NamedTuple):
    vehicle: str
    tunnel: str
    settling: Move
    paid: str
    gain: int
    rivals: int
    """The change in the rivals' scores, added up."""
    swing: int
    """The change in the lead over whichever rival has the most."""
    line: Line


def _after_paying(state: State[Table], line: Line) -> tuple[State[Table], Line]:
    """Pay with as few nanites as possible."""
    while state.pending and isinstance(state.pending[0], Pay):
        line += (state.moves()[0],)
        state = state.play(line[-1])
    return state, line


def _settlings(state: State[Table], line: Line) -> Iterator[tuple[Settle, Move, State[Table], Line]]:
    step = state.pending[0] if state.pending else None
    for move in step.moves(state.table) if isinstance(step, TurnDecision) else ():
        after, longer = _after_paying(state.play(move), (*line, move))
        if isinstance(step, Settle):
            yield step, move, after, longer
        else:
            yield from _settlings(after, longer)


def _lead(scores: tuple[int, ...], seat: int) -> int:
    return scores[seat] - max(scores[:seat] + scores[seat + 1 :])


def priced_launches(state: State[Table]) -> list[PricedLaunch]:
    """The launches of the player whose turn it is, each by its cheapest tunnel, best swing first."""
    table, seat = state.table, state.table.turn
    step = state.pending[0] if state.pending else None
    first = step if isinstance(step, LaunchStep) else Launch(seat)
    before, found = state.scores(), []
    for last, move, after, line in _settlings(advance(state.game, table, (first,), ()), ()):
        scores = after.scores()
        change, swing = list(map(int.__sub__, scores, before)), _lead(scores, seat) - _lead(before, seat)
        paid = bundle_of(tuple(map(int.__sub__, table.players[seat].stock, after.table.players[seat].stock)))
        found.append(
            PricedLaunch(
                last.vehicle, last.tunnel, move, paid, change[seat], sum(change) - change[seat], swing, line
            )
        )
    found.sort(key=lambda launch: -launch.paid.count("energy"))
    cheapest = {(launch.vehicle, launch.settling): launch for launch in found}
    return sorted(cheapest.values(), key=lambda launch: (-launch.swing, -launch.gain, launch.paid.count("+")))


def _approach(state: State[Table]) -> Line | None:
    """The moves that lead from here to a launch on this turn, if any do."""
    step, home = state.pending[0] if state.pending else None, state.table.players[state.table.turn].home
    if isinstance(step, Turn) and home:
        return (Move("deploy", (LAUNCH,)), Move("lift", home[:1]))[: min(len(home), 2)]
    return () if isinstance(step, LaunchStep) else None


def _without_unseen_missions(state: State[Table], viewer: int | None) -> tuple[State[Table], str]:
    """The state without the missions that the viewer cannot see, and a sentence that says so."""
    table = state.table
    unseen = [seat for seat, each in enumerate(table.players) if each.missions and viewer not in (None, seat)]
    for seat in unseen:
        table = table.with_player(seat, missions=())
    doubt = state.game.say(N_("It leaves out the hidden missions of {0:seat+}."), unseen) if unseen else ""
    return replace(state, table=table), doubt


def _unfinished(state: State[Table], *counted: type | UnionType) -> str:
    """A sentence for when a payment, a gain or another part of the turn is pending, and is not `counted`."""
    if all(isinstance(step, (Turn, FinishTurn, *counted)) for step in state.pending):
        return ""
    return _("It takes the table as it lies, and leaves out what is still to happen in this turn.")


def launches(state: State[Table], subject: str, inquiry: Inquiry) -> Answer:
    if state.table.over:
        return Answer(_("The game is over."))
    state, unseen = _without_unseen_missions(state, inquiry.seat)
    unfinished = _unfinished(state, LaunchStep)
    game, seat, found, approach = state.game, state.table.turn, priced_launches(state), _approach(state)
    if not found:
        return Answer(game.say(N_("{0:seat} cannot pay for any launch."), seat), doubt=unfinished)
    rows, swings = [], dict[str, int]()
    for launch in found:
        swing = launch.swing
        words = (
            game.name("card", launch.vehicle),
            game.name("tunnel", launch.tunnel),
            game.describe(state, launch.settling),
        )
        figures = (Cell(f"{points:+}", points) for points in (launch.gain, launch.rivals, swing))
        line = () if approach is None else tuple(map(str, approach + launch.line))
        rows.append(Row((*words, game.name("goods", launch.paid), *figures), line, "CRYO-SCORE-5"))
        for cavern in launch.settling.args[::2]:
            swings.setdefault(cavern, swing)
    best = found[0].swing
    says = N_(
        "{0:seat} can pay for {1:#launch|launches}, without scrapping. The best changes the lead over the strongest rival by {2}."
    )
    summary = game.say(says, seat, len(rows), f"{best:+}")
    return Answer(
        summary
        if approach is not None
        else summary + " " + _("No drone can be sent to the launch dock right now."),
        (
            _("Vehicle"),
            _("Cheapest tunnel"),
            _("Pods"),
            _("Cost"),
            _("Own points"),
            _("Rivals' points"),
            _("Swing"),
        ),
        rows,
        {
            f"cavern:{name}": Mark(f"{swing:+}", max(swing, 0) / max(best, 1))
            for name, swing in swings.items()
        },
        doubt=f"{unfinished} {unseen}".strip(),
    )


def _goals(table: Table) -> dict[tuple[str, ...], str]:
    """Each face-up cavern and each joined pair of them, with its cheapest tunnel."""
    caves, goals = survey(table), dict[tuple[str, ...], str]()
    for tunnel in sorted(caves.routes, key=lambda tunnel: caves.routes[tunnel].energy):
        ends = caves.landings[tunnel]
        for goal in (*((end,) for end in ends), ends) if ends else ():
            goals.setdefault(goal, tunnel)
    return goals


def missing(state: State[Table], subject: str, inquiry: Inquiry) -> Answer:
    game, table, seat = state.game, state.table, state.table.turn
    if table.over:
        return Answer(_("The game is over."))
    player, routes, found = table.players[seat], survey(table).routes, []
    for vehicle in dict.fromkeys(player.vehicles or ("",)):
        for goal, tunnel in _goals(table).items():
            energy = fare(table, seat, vehicle, routes[tunnel].energy)[0]
            cost = together(times("energy", energy), *(in_play(table, name).cost for name in goal))
            lack = shortfall(cost, player.stock)
            pods = len(goal) - (max(loads(table, seat, vehicle), default=0) if vehicle else player.pods)
            lacks = [] if vehicle else [_("a vehicle")]
            if pods > 0:
                lacks.append(game.say(N_("{0:#pod}"), pods))
            rule = "CRYO-LAUNCH-2" if lacks else "CRYO-LAUNCH-4" if "energy" in lack else "CRYO-LAUNCH-6"
            if lack != NOTHING:
                lacks.append(game.name("goods", lack))
            if lacks:
                name = game.name("card", vehicle) if vehicle else "–"
                cells = (
                    name,
                    " + ".join(goal),
                    game.name("tunnel", tunnel),
                    game.name("goods", cost),
                    ", ".join(lacks),
                )
                found.append((lack.count("+") + len(lacks), Row(cells, (), rule)))
    says = N_("Launches to face-up caverns that {0:seat} cannot make yet: {1}. The nearest come first.")
    return Answer(
        game.say(says, seat, len(found)),
        (_("Vehicle"), _("Caverns"), _("Cheapest tunnel"), _("Cost"), _("Missing")),
        [row for _distance, row in sorted(found, key=lambda each: each[0])],
        doubt=_unfinished(state),
    )


def threats(state: State[Table], subject: str, inquiry: Inquiry) -> Answer:
    game, table = state.game, state.table
    if table.over:
        return Answer(_("The game is over."))
    redirecting = any(isinstance(step, RedirectSabotage) for step in state.pending)
    recalling = redirecting or any(isinstance(step, Incident) for step in state.pending)
    if ending(table) and not recalling and not any(isinstance(step, Turn) for step in state.pending):
        return Answer(_("No recall is left: this turn is the last."))
    soon = _("In this recall") if recalling else _("At the next recall")
    showing = [section for section in SECTIONS if table.incidents[section - 1] == SABOTAGE]
    anywhere = redirecting or any(not next_chamber(table, section) for section in showing)
    rows, marks = [], {}
    for section in SECTIONS:
        if chamber := next_chamber(table, section):
            after = advance(game, table, sabotage(table, section), ()).table
            losses = [
                new.destroyed - old.destroyed for old, new in zip(table.players, after.players, strict=True)
            ]
            now = anywhere or section in showing
            when = soon if now else _("Not until a sabotage token shows")
            rows.append(
                Row((game.name("chamber", chamber), when, *map(Cell.number, losses)), (), "CRYO-SABOTAGE-1")
            )
            if now:
                marks[f"chamber:{chamber}"] = Mark(f"−{sum(losses)}")
    tokens = Refill(SECTIONS[0]).lots(table)
    odds = Fraction(tokens.count(SABOTAGE), len(tokens) or 1)
    says = N_(
        "Chambers that the next recall can sabotage: {0}. The chance that the next token is sabotage: {1}."
    )
    losers = (game.say(N_("{0:seat} loses"), seat) for seat in range(len(table.players)))
    return Answer(
        game.say(says, len(marks), str(odds)),
        (_("Next to be hit"), _("When"), *losers),
        rows,
        marks,
        doubt="" if isinstance(state.pending[0], Incident | RedirectSabotage) else _unfinished(state),
    )


QUESTIONS = (
    Question("launches", N_("Which launches can be paid for, and what do they score?"), launches),
    Question("missing", N_("What is missing for the other launches?"), missing),
    Question("sabotage", N_("Which pods does sabotage threaten?"), threats),
)
