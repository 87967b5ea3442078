"""Drawing, playing and discarding cards."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from engines.core.input.forms import one_of
from engines.core.language import N_
from engines.core.phrases import EVERYONE, Event, Motion, Prompt, Refusal
from engines.core.steps import Chance, Decision, Move, Outcome
from engines.core.table import less
from engines.cryo.choice import Moves, TurnDecision, each
from engines.cryo.components.box import CARD_SLOTS
from engines.cryo.components.rows import Count
from engines.cryo.table import Player, Steps, Table, more

USES = ("upgrade", "mission", "vehicle")
DRAW = Move("draw")


class Draw(Chance[Table], frozen=True, tag="draw"):
    seat: int
    rule: str = "CRYO-CARD-2"

    def prompt(self, table: Table) -> Prompt:
        return Prompt(self.rule, "{0:seat} draws a card.", (self.seat,))

    def lots(self, table: Table) -> tuple[str, ...]:
        return table.deck

    def skip(self, table: Table) -> Outcome[Table]:
        if not table.discard:
            return Outcome(table, (Event("CRYO-AMB-31", "There is no card left to draw."),))
        event = Event(
            "CRYO-CARD-4",
            "The discard pile is shuffled into a deck of {0:#card}.",
            (len(table.discard),),
            motions=(Motion("card", ("discard", "deck"), count=len(table.discard)),),
        )
        return Outcome(replace(table, deck=table.discard, discard=()), (event,), (self,))

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, player, card = self.seat, table.players[self.seat], move.args[0]
        table = replace(table, deck=less(table.deck, card))
        event = Event(
            self.rule,
            "{0:seat} draws a {1:card} card.",
            (seat, card),
            seen_by=seat,
            others=N_("{0:seat} draws a card."),
            motions=(Motion("card", ("deck", f"hand:{seat}"), face=card),),
        )
        return Outcome(table.with_player(seat, hand=more(player.hand, card)), (event,))

    def seen_by(self, table: Table, move: Move) -> int:
        return self.seat


class Discard(Decision[Table], frozen=True, tag="discard"):
    rule: str

    def prompt(self, table: Table) -> Prompt:
        held = len(table.players[self.seat].hand)
        return Prompt(self.rule, "{0:seat} holds {1:#card} and must discard one.", (self.seat, held))

    def moves(self, table: Table) -> Moves:
        return each("discard", table.players[self.seat].hand)

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        player, card = table.players[self.seat], move.args[0]
        table = replace(table, discard=more(table.discard, card))
        motion = Motion("card", (f"hand:{self.seat}", "discard"), face=card)
        return Outcome(
            table.with_player(self.seat, hand=less(player.hand, card)),
            (Event(self.rule, "{0:seat} discards a {1:card} card.", (self.seat, card), motions=(motion,)),),
        )

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return [f"hand:{self.seat}:{move.args[0]}:{use}" for use in (*USES, "scrap")]


def _why_not_play(use: str, card: str, played: tuple[str, ...]) -> Refusal | None:
    """Why a card cannot join those already played in that way."""
    if use == "vehicle":
        if len(played) >= CARD_SLOTS:
            return Refusal(
                "CRYO-VEHICLE-1", "All 3 vehicle slots are full until you launch.", (), ("CRYO-VEHICLE-2",)
            )
    elif use == "upgrade":
        if card in played:
            return Refusal("CRYO-UPGRADE-2", "You already have {0:upgrade}.", (card,))
        if len(played) >= CARD_SLOTS:
            return Refusal("CRYO-UPGRADE-1", "All 3 upgrade slots are full.", (), ("CRYO-UPGRADE-2",))
    elif card in played:
        return Refusal("CRYO-MISSION-2", "You already have the mission {0:mission}.", (card,))
    elif len(played) >= CARD_SLOTS:
        return Refusal("CRYO-MISSION-2", "You already have 3 missions.")
    return None


@lru_cache(maxsize=16384)
def _plays_as(use: str, hand: tuple[str, ...], played: tuple[str, ...]) -> Moves:
    return each(use, tuple([card for card in hand if not _why_not_play(use, card, played)]))


def _plays(player: Player) -> Moves:
    hand = player.hand
    return (
        _plays_as("upgrade", hand, player.upgrades)
        + _plays_as("mission", hand, player.missions)
        + _plays_as("vehicle", hand, player.vehicles)
    )


def _play(table: Table, seat: int, use: str, name: str) -> Outcome[Table]:
    card, player, played = table.box.cards[name], table.players[seat], table.players[seat].played(use)
    motions = (Motion("card", (f"hand:{seat}", f"card:{seat}:{use}:{len(played)}"), face=name),)
    hand = less(player.hand, name)
    if use == "upgrade":
        also: tuple[str, ...] = (card.upgrade_rule, "CRYO-CARD-1")
        event = Event(
            "CRYO-UPGRADE-1",
            "{0:seat} installs the upgrade {1:upgrade}.",
            (seat, name),
            also,
            motions=motions,
        )
        then = card.modifier.when_installed(table, seat)
        return Outcome(table.with_player(seat, hand=hand, upgrades=(*played, name)), (event,), then)
    if use == "mission":
        event = Event(
            "CRYO-MISSION-1",
            "{0:seat} plays the mission {1:mission} face down.",
            (seat, name),
            seen_by=seat,
            others=N_("{0:seat} plays a mission face down."),
            motions=motions,
        )
        return Outcome(table.with_player(seat, hand=hand, missions=(*played, name)), (event,))
    also = (card.vehicle_rule, *card.vehicle_rulings, *(("CRYO-VEHICLE-2",) if name in played else ()))
    args = (seat, name, table.capacity(seat, name))
    event = Event(
        "CRYO-VEHICLE-1", "{0:seat} builds a {1:card}, which holds {2:#pod}.", args, also, motions=motions
    )
    return Outcome(
        table.with_player(seat, hand=hand, vehicles=(*played, name)), (event,), card.when_built(seat)
    )


class CardAction(TurnDecision, frozen=True, tag="card-action"):
    """Draw one card or play one."""

    def prompt(self, table: Table) -> Prompt:
        return Prompt("CRYO-CARD-2", "{0:seat} draws a card or plays a card.", (self.seat,))

    def moves(self, table: Table) -> Moves:
        return (DRAW, *_plays(table.players[self.seat]))

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        if move.verb == "draw":
            return Outcome(table, (), (Draw(self.seat),))
        return _play(table, self.seat, move.verb, move.args[0])

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb not in USES:
            return None
        player, card = table.players[self.seat], one_of(" ".join(words), table.box.cards, "card")
        if card not in player.hand:
            return Refusal("CRYO-CARD-1", "You have no {0:card} card in your hand.", (card,))
        return _why_not_play(verb, card, player.played(verb))

    def seen_by(self, table: Table, move: Move) -> int:
        return self.seat if move.verb == "mission" else EVERYONE

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return ("deck",) if move == DRAW else (f"hand:{self.seat}:{move.args[0]}:{move.verb}",)


class ResearchCards(CardAction, frozen=True, tag="declared"):
    """The draws and plays that are left of a card action on the ship, in any order (CRYO-AMB-24)."""

    draws: Count
    plays: Count

    def prompt(self, table: Table) -> Prompt:
        args = (self.seat, self.draws, self.plays)
        return Prompt("CRYO-RESEARCH-1", "{0:seat} has {1:#card} left to draw and {2} to play.", args)

    def moves(self, table: Table) -> Moves:
        plays = _plays(table.players[self.seat]) if self.plays else ()
        return (DRAW, *plays) if self.draws else plays

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        drew = move.verb == "draw"
        draws, plays = self.draws - drew, self.plays - (not drew)
        rest: Steps = (ResearchCards(self.seat, draws, plays),) if draws or plays else ()
        outcome = CardAction.play(self, table, move)
        return Outcome(outcome.table, outcome.events, outcome.then + rest)

    def skip(self, table: Table) -> Outcome[Table]:
        args = (self.seat, self.plays)
        return Outcome(
            table, (Event("CRYO-AMB-24", "{0:seat} cannot play a card, and loses {1:#play}.", args),)
        )

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if (verb == "draw" and not self.draws) or (verb in USES and not self.plays):
            args = (self.draws, self.plays)
            return Refusal("CRYO-RESEARCH-2", "Of what you declared, {0:#draw} and {1:#play} are left.", args)
        return CardAction.refuse(self, table, verb, words)
