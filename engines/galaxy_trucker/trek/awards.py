"""The Transgalactic Trek: drawing, earning, handing on and defending titles."""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.core.phrases import Event, Prompt
from engines.core.steps import Chance, Decision, Effect, Move, Outcome
from engines.galaxy_trucker.table import Result, Table, Title


def quota(table: Table) -> int:
    return 2 if table.options.double_titles else 1


class DrawTitle(Chance[Table], frozen=True, tag="draw-title"):
    def prompt(self, table: Table) -> Prompt:
        return Prompt("GT-TREK-1", "Draw a title for the Trek.")

    def lots(self, table: Table) -> Sequence[str]:
        if len(table.titles) >= quota(table) * len(table.players):
            return ()
        return table.box.expansion.titles_to_draw(table.options, [title.name for title in table.titles])

    def play(self, table: Table, move: Move) -> Result:
        also = ("KOT-TREK-3",) if table.options.double_titles else ()
        event = Event("GT-TREK-1", "The title {0:title} is at stake.", move.args, also)
        return Outcome(replace(table, titles=(*table.titles, Title(move.args[0]))), (event,), (self,))


def contenders(table: Table, name: str) -> tuple[list[int], list[Event]]:
    """Who has or shares the best score above 0, the farthest ahead first."""
    rule, score = table.box.expansion.titles[name]
    players, events = table.players, []
    halves = {}
    for seat in sorted(range(len(players)), key=lambda seat: (not players[seat].flying, -players[seat].at)):
        if players[seat].flying:
            halves[seat] = 2 * score(players[seat])
            events.append(
                Event(rule, "{0:seat} scores {2:halves} for {1:title}.", (seat, name, halves[seat]))
            )
        elif table.options.dock != "none" or table.box.rulings["half-scores"] == "always":
            halves[seat] = score(players[seat])
            args = (seat, name, halves[seat])
            events.append(
                Event(
                    "KOT-TREK-2",
                    "{0:seat} gave up, and scores half for {1:title}: {2:halves}.",
                    args,
                    (rule, "KOT-RULING-7"),
                )
            )
    best = max(halves.values(), default=0)
    level = []
    for seat, points in halves.items():
        helpers = [
            modifier
            for modifier in players[seat].modifiers
            if 0 < best - points <= 2 * modifier.bonus(table, players[seat], "title margin")
        ]
        if points and helpers:
            events.append(
                Event(helpers[0].rule, "{0:seat} is close enough to tie for {1:title}.", (seat, name))
            )
        if points and (points == best or helpers):
            level.append(seat)
    return level, events


def _prize(table: Table, title: Title, level: list[int]) -> tuple[Title, int, Event]:
    dock = table.box.docks[table.options.dock]
    also = () if table.options.dock == "none" else ("KOT-TREK-1",)
    seat, name = title.holder, title.name
    if seat is None and level:
        event = Event(
            "GT-TREK-1", "{0:seat} earns {1:title} and {2:#credit}.", (level[0], name, dock.earned), also
        )
        return Title(name, level[0]), dock.earned, event
    if seat is None:
        return title, 0, Event("GT-TREK-1", "Nobody earns {0:title}.", (name,))
    if seat not in level:
        return title, 0, Event("GT-TREK-3", "{0:seat} fails to defend {1:title}.", (seat, name))
    if table.level < 3:
        args = (seat, name, dock.defended)
        event = Event(
            "GT-TREK-3",
            "{0:seat} defends {1:title} for {2:#credit}, and it turns gold.",
            args,
            (*also, "GT-TREK-4"),
        )
        return Title(name, seat, gold=True), dock.defended, event
    if title.gold and not table.players[seat].flying:
        args = (seat, name, dock.silver)
        return (
            title,
            dock.silver,
            Event("KOT-TREK-2", "{0:seat} defends {1:title} but gave up, so it pays as silver: {2}.", args),
        )
    credits = dock.gold if title.gold else dock.silver
    return (
        title,
        credits,
        Event("GT-TREK-3", "{0:seat} defends {1:title} for {2:#credit}.", (seat, name, credits), also),
    )


class AwardTitles(Effect[Table], frozen=True, tag="award-titles"):
    def run(self, table: Table) -> Result:
        titles, events = [], []
        for before in table.titles:
            level, scores = contenders(table, before.name)
            title, credits, event = _prize(table, before, level)
            if title.holder is not None:
                table = table.with_player(title.holder, prizes=table.players[title.holder].prizes + credits)
            titles.append(title)
            events += [*scores, event]
        then = (*(HandOn(seat) for seat in range(len(table.players))), DealTitles())
        return Outcome(replace(table, titles=tuple(titles)), tuple(events), then if table.level == 1 else ())


def _held(table: Table, seat: int | None) -> list[str]:
    return [title.name for title in table.titles if title.holder == seat]


def _short(table: Table) -> list[int]:
    return [seat for seat in range(len(table.players)) if len(_held(table, seat)) < quota(table)]


def _given(table: Table, name: str, seat: int) -> Table:
    return replace(
        table, titles=tuple(Title(name, seat) if each.name == name else each for each in table.titles)
    )


class HandOn(Decision[Table], frozen=True, tag="hand-on"):
    automatic = True

    def prompt(self, table: Table) -> Prompt:
        return Prompt(
            "GT-TREK-2", "{0:seat} keeps {1:#title} and hands on the rest.", (self.seat, quota(table))
        )

    def moves(self, table: Table) -> list[Move]:
        held = _held(table, self.seat)
        return [
            Move("give", (name, seat + 1))
            for name in held
            for seat in _short(table)
            if len(held) > quota(table)
        ]

    def play(self, table: Table, move: Move) -> Result:
        name, seat = move.args[0], move.args[1] - 1
        event = Event("GT-TREK-2", "{0:seat} hands {1:title} to {2:seat}.", (self.seat, name, seat))
        return Outcome(_given(table, name, seat), (event,), (self,))


class DealTitles(Effect[Table], frozen=True, tag="deal-titles"):
    def run(self, table: Table) -> Result:
        events = []
        for name in _held(table, None):
            for seat in _short(table)[:1]:
                table = _given(table, name, seat)
                events.append(
                    Event("GT-TREK-2", "{0:seat} is handed the unearned title {1:title}.", (seat, name))
                )
        return Outcome(table, tuple(events))
