"""Step 2 of a recall: sabotage, loot or sunset."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core.phrases import Event, Motion, Prompt, Refusal
from engines.core.steps import Effect, Move, Outcome
from engines.core.table import put
from engines.cryo.choice import Moves, TurnDecision, each, number
from engines.cryo.components.box import CHAMBERS, SABOTAGE, SECTIONS, SUNSET, chambers_of
from engines.cryo.components.piles import Reveal
from engines.cryo.components.rows import Section
from engines.cryo.resources.benefits import Gain
from engines.cryo.table import Steps, Table, more


def first_intact(sabotaged: tuple[str, ...], section: int) -> str | None:
    for index in chambers_of(section):
        if CHAMBERS[index] not in sabotaged:
            return CHAMBERS[index]
    return None


def next_chamber(table: Table, section: int) -> str | None:
    """The chamber that a sabotage in this section would hit."""
    return first_intact(table.sabotaged, section)


def sunset_to_come(table: Table) -> bool:
    """Whether the sunset token is still on the incident track."""
    return SUNSET not in table.incidents and not any(SUNSET in player.incidents for player in table.players)


class Refill(Reveal, frozen=True, tag="refill"):
    section: Section
    setting_up: bool = False

    @property
    def rule(self) -> str:
        return "CRYO-SETUP-10" if self.setting_up else "CRYO-INCIDENT-3"

    def pile(self, table: Table) -> str:
        late = table.box.counts["late-stacks"] * len(table.players)
        return "early" if self.setting_up or table.track > late else "late"

    def prompt(self, table: Table) -> Prompt:
        return Prompt(self.rule, "An incident token is turned up for {0:section}.", (self.section,))

    def lots(self, table: Table) -> tuple[str, ...]:
        return Reveal.lots(self, table) if table.track or self.setting_up else ()

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        table = replace(self.seen(table, move.args[0]), track=table.track - (not self.setting_up))
        return self._place(table, move.args[0], ())

    def skip(self, table: Table) -> Outcome[Table]:
        if sunset_to_come(table):
            return self._place(table, SUNSET, ("CRYO-END-1",))
        return Outcome(table, (Event(self.rule, "No token is left for {0:section}.", (self.section,)),))

    def _place(self, table: Table, token: str, also: tuple[str, ...]) -> Outcome[Table]:
        motion = Motion("token", ("track", f"incident:{self.section}"), face=token)
        event = Event(
            self.rule,
            "The new incident in {0:section} is {1:token}.",
            (self.section, token),
            also,
            motions=(motion,),
        )
        return Outcome(replace(table, incidents=put(table.incidents, self.section - 1, token)), (event,))


class Incident(TurnDecision, frozen=True, tag="incident"):
    def prompt(self, table: Table) -> Prompt:
        return Prompt("CRYO-INCIDENT-1", "{0:seat} must resolve the incident of one section.", (self.seat,))

    def moves(self, table: Table) -> Moves:
        return each("incident", tuple([section for section in SECTIONS if table.incidents[section - 1]]))

    def skip(self, table: Table) -> Outcome[Table]:
        """Only a typed position has no token to resolve. Refilling lets its game reach sunset."""
        return Outcome(table, (), (Refill(SECTIONS[0]),))

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        seat, section = self.seat, move.args[0]
        token = table.incidents[section - 1]
        table = replace(table, incidents=put(table.incidents, section - 1, ""))
        args, also = (seat, token, section), ("CRYO-INCIDENT-2",)
        place = f"incident:{section}"
        kept = () if token == SABOTAGE else (Motion("token", (place, f"loot:{seat}"), face=token),)
        events = (
            Event(
                "CRYO-INCIDENT-1",
                "{0:seat} resolves {1:token} in {2:section}.",
                args,
                also,
                motions=kept,
                at=(place,),
            ),
        )
        if token == SABOTAGE:
            return Outcome(
                table, events, (*(sabotage(table, section) or (RedirectSabotage(seat),)), Refill(section))
            )
        player = table.players[seat]
        table = table.with_player(seat, incidents=(*player.incidents, token))
        if token == SUNSET:
            return Outcome(table, (*events, Event("CRYO-SUNSET-1", "The sun sets: this turn is the last.")))
        return Outcome(table, events, (Gain(seat, token, "CRYO-LOOT-1"), Refill(section)))

    def refuse(self, table: Table, verb: str, words: Sequence[str]) -> Refusal | None:
        if verb == "incident" and number(words) in SECTIONS:
            return Refusal("CRYO-INCIDENT-1", "There is no incident token in {0:section}.", (number(words),))
        if verb == "land":
            return Refusal(
                "CRYO-RECALL-3", "Resolve an incident before your drones return.", (), ("CRYO-INCIDENT-1",)
            )
        return None

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return (f"incident:{move.args[0]}",)


def sabotage(table: Table, section: int) -> Steps:
    """The steps of a sabotage in a section; none if all its chambers are sabotaged."""
    if (chamber := next_chamber(table, section)) is None:
        return ()
    steps: Steps = ()
    for seat in range(len(table.players)):
        for modifier in table.modifiers(seat):
            steps += modifier.before_sabotage(seat, chamber)
    return (*steps, Destroy(chamber))


class RedirectSabotage(TurnDecision, frozen=True, tag="redirect"):
    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "CRYO-SABOTAGE-3", "That section has no chamber left: {0:seat} chooses another.", (self.seat,)
        )

    def moves(self, table: Table) -> Moves:
        return each("sabotage", tuple([section for section in SECTIONS if next_chamber(table, section)]))

    def skip(self, table: Table) -> Outcome[Table]:
        return Outcome(
            table, (Event("CRYO-AMB-11", "Every chamber is already sabotaged, so nothing happens."),)
        )

    def play(self, table: Table, move: Move) -> Outcome[Table]:
        event = Event(
            "CRYO-SABOTAGE-3", "{0:seat} moves the sabotage to {1:section}.", (self.seat, move.args[0])
        )
        return Outcome(table, (event,), sabotage(table, move.args[0]))

    def places(self, table: Table, move: Move) -> Sequence[str]:
        return (f"incident:{move.args[0]}",)


class Destroy(Effect[Table], frozen=True, tag="destroy"):
    chamber: str

    def run(self, table: Table) -> Outcome[Table]:
        index, place, events = CHAMBERS.index(self.chamber), f"chamber:{self.chamber}", []
        for seat, player in enumerate(table.players):
            if pods := player.stasis[index]:
                stasis = put(player.stasis, index, 0)
                table = table.with_player(seat, stasis=stasis, destroyed=player.destroyed + pods)
                motion = Motion("pod", (place, f"destroyed:{seat}"), seat, count=pods)
                events.append(
                    Event("CRYO-SABOTAGE-2", "{0:seat} loses {1:#pod}.", (seat, pods), motions=(motion,))
                )
        also = ("CRYO-AMB-9",) if events else ("CRYO-AMB-9", "CRYO-AMB-10")
        hit = Event("CRYO-SABOTAGE-1", "The sabotage hits {0:chamber}.", (self.chamber,), also, at=(place,))
        return Outcome(replace(table, sabotaged=more(table.sabotaged, self.chamber)), (hit, *events))
