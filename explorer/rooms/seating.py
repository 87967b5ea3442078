"""Which guest plays which seat of a match."""

from msgspec.structs import replace

from engines import CHANCE
from explorer.play.match import Match
from explorer.rooms.kept import is_named_in
from explorer.rooms.roster import Guest, Roster
from explorer.study import Study


def _is_new_game(study: Study) -> bool:
    unchosen = (None, CHANCE, *study.seats.bots)
    return study.options is not None and all(
        node.actor in unchosen or node.forced for node in study.nodes.values()
    )


class Seating:
    """A guest's seat holds in any study that has their name on it. Each new game is given those names."""

    def __init__(self, match: Match, roster: Roster) -> None:
        self._match, self._roster = match, roster
        self._seen: Study | None = None
        if self.seated:
            match.last()

    @property
    def _claims(self) -> dict[int, Guest]:
        return {guest.seat: guest for guest in self._roster if guest.seat is not None}

    @property
    def seated(self) -> dict[int, Guest]:
        return {seat: guest for seat, guest in self._claims.items() if self.seat_of(guest) is not None}

    def seat_of(self, guest: Guest) -> int | None:
        match, seat = self._match, guest.seat
        return (
            seat
            if seat is not None and is_named_in(match.study, seat, guest.name) and seat in match.people
            else None
        )

    @property
    def left_out(self) -> list[Guest]:
        """Those whose seat this game does not have."""
        players = self._match.study.state.players
        return [guest for seat, guest in self._claims.items() if seat >= players and guest.is_here]

    def give(self, seat: int, guest: Guest | None, bot: str = "") -> None:
        """With neither a guest nor a bot, the seat is played at the host's screen."""
        match = self._match
        match.study.state.check_seat(seat)
        names = {each: "" for each, sitter in self.seated.items() if sitter is guest or each == seat}
        if earlier := self._claims.get(seat):
            earlier.seat = None
        if guest:
            guest.seat, names[seat] = seat, guest.name
        self.name_seats(names)
        if (bots := {each: name for each, name in {**match.bots, seat: bot}.items() if name}) != match.bots:
            match.bots = bots
        self.keep_up()

    def name_seats(self, changed: dict[int, str]) -> None:
        """A game with no title of its own goes by its players, so that it can be found among the others."""
        study = self._match.study
        seats = study.seats.with_names(changed, study.state.players)
        old, new = (", ".join(filter(None, each.names)) for each in (study.seats, seats))
        study.seats = seats
        if study.title in ("", old) and study.title != new:
            study.title = new

    def keep_up(self) -> None:
        match, study, claims = self._match, self._match.study, self._claims
        is_unseen, self._seen = study is not self._seen, study
        if is_unseen and claims and _is_new_game(study):
            self.name_seats({seat: guest.name for seat, guest in claims.items()})
            if claims.keys() & match.bots.keys():
                match.bots = {seat: bot for seat, bot in match.bots.items() if seat not in claims}
        match.seat_guests(self.seated)
        if match.remote:  # Stored so, the game does not open with all its cards on show.
            study.seats = replace(study.seats, view="mover", choose_draws=False)
