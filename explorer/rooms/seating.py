"""Which guest plays which seat of a match."""

from msgspec.structs import replace

from engines import CHANCE
from explorer.play.match import Match
from explorer.rooms.roster import Guest, Roster
from explorer.study import Study
from explorer.study.seats import MAX_NAME


def _has_begun(study: Study) -> bool:
    unchosen = (None, CHANCE, *study.seats.bots)
    return any(node.actor not in unchosen and not node.forced for node in study.nodes.values())


def _is_named_in(study: Study, guest: Guest) -> bool:
    return guest.seat is not None and study.seats.names[guest.seat : guest.seat + 1] == (
        guest.name[:MAX_NAME],
    )


class Seating:
    """Seats hold in the study in which they were given, in each new game, and in any that has the guests' names on them.

    While the host shows any other study, such as a rule's example, everybody follows.
    """

    def __init__(self, match: Match, roster: Roster) -> None:
        self._match, self._roster, self._study = match, roster, match.study
        for guest in roster:  # A room that is opened again may find another game on the table.
            if not _is_named_in(match.study, guest):
                guest.seat = None
        if self.seated:
            match.last()

    @property
    def seated(self) -> dict[int, Guest]:
        match = self._match
        people = match.people if match.study is self._study else ()
        return {
            guest.seat: guest for guest in self._roster if guest.seat is not None and guest.seat in people
        }

    def seat_of(self, guest: Guest) -> int | None:
        return guest.seat if guest.seat is not None and self.seated.get(guest.seat) is guest else None

    def give(self, seat: int, guest: Guest | None, bot: str = "") -> None:
        """With neither a guest nor a bot, the seat is played at the host's screen."""
        match = self._match
        match.study.state.check_seat(seat)
        bots = {each: name for each, name in {**match.bots, seat: bot}.items() if name}
        names = dict(enumerate(match.study.seats.names))
        for each in list(self._roster):
            if each.seat is not None and (each is guest or each.seat == seat):
                if _is_named_in(match.study, each):
                    names[each.seat] = ""
                each.seat = None
        if guest:
            guest.seat = seat
        self._study = match.study
        self._name_seats(names)
        if bots != match.bots:
            match.bots = bots
        self.keep_up()

    def _name_seats(self, names: dict[int, str]) -> None:
        study = self._study
        listed = tuple(names.get(seat, "") for seat in range(study.state.players))
        study.seats = replace(study.seats, names=listed if any(listed) else ())

    def _passes_on_to(self, study: Study) -> bool:
        named = [_is_named_in(study, guest) for guest in self._roster if guest.seat is not None]
        return (study.options is not None and not _has_begun(study)) or (bool(named) and all(named))

    def keep_up(self) -> None:
        match, study = self._match, self._match.study
        if study is not self._study and self._passes_on_to(study):
            self._study, taken = study, {guest.seat for guest in self._roster}
            if taken & match.bots.keys():
                match.bots = {seat: bot for seat, bot in match.bots.items() if seat not in taken}
        seated = self.seated
        match.seat_guests(seated)
        if seated:
            names = {seat: guest.name[:MAX_NAME] for seat, guest in seated.items()}
            self._name_seats(dict(enumerate(study.seats.names)) | names)
        if match.remote:  # Stored so, the game shows no card when it is opened without its room.
            study.seats = replace(study.seats, view="mover", choose_draws=False)
