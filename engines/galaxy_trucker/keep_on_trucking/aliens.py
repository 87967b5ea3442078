"""The cyan aliens and their six abilities."""

from collections.abc import Sequence
from typing import ClassVar

from engines.core.input.forms import one_of
from engines.core.language import N_
from engines.core.phrases import Event, Prompt, Refusal
from engines.core.steps import Decision, Effect, Move, Outcome, Step
from engines.galaxy_trucker import motions
from engines.galaxy_trucker.building.launch import cabins_for_alien, why_not_alien, with_alien
from engines.galaxy_trucker.flight.adventures.enemies import Fight, enemy_strength
from engines.galaxy_trucker.flight.adventures.hazards import CompareLine
from engines.galaxy_trucker.flight.adventures.opportunities import LineNumber
from engines.galaxy_trucker.flight.batteries import PayBatteries
from engines.galaxy_trucker.flight.crew import OfferCabin, after_crew_loss, without_aliens
from engines.galaxy_trucker.flight.strength import alien_helps
from engines.galaxy_trucker.flight.track import travel
from engines.galaxy_trucker.modifier import Modifier, Quantity
from engines.galaxy_trucker.options import Seat
from engines.galaxy_trucker.ship.power import Drive
from engines.galaxy_trucker.ship.squares import read_square
from engines.galaxy_trucker.table import Player, Result, Seats, Steps, Table

FREE_AFTER = 1
"""After how many uses of a battery on one card the Techie makes the next one free."""


class Ability(Modifier, frozen=True):
    alien = "cyan"


