"""What-if questions about a ship: against one card, and over the rest of the flight."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from engines.core.language import N_, _
from engines.core.questions import Answer, Cell, Inquiry, Mark, Question, Row, mean_interval, share_interval
from engines.core.state import State, advance
from engines.core.steps import CHANCE
from engines.galaxy_trucker import places
from engines.galaxy_trucker.analysis.habits import shortlist
from engines.galaxy_trucker.analysis.improvements import finalists
from engines.galaxy_trucker.analysis.odds import (
    Hit,
    LossOdds,
    can_enumerate,
    drops_unwired,
    exact,
    force_of,
    is_danger,
    most_uses,
    sampled,
)
from engines.galaxy_trucker.analysis.under_way import under_way
from engines.galaxy_trucker.building.launch import full_batteries
from engines.galaxy_trucker.flight.adventures.hazards import SABOTAGE_TRIES, Sabotage
from engines.galaxy_trucker.flight.hits import RollHit, volley_ignoring
from engines.galaxy_trucker.flight.repairs import Repair
from engines.galaxy_trucker.setup import NextFlight
from engines.galaxy_trucker.ship.squares import SIDES
from engines.galaxy_trucker.table import Player, Steps, Table

FLIGHTS = 200
NO_SHIP = N_("No ship is flying.")
POLICY = N_("It uses shields and double cannons whenever they save a tile, and keeps its largest piece.")


class Scenario(NamedTuple):
    """A ship and what is coming at it."""

    seat: int
    dangers: Steps
    under_way: bool = False
    """Whether these are the rest of the card in play, on which batteries may have been used already."""


def _seats(state: State[Table]) -> dict[str, int]:
    """The ships that can be asked about, by name, with the one that must decide first."""
    order = sorted(state.table.order(), key=lambda seat: seat != state.actor)
    return {state.game.name("seat", seat): seat for seat in order}


def _scenarios(state: State[Table]) -> dict[str, Scenario]:
    table = state.table
    cards = [
        table.box.cards[name]
        for level in (3, 2, 1)
        for name in table.box.decks[level, table.options.has("cards")]
    ]
    cards.sort(key=lambda card: (card != table.card, card.level != table.level, card.type != "meteor-swarm"))
    scenarios = {}
    for name, seat in _seats(state).items():
        if coming := under_way(state, seat).dangers:
            scenarios[_("{0}: the rolls to come").format(name)] = Scenario(seat, coming, under_way=True)
        for card in cards:
            dangers: Steps = tuple(RollHit((seat,), *hit) for hit in card.hits)
            if card.type == "sabotage":
                dangers = (Sabotage((seat,), SABOTAGE_TRIES),)
            if card.type == "meteor-vortex":
                for side in SIDES:
                    subject = state.game.say(N_("{0}: {1:card}, ignoring the {2:side}"), name, card.id, side)
                    scenarios[subject] = Scenario(seat, volley_ignoring(table, card.hits, ((seat, side),)))
            elif dangers and card.type != "junkyard":
                scenarios[f"{name}: {state.game.name('card', card.id)}"] = Scenario(seat, dangers)
    return scenarios


def _played_out(state: State[Table], steps: Steps) -> Table:
    """The table after steps that need no roll, with every choice made by rule of thumb."""
    state = advance(state.game, state.table, steps, ())
    while state.actor not in (None, CHANCE):
        state = state.play(shortlist(state)[0])
    return state.table


def _repaired(state: State[Table], scenario: Scenario) -> Player:
    """The ship once it has paid what it owes. Before a new card it must also give up its building mistakes."""
    steps = under_way(state, scenario.seat).owed
    if not scenario.under_way and state.table.players[scenario.seat].ship.problems():
        steps += (Repair(scenario.seat),)
    return _played_out(state, steps).players[scenario.seat]


def _as_launched(state: State[Table], scenario: Scenario) -> Player:
    """A ship that has yet to launch is judged with its batteries filled, and without what will fall off."""
    player = _repaired(state, scenario)
    if state.table.phase not in ("building", "launch"):
        return player if scenario.under_way else replace(player, used=0)
    ship = player.ship
    while drops_unwired(player) and ship.unwired:
        ship = ship.minus(ship.unwired)
        ship = ship.minus(square for piece in ship.pieces[1:] for square in piece)
    return replace(player, ship=ship, batteries=full_batteries(ship))


def _with_caveats(summary: str, state: State[Table], scenario: Scenario, player: Player) -> str:
    """The summary, followed by whatever this ship has or faces that the odds leave out."""
    say, ship = state.game.say, player.ship
    forces = {force_of(player, each) for each in scenario.dangers if isinstance(each, Hit)}
    caveats = [(modifier.caveat(player, forces), modifier.rule) for modifier in player.modifiers]
    told = [summary, *[say(caveat, rule) for caveat, rule in caveats if caveat]]
    if loose := sorted(_repaired(state, scenario).ship.squares.keys() - ship.squares.keys()):
        told.append(say(N_("What lies at {0:square+} would fall off at launch, and is left out."), loose))
    return " ".join(told)


def _left_out(state: State[Table], scenario: Scenario) -> str:
    """The sentences of `Answer.doubt`: how the ship that was judged differs from the one on the table."""
    say, seat, told = state.game.say, scenario.seat, []
    ship, pending = state.table.players[seat].ship, under_way(state, seat)
    if not scenario.under_way and (problems := ship.problems()):
        says = N_(
            "{0:seat}'s ship cannot fly as it is. {1} The figures are for the ship without what lies at "
            "{2:square+}, which it would give up by rule of thumb."
        )
        given_up = sorted(ship.squares.keys() - _repaired(state, scenario).ship.squares.keys())
        told.append(say(says, seat, problems[0].reason, given_up))
    if scenario.under_way and pending.others:
        told.append(
            say(N_("It counts only these hits, and not what else this card may do to {0:seat}."), seat)
        )
    if not scenario.under_way and (pending.powering or pending.dangers not in ((), scenario.dangers)):
        told.append(say(N_("It leaves out what the card in play has yet to cost {0:seat}."), seat))
    return " ".join(told)


def _loss_odds(
    state: State[Table], scenario: Scenario, player: Player, budget: int, inquiry: Inquiry
) -> LossOdds:
    dangers = list(filter(is_danger, scenario.dangers))
    if can_enumerate(player) and len(dangers) == len(scenario.dangers):
        return exact(player, dangers, budget)
    players = tuple(
        player if seat == scenario.seat else other for seat, other in enumerate(state.table.players)
    )
    return sampled(
        state.game,
        replace(state.table, players=players),
        scenario.seat,
        scenario.dangers,
        budget,
        inquiry.pick,
    )


def _share(chance: Fraction, samples: int) -> Cell:
    if not samples:
        return Cell(f"{float(chance):.1%}" if chance >= 0.001 or not chance else "<0.1%", float(chance))
    share, low, high = share_interval(float(chance * samples), samples)
    return Cell(f"{share:.0%} ({low:.0%}–{high:.0%})", share, (low, high))


def _decimal(value: float) -> Cell:
    return Cell(f"{value:.2f}", value)


def _average(values: Sequence[float]) -> Cell:
    mean, low, high = mean_interval(values)
    return Cell(f"{mean:.2f} ({low:.2f}–{high:.2f})", mean, (low, high))


def _mean_loss(loss_odds: LossOdds) -> Cell:
    if not loss_odds.samples:
        return _decimal(float(loss_odds.mean()))
    return _average([lost.bit_count() for lost, count in loss_odds.wrecks.items() for _each in range(count)])


def _heat_map(seat: int, chances: Mapping[str, Fraction]) -> dict[str, Mark]:
    hottest = max(chances.values(), default=1)
    return {
        places.square(seat, square): Mark(
            f"{float(chance):.0%}" if chance >= 0.01 else "<1%", float(chance / hottest)
        )
        for square, chance in chances.items()
    }


def losses(state: State[Table], subject: str, inquiry: Inquiry) -> Answer:
    if not subject:
        return Answer(_(NO_SHIP))
    scenario = _scenarios(state)[subject]
    player = _as_launched(state, scenario)
    loss_odds = _loss_odds(state, scenario, player, player.charge, inquiry)
    rows, at_least = [], Fraction(1)
    for count, chance in loss_odds.losses().items():
        rows.append(
            Row((Cell.number(count), _share(chance, loss_odds.samples), _share(at_least, loss_odds.samples)))
        )
        at_least -= chance
    says = N_("If every hit comes, {0:seat} loses {1} tiles and spends {2} batteries on average. {3:word}")
    summary = state.game.say(
        says, scenario.seat, _mean_loss(loss_odds), f"{float(loss_odds.spent):.2f}", POLICY
    )
    summary = _with_caveats(summary, state, scenario, player)
    columns = (_("Tiles lost"), _("Chance"), _("At least as many"))
    return Answer(
        summary,
        columns,
        rows,
        _heat_map(scenario.seat, loss_odds.heat()),
        loss_odds.samples,
        _left_out(state, scenario),
    )


def battery(state: State[Table], subject: str, inquiry: Inquiry) -> Answer:
    if not subject:
        return Answer(_(NO_SHIP))
    scenario = _scenarios(state)[subject]
    player = _as_launched(state, scenario)
    budgets = range(min(player.charge, most_uses(player, scenario.dangers)) + 1)
    all_odds: list[LossOdds] = []
    for budget in budgets:
        inquiry.tick(budget, len(budgets))
        all_odds.append(_loss_odds(state, scenario, player, budget, inquiry))
        if budget and not all_odds[-1].samples and all_odds[-1].spent == all_odds[-2].spent:
            break
    means = [float(loss_odds.mean()) for loss_odds in all_odds]
    rows = [
        Row(
            (
                Cell.number(budget),
                _mean_loss(loss_odds),
                _share(loss_odds.losses().get(0, Fraction()), loss_odds.samples),
                _decimal(means[budget - 1] - means[budget]) if budget else Cell(""),
            ),
            rule="GT-POWER-3",
        )
        for budget, loss_odds in enumerate(all_odds)
    ]
    summary = state.game.say(N_("{0:seat} has no battery to keep."), scenario.seat)
    if len(means) > 1:
        says = N_("The first battery that {0:seat} keeps for this saves {1} tiles on average. {2:word}")
        summary = state.game.say(says, scenario.seat, rows[1].cells[-1], POLICY)
    columns = (_("Batteries kept"), _("Tiles lost"), _("No loss"), _("Saved by the last"))
    return Answer(
        _with_caveats(summary, state, scenario, player),
        columns,
        rows,
        samples=all_odds[0].samples,
        doubt=_left_out(state, scenario),
    )


def best_change(state: State[Table], subject: str, inquiry: Inquiry) -> Answer:
    if not subject:
        return Answer(_(NO_SHIP))
    scenario, game = _scenarios(state)[subject], state.game
    player = _as_launched(state, scenario)
    now = _loss_odds(state, scenario, player, player.charge, inquiry)
    table = state.table.with_player(scenario.seat, ship=player.ship, batteries=player.batteries)
    tried = [
        (_loss_odds(state, scenario, change.player, change.player.charge, inquiry), change)
        for change in finalists(table, scenario.seat, list(filter(is_danger, scenario.dangers)), inquiry.tick)
    ]
    better = sorted((each for each in tried if each[0].mean() < now.mean()), key=lambda each: each[0].mean())
    if not better:
        summary = game.say(N_("No single change was found that helps {0:seat}."), scenario.seat)
        return Answer(
            _with_caveats(summary, state, scenario, player),
            samples=now.samples,
            doubt=_left_out(state, scenario),
        )
    rows = [
        Row(
            (
                change.square,
                game.name("tile", old) if (old := player.ship.squares.get(change.square)) else "",
                game.name("tile_in_full", change.tile),
                _mean_loss(loss_odds),
            )
        )
        for loss_odds, change in better
    ]
    marks = {
        places.square(scenario.seat, change.square): Mark(
            f"−{float(now.mean() - loss_odds.mean()):.2f}", 1 / rank
        )
        for rank, (loss_odds, change) in enumerate(better, 1)
    }
    says = N_(
        "With {2} at {1}, {0:seat} loses {3} tiles instead of {4}. Every spare tile was tried on every square "
        "against each hit alone, and the best squares against the whole card."
    )
    summary = game.say(says, scenario.seat, rows[0].cells[0], *rows[0].cells[2:], _mean_loss(now))
    summary = _with_caveats(summary, state, scenario, player)
    return Answer(
        summary,
        (_("Square"), _("Now"), _("Instead"), _("Tiles lost")),
        rows,
        marks,
        now.samples,
        _left_out(state, scenario),
    )


def _flown(state: State[Table], inquiry: Inquiry) -> Table:
    while state.actor is not None:
        state = state.play(state.draw(inquiry.pick) if state.actor == CHANCE else shortlist(state)[0])
    return state.table


def whole_flight(state: State[Table], subject: str, inquiry: Inquiry) -> Answer:
    if not subject or state.table.phase in ("building", "over"):
        return Answer(_("Ask this between the end of building and the end of the flight."))
    seat, game = _seats(state)[subject], state.game
    alone = replace(state, pending=tuple(step for step in state.pending if not isinstance(step, NextFlight)))
    ends = []
    for flight in range(FLIGHTS):
        inquiry.tick(flight, FLIGHTS)
        ends.append(_flown(alone, inquiry))
    scores, rows = [game.scores(end) for end in ends], []
    for each, player in enumerate(state.table.players):
        lost = [len(player.ship.squares) - len(end.players[each].ship.squares) for end in ends]
        arrives = Fraction(sum(end.players[each].flying for end in ends), FLIGHTS)
        credits = _average([score[each] for score in scores])
        rows.append(Row((game.name("seat", each), credits, _average(lost), _share(arrives, FLIGHTS))))
    tiles = state.table.players[seat].ship.squares
    gone = Counter(square for end in ends for square in tiles if square not in end.players[seat].ship.squares)
    says = N_(
        "Over the {1:#card} to go, with everyone playing by rule of thumb, {0:seat} ends with {2} credits."
    )
    return Answer(
        game.say(says, seat, len(state.table.deck), rows[seat].cells[1]),
        (_("Player"), _("Credits"), _("Tiles lost"), _("Arrives")),
        rows,
        _heat_map(seat, {square: Fraction(count, FLIGHTS) for square, count in gone.items()}),
        FLIGHTS,
    )


def _subjects(state: State[Table]) -> list[str]:
    return list(_scenarios(state))


QUESTIONS = (
    Question("losses", N_("Which tiles will this card take?"), losses, _subjects),
    Question("battery", N_("What is a battery worth against this card?"), battery, _subjects),
    Question("change", N_("Which single change of tile helps most?"), best_change, _subjects),
    Question(
        "flight", N_("How will the rest of the flight go?"), whole_flight, lambda state: list(_seats(state))
    ),
)
