"""A game of one's own has rooms too."""

import pytest

from explorer.play import Match
from tests.rooms.conftest import no_network  # noqa: F401
from tests.rooms.phones import Host
from tests.rooms.test_secrets import pry

pytestmark = pytest.mark.usefixtures("no_network")


def test_two_guests_play_nim_to_its_end_by_its_buttons():
    host = Host(Match("nim"), fragment="game")
    guests = host.guest("Ann"), host.guest("Bob")
    host.desk("Results")
    host.press("Close")
    host.seat("Ann", "Bob")
    while (seat := host.state.actor) is not None:
        assert not guests[1 - seat].lit
        guests[seat].spot(guests[seat].lit[0])
    assert "You win!" in guests[host.state.winners()[0]].text("side")


def test_a_guest_gets_the_same_bytes_whatever_the_other_was_dealt():
    matches = [Match("bluff", seed=seed, seat=1) for seed in range(12)]
    one = matches[0]
    other = next(
        each for each in matches if each.state != one.state and each.state.view(0) == one.state.view(0)
    )

    def heard(match):
        host = Host(match)
        guest = host.guest("Ann")
        host.seat("Ann")
        return pry(guest)

    assert heard(one) == heard(other)
