"""The four tools for the physical game, on a phone."""

import engines

FITS = "() => document.documentElement.scrollWidth <= innerWidth"


def look(phone, path):
    phone.page.screenshot(path=path)
    assert phone.page.evaluate(FITS)


def test_setting_up_and_adding_up(phone, tmp_path):
    page = phone.page
    phone.open("cryo", "#table")
    phone.choose("players", "4")
    phone.press(*["Next ▸"] * 5)
    assert "player 4 starts with 2 crystals" in page.locator(".rx-tasks li:visible").inner_text()
    look(phone, tmp_path / "set-up.png")
    assert page.pdf(path=tmp_path / "set-up.pdf").count(b"/Type /Page\n") == 1
    phone.press("Add up")
    page.get_by_label("Cavern 1, High").tap()
    for key in (
        "7",
        "3",
        "Player 1: 2",
        "Player 3: 1",
        "5",
        "9",
        "Erase",
        "Erase",
        "2",
        "Player 4: 4",
        "Done",
    ):
        page.locator(".rx-keypad").get_by_role("button", name=key, exact=True).tap()
    page.get_by_label("Refuge, Player 4").tap()
    phone.settle()
    phone.reload()
    assert page.locator(".rx-tally tr", has_text="Total").inner_text().split() == [
        "Total",
        "11",
        "0",
        "5",
        "17",
    ]
    look(phone, tmp_path / "add-up.png")
    page.locator(".rx-tally").scroll_into_view_if_needed()
    look(phone, tmp_path / "sheet.png")


def test_copying_a_ship(phone, tmp_path):
    phone.open("galaxy-trucker", "#table=copy-ship")
    phone.choose("board", "II")
    look(phone, tmp_path / "kinds.png")
    phone.press("Square 8,7", "engine")
    look(phone, tmp_path / "tiles.png")
    phone.page.locator(".rx-palette [data-do=put]").first.dblclick()
    phone.settle()
    assert not phone.page.locator(".rx-offers").count()
    phone.reload()
    assert "jet/" in phone.page.locator("[name=grid]").input_value()
    phone.press("Check it and fly")
    assert "The rival" in phone.text("answer")


def test_correcting_a_cavern_where_it_is_drawn(phone, tmp_path):
    phone.open(engines.load("cryo").position({"players": [{}] * 4}))
    phone.press("My box")
    before = phone.reach("cavern:c10").evaluate("spot => spot.offsetTop / spot.offsetParent.offsetHeight")
    phone.click("cavern:c10")
    phone.press("Move it")
    phone.click("hollow:4:50")
    assert (
        phone.spot("cavern:c10").evaluate("spot => spot.offsetTop / spot.offsetParent.offsetHeight") > before
    )
    cavern, sheet = (
        each.bounding_box() for each in (phone.spot("cavern:c10"), phone.page.locator(".rx-side"))
    )
    assert 0 < cavern["y"] < sheet["y"] - cavern["height"]
    look(phone, tmp_path / "my-box.png")
