"""Each tour, by its one button."""

import pytest

from explorer.lessons.courses import tours
from tests.browser.player import Player
from tests.examples import GAMES

TOURS = [
    pytest.param(game, name, marks=() if game == "junk-orbit" else pytest.mark.thorough)
    for game in GAMES
    for name in tours(game)
]
FITS = "text => text.scrollHeight <= text.clientHeight + 1"


@pytest.mark.parametrize(("game", "name"), TOURS)
def test_a_tour_fits_a_phone_plays_by_itself_and_leads_to_a_game(phone, game, name):
    tour, player, page = tours(game)[name], Player(phone, f"{game}-{name}"), phone.page
    phone.open(game, "#learn")
    player.press(tour.title)
    for number, step in enumerate(tour.steps):
        assert step.text in phone.text("tour")
        if number in (1, len(tour.steps) - 1):
            page.locator(".rx-tour[data-verdict=solved]").wait_for()
            assert step.done in phone.text("tour")
        assert page.locator(".rx-tour > .rx-scroll").evaluate(FITS)
        player.look(str(number))
        player.touch(page.locator(".rx-actions .main"))
    assert phone.activity == "play" or "Start the game" in phone.text("drawer")
