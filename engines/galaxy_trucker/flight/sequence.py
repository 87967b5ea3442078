"""The flight: one card after another until the deck is empty."""

from collections.abc import Callable

from msgspec.structs import replace

from engines.core.steps import Effect, Outcome
from engines.galaxy_trucker.cards import ENEMIES, NO_CARD
from engines.galaxy_trucker.flight.adventures import enemies, hazards, opportunities
from engines.galaxy_trucker.flight.deck import TurnCard
from engines.galaxy_trucker.flight.giving_up import FlyOn, forced_out
from engines.galaxy_trucker.flight.repairs import Repair
from engines.galaxy_trucker.flight.rewards import EndFlight
from engines.galaxy_trucker.table import Result, Steps, Table

ADVENTURES: dict[str, Callable[[Table], Steps]] = {
    "open-space": opportunities.open_space,
    "planets": opportunities.planets,
    "abandoned-ship": opportunities.abandoned,
    "abandoned-station": opportunities.abandoned,
    "meteor-swarm": hazards.meteor_swarm,
    "combat-zone": hazards.combat_zone,
    "stardust": hazards.stardust,
    "epidemic": hazards.epidemic,
    "sabotage": hazards.sabotage,
    **dict.fromkeys(ENEMIES, enemies.enemy),
}


def between_cards(table: Table) -> Steps:
    """The leader is asked last whether to fly on, and so turns up the card."""
    order = table.order()
    if not order or not table.deck:
        return (EndFlight(),)
    steps: Steps = ()
    for seat in order:
        if table.players[seat].ship.problems():
            steps += (Repair(seat),)
    if table.options.may_give_up:
        steps += tuple([FlyOn(seat) for seat in reversed(order)])
    for modifier in table.modifiers:
        steps += modifier.before_card(table)
    return (*steps, TurnCard(), BeginCard())


class BeginCard(Effect[Table], frozen=True, tag="begin-card"):
    def run(self, table: Table) -> Result:
        if not table.card.id or not table.anyone_flying:
            return Outcome(replace(table, card=NO_CARD), (), between_cards(table))
        steps: Steps = ()
        for modifier in table.modifiers:
            steps += modifier.card_turned(table)
        return Outcome(table, (), (*steps, Adventure())) if steps else Adventure().run(table)


class Adventure(Effect[Table], frozen=True, tag="adventure"):
    def run(self, table: Table) -> Result:
        steps = ADVENTURES.get(table.card.type) or table.box.expansion.adventures[table.card.type].steps
        return Outcome(table, (), (*steps(table), AfterCard()))


class AfterCard(Effect[Table], frozen=True, tag="after-card"):
    def run(self, table: Table) -> Result:
        steps: Steps = ()
        for modifier in table.modifiers:
            steps += modifier.after_card(table)
        return Outcome(table, (), (*steps, EndCard())) if steps else EndCard().run(table)


class EndCard(Effect[Table], frozen=True, tag="end-card"):
    """Only now, with the card fully resolved, is anyone forced to give up."""

    def run(self, table: Table) -> Result:
        order = table.order()
        players = list(table.players)
        events = []
        for seat in order:
            if event := forced_out(table, seat, table.players[order[0]].at):
                events.append(event)
            player = players[seat]
            if event or player.declared or player.used or player.moved or player.fallen:
                players[seat] = replace(
                    player, flying=not event, declared=0, stalled=False, used=0, moved=0, fallen=0
                )
        discard = (*table.discard, table.card.id) if table.card.id else table.discard
        table = replace(table, players=tuple(players), card=NO_CARD, discard=discard)
        return Outcome(table, tuple(events), between_cards(table))