class Lawyer(Ability, frozen=True):
    name, rule = "lawyer", "KOT-ALIEN-1"

    def bonus(self, table: Table, player: Player, quantity: Quantity) -> int:
        saved = (player.lost - player.lost // 2) * table.box.values.lost_tile_cost
        return {"payout": saved, "title margin": 1}.get(quantity, 0)


class Manager(Ability, frozen=True):
    name, rule = "manager", "KOT-ALIEN-2"

    def strength(self, player: Player, drive: Drive, halves: int) -> int:
        return 2 * alien_helps(player, drive, halves)

    def bonus(self, table: Table, player: Player, quantity: Quantity) -> int:
        aboard = len(player.aliens) if quantity == "payout" and player.flying else 0
        return aboard if table.box.rulings["manager-pays"] == "flat" else aboard * (aboard + 1) // 2


class Merchant(Ability, frozen=True):
    name, rule = "merchant", "KOT-ALIEN-3"
    rulings = ("KOT-RULING-1",)

    def bonus(self, table: Table, player: Player, quantity: Quantity) -> int:
        wares = (
            ("yellow", "blue", "green")
            if table.box.rulings["merchant-green"] == "yes"
            else ("yellow", "blue")
        )
        return sum(block in wares for block in player.blocks) if quantity == "payout" else 0


class Micronavigator(Ability, frozen=True):
    name, rule = "micronavigator", "KOT-ALIEN-4"

    def after_travel(self, before: Table, table: Table, seat: int, days: int) -> Steps:
        return tuple([Slipstream(other) for other in self.seats(table) if other != seat]) if days > 0 else ()


class Slipstream(Effect[Table], frozen=True, tag="slipstream"):
    seat: Seat

    def run(self, table: Table) -> Result:
        return travel(table, self.seat, 1, Micronavigator.rule)


class Techie(Ability, frozen=True):
    name, rule = "techie", "KOT-ALIEN-5"

    def power(self, player: Player, uses: int) -> int:
        return uses + 1 if player.used <= FREE_AFTER <= player.used + uses else uses

    def replace_step(self, table: Table, step: Step[Table]) -> Result | None:
        if (
            isinstance(step, PayBatteries)
            and step.powering
            and step.count
            and table.players[step.seat].used == FREE_AFTER
        ):
            event = Event(self.rule, "This use of a battery is free for {0:seat}.", (step.seat,))
            return Outcome(table.with_player(step.seat, used=FREE_AFTER + 1), (event,), step.rest())
        return None


class Diplomat(Ability, frozen=True):
    name, rule = "diplomat", "KOT-ALIEN-6"
    keeps_odds_exact = True

    def replace_step(self, table: Table, step: Step[Table]) -> Result | None:
        if table.box.rulings["diplomat"] == "stand-in":
            return self._pass_by(table, step) if isinstance(step, Fight) else None
        if isinstance(step, Fight):
            return Outcome(table, (), (SitOutEnemy(step.seat, step.behind, step.beaten),))
        if isinstance(step, CompareLine) and (seats := self.seats(table)):
            return Outcome(table, (), (SitOutLine(seats[0], step.line),))
        return None

    def _pass_by(self, table: Table, step: Fight) -> Result | None:
        if table.players[step.seat].declared < 2 * enemy_strength(table, step.seat):
            event = Event(
                self.rule, "The enemy would beat {0:seat}, but is talked into passing by.", (step.seat,)
            )
            return Outcome(table, (event,), step.onward(table))
        return None


class SitOut(Decision[Table], frozen=True):
    def moves(self, table: Table) -> Sequence[Move]:
        return (Move("stay-in"), Move("sit-out"))

    def go_on(self, table: Table, sitting_out: bool) -> Result:
        raise NotImplementedError

    def play(self, table: Table, move: Move) -> Result:
        if move.verb == "stay-in":
            return self.go_on(table, False)
        seat, player = self.seat, table.players[self.seat]
        cabins = tuple(square for square, colour in player.aliens.items() if colour == Diplomat.alien)
        leaving = tuple(each for at in cabins for each in motions.off_ship("alien", seat, at, Diplomat.alien))
        event = Event(
            Diplomat.rule, "{0:seat} sits this out, and the Diplomat leaves.", (seat,), motions=leaving
        )
        rest = self.go_on(without_aliens(table, seat, cabins), True)
        return Outcome(rest.table, (event, *rest.events), after_crew_loss(player, seat, cabins) + rest.then)


class SitOutEnemy(SitOut, frozen=True, tag="sit-out-enemy"):
    behind: Seats
    beaten: Seats

    def prompt(self, table: Table) -> Prompt:
        args = (self.seat, table.players[self.seat].declared, 2 * enemy_strength(table, self.seat))
        says = N_(
            "{0:seat} has {1:halves} against {2:halves}, and may give up the Diplomat to sit this enemy out."
        )
        return Prompt(Diplomat.rule, says, args)

    def go_on(self, table: Table, sitting_out: bool) -> Result:
        fight = Fight(self.seat, self.behind, self.beaten)
        return Outcome(table, (), fight.onward(table)) if sitting_out else fight.fought(table)


class SitOutLine(SitOut, frozen=True, tag="sit-out-line"):
    line: LineNumber

    def prompt(self, table: Table) -> Prompt:
        says = N_("{0:seat} may give up the Diplomat to sit out line {1}, which compares {2:contest}.")
        return Prompt(Diplomat.rule, says, (self.seat, self.line, table.card.lines[self.line - 1].contest))

    def go_on(self, table: Table, sitting_out: bool) -> Result:
        return CompareLine(self.line).compared(table, (self.seat,) if sitting_out else ())


ABILITIES = {kind.name: kind() for kind in (Lawyer, Manager, Merchant, Micronavigator, Techie, Diplomat)}


class CyanAliens(Modifier, frozen=True):
    name, rule = "cyan-aliens", "KOT-CYAN-1"
    verbs: ClassVar = {
        "cyan": N_("Take the {0:ability} at {1}"),
        "sit-out": N_("Sit it out"),
        "stay-in": N_("Keep the Diplomat"),
    }
    until_launch = True

    def after_boarding(self, table: Table, seat: int) -> Steps:
        return (TakeCyan(seat),)


class TakeCyan(OfferCabin, frozen=True, tag="take-cyan"):
    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "KOT-CYAN-2",
            "{0:seat} may take a cyan alien, with an ability that nobody else has.",
            (self.seat,),
        )

    def offers(self, table: Table) -> list[Move]:
        cabins = cabins_for_alien(table.players[self.seat], "cyan")
        return [
            Move("cyan", (name, at))
            for at in cabins
            for name, each in ABILITIES.items()
            if each not in table.modifiers
        ]

    def accept(self, table: Table, move: Move) -> Result:
        ability, square = ABILITIES[move.args[0]], move.args[1]
        args = (self.seat, ability.rule, square)
        event = Event(
            "KOT-CYAN-2",
            "{0:seat} takes a cyan alien at {2}: {1:rule}.",
            args,
            ("KOT-CYAN-1",),
            motions=motions.onto_ship("alien", self.seat, square, "cyan"),
        )
        return Outcome(
            with_alien(table, self.seat, "cyan", square).with_more_modifiers(self.seat, ability), (event,)
        )

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb != "cyan" or len(words) != 2:
            return None
        ability = ABILITIES[one_of(words[0], ABILITIES, "ability")]
        for seat in ability.seats(table):
            return Refusal("KOT-CYAN-2", "{0:seat} has already chosen that: {1:rule}.", (seat, ability.rule))
        return why_not_alien(table.players[self.seat], "cyan", read_square(words[1]))
