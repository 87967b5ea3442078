"""Rooms in real browsers: a class, four at Cryo, three builders against one timer, and a notebook."""

import csv
import shutil
from random import Random

import pytest
from playwright.sync_api import expect

import engines
from explorer.bench.visitor import free_port, serving
from explorer.lessons.quizzes import quizzes
from explorer.play import Match
from explorer.study import Study
from explorer.study.seats import Seats
from tests.browser.proxy import Proxy
from tests.browser.test_hosting import behind_nginx, resume
from tests.browser.test_lab import menu, open_notebook
from tests.browser.test_page import INKED
from tests.examples import kepler

QUESTIONS = quizzes("junk-orbit")["base"].questions
PATIENCE = 45_000


def sees(visitor, text, part="page"):
    expect(visitor.page.locator(f".rx-{part}").first).to_contain_text(text, timeout=PATIENCE)
    visitor.settle()


def invite(host):
    host.press("Invite")
    return host.page.get_by_label("Link", exact=True).input_value()


def join(guest, url, name=""):
    guest.visit(url)
    guest.page.wait_for_function(
        f"() => [...document.querySelectorAll('.rx-canvas')].map({INKED}).every(Boolean)"
    )
    if name:
        guest.press("Your name")
        guest.page.get_by_label("Name", exact=True).fill(name)
        guest.press("Done")
    return guest


def give_seats(host, *names):
    host.press("Seats")
    for seat, name in enumerate(names):
        host.page.locator(f"select[name=seat{seat}]").select_option(label=name)
        host.settle()
    host.press("To the game")


def take_quiz(guest, wrong=()):
    sees(guest, "Question 1 of")
    for number, question in enumerate(QUESTIONS):
        other = next(choice for choice in question.choices if choice != question.answer)
        guest.press(other if number in wrong else question.answer)


def is_back(guest):
    """A lost connection is the one case in which the browser rightly logs errors."""
    expect(guest.page.locator("#rx-away")).to_be_hidden(timeout=PATIENCE)
    guest.errors.clear()


def test_a_class_follows_votes_and_takes_a_quiz(visitors):
    host, ann, bob = visitors(), visitors(390), visitors(390)
    host.open(kepler())
    join(ann, invite(host), "Ann <b>")
    bob.page.goto(bob.url)
    bob.page.get_by_role("link", name="Join a room").tap()
    bob.page.get_by_label("The code").fill(host.text("code").lower().replace("-", " "))
    bob.page.keyboard.press("Enter")
    sees(host, "Guests: 2")

    host.press("Vote", "What would you play?")
    for guest in (ann, bob):
        sees(guest, "What would you play?")
        guest.click("cargo:0:0", "city:tharsis")
    expect(host.spot("city:tharsis")).to_have_text("2×")
    host.page.get_by_role("button", name="Play: ").click()
    for guest in (ann, bob):
        sees(guest, "delivers it for 4", "status")
        guest.page.locator(".rx-plot canvas").first.wait_for(state="attached")
    ann.press("Try a move")
    ann.click("city:nyc")
    ann.page.go_back()
    sees(ann, "move your ship", "status")

    host.press("Room · 2", "Results", "Set it")
    take_quiz(ann, wrong=[2])
    bob.page.get_by_label("Name", exact=True).fill("=Bob")
    bob.press("Done")
    take_quiz(bob, wrong=[2, 3])
    sees(host, "2 of 2 have finished")
    host.reload()
    host.press("A class's results")
    with host.page.expect_download() as download:
        host.press("Save as CSV")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["name"], int(row["right"])) for row in csv.DictReader(file)]
    assert rows == [("'=Bob", len(QUESTIONS) - 2), ("Ann <b>", len(QUESTIONS) - 1)]
    sees(host, "Room · 2")
    for guest in (ann, bob):
        is_back(guest)
        guest.page.get_by_text("The host has your result").wait_for()
    host.press("Guests", "Close the room", "Close the room")
    expect(ann.page.locator("#rx-away")).to_contain_text("The host has closed the room")


def play_turns(host, guests, clicks, luck):
    """Whoever is told that it is their turn touches something that is lit, and nobody else has anything lit."""
    for _click in range(clicks):
        turn = host.page.locator(".rx-prompt").inner_text()
        mover = next(guest for name, guest in guests.items() if name in turn)
        sees(mover, "Your turn", "status")
        lit = [name for name in mover.lit() if not name.startswith("button:view:")]
        spots = mover.page.eval_on_selector_all(".rx-spot", "all => all.map(each => each.dataset.spot)")
        buttons = [name for name in spots if name.startswith("button:") and ":view:" not in name]
        mover.click(luck.choice(lit or buttons))
        if "Your turn" not in mover.text("prompt"):
            expect(host.page.locator(".rx-prompt")).not_to_have_text(turn, use_inner_text=True)
        host.settle()
    assert not host.lit()


@pytest.mark.thorough
def test_four_play_cryo_through_a_dropped_connection_and_a_restart(visitors):
    port, luck = free_port(), Random(0)
    with Proxy(f"http://127.0.0.1:{port}/") as proxy:
        with serving(port=port) as server:
            host = visitors(url=server.url)
            host.open(Match("cryo", players=4, seed=0, seat="mover").study)
            url = invite(host)
            guests = {name: join(visitors(390), url, name) for name in ("Bob", "Cy", "Di")}
            ann = guests["Ann"] = join(visitors(390), url.replace(server.url, proxy.url), "Ann")
            give_seats(host, "Ann", "Bob", "Cy", "Di")
            play_turns(host, guests, 14, luck)
            proxy.losing = "replies"
            expect(ann.page.locator("#rx-away")).to_contain_text("connection is lost", timeout=PATIENCE)
            proxy.drop()
            is_back(ann)
            guests["Bob"].reload()
            play_turns(host, guests, 14, luck)
            before = host.studies()[0].mainline()
        with serving(port=port):
            resume(host)
            sees(host, "Room · 4")
            for guest in guests.values():
                is_back(guest)
            play_turns(host, guests, 14, luck)
            after = host.studies()[0].mainline()
            for each in (host, *guests.values()):
                each.errors.clear()
                each.page.goto("about:blank")
    assert [node.text for node in after[: len(before)]] == [node.text for node in before]
    assert len(after) > len(before) and {node.actor for node in after if not node.automatic} == {0, 1, 2, 3}


def add_a_tile(builder):
    """The tile in hand is turned until it fits, or else returned."""
    for _turn in range(4):
        if squares := [name for name in builder.lit() if name.startswith("square:")]:
            builder.click(squares[0])
            return
        builder.click("hand")
    builder.click("button:return")


@pytest.mark.thorough
def test_three_build_at_once_against_one_timer_through_a_dropped_connection_and_a_restart(visitors):
    game, port = engines.load("galaxy-trucker", house_rules={"timer-seconds": 15}), free_port()
    study = Study(game, players=3, level=1)
    study.seats = Seats(view="mover")
    with Proxy(f"http://127.0.0.1:{port}/") as proxy:
        with serving(port=port) as server:
            host = visitors(url=server.url)
            host.open(study)
            url = invite(host)
            ann = join(visitors(390), url.replace(server.url, proxy.url), "Ann")
            bob, cy = (join(visitors(390), url, name) for name in ("Bob", "Cy"))
            give_seats(host, "Ann", "Bob", "Cy")
            sees(cy, "The clock waits")
            for builder in (cy, bob):
                builder.click("heap")
            proxy.losing = "replies"
            ann.spot("heap").tap()
            sees(host, "Ann holds")
            proxy.drop()
            is_back(ann)
            for builder in (ann, bob, cy):
                sees(builder, "You hold", "status")
                add_a_tile(builder)
            sees(host, "Cy ", "told")
        with serving(port=port):
            resume(host)
            sees(host, "Room · 3")
            for builder in (ann, bob, cy):
                is_back(builder)
            bob.click("heap")
            add_a_tile(bob)
            cy.press("Moves")
            cy.page.locator('[data-arg="finish 1"]').tap()
            cy.page.locator(".rx-spot.lit[data-spot=timer], [data-arg=flip]").first.click(timeout=PATIENCE)
            sees(bob, "Time is up", "status")
            bob.click("button:finish 2")
            sees(ann, "the ships launch", "status")
            sees(host, "the ships launch", "status")
            built = host.studies()[0]
            for each in (host, ann, bob, cy):
                each.errors.clear()
                each.page.goto("about:blank")
    made = [(node.actor, node.move.verb) for node in built.mainline() if not node.automatic]
    assert [seat for seat, verb in made if verb == "take"] == [2, 1, 0, 1]
    assert [verb for _seat, verb in made if verb in ("timeout", "flip")] == ["timeout", "flip", "timeout"]
    assert [node.actor for node in built.mainline() if node.move.verb == "finish"] == [2, 1, 0]
    assert built.state.table.phase != "building"


@pytest.mark.thorough
@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")
def test_a_room_behind_nginx_moves_with_its_host_to_the_other_server(visitors, tmp_path):
    with behind_nginx(tmp_path) as (proxy, *servers):
        host = visitors(url=proxy.url)
        host.open(kepler())
        url = invite(host)
        assert url.startswith(proxy.url + "room/")
        guests = [join(visitors(390), url) for _guest in range(2)]
        (mine,) = [server for server in servers if server.health()["visitors"]]
        mine.process.terminate()
        mine.process.wait()
        resume(host)
        sees(host, "Room · 2")
        host.click("cargo:0:0", "city:tharsis")
        for guest in guests:
            sees(guest, "delivers it for 4", "status")
            is_back(guest)
        for each in (*guests, host):
            each.page.goto("about:blank")


def test_the_site_says_that_it_has_no_rooms_and_makes_a_table_of_links(visitors, site):
    teacher = visitors(url=site.url)
    teacher.open("junk-orbit")
    teacher.press("Invite")
    sees(teacher, "no server, and so no rooms")
    answers = "".join(str(question.choices.index(question.answer)) for question in QUESTIONS)
    teacher.page.get_by_label("Paste the links").fill(
        f"{site.url}junk-orbit.html#quiz=base-{answers}&name=Ann&by=3fa2c1d0"
    )
    teacher.press("Add")
    with teacher.page.expect_download() as download:
        teacher.press("Save as CSV")
    assert f"Ann,yes,1,{len(QUESTIONS)}" in download.value.path().read_text(encoding="utf-8")


@pytest.mark.thorough
def test_the_classroom_notebook(visitors, lab):
    teacher, ann = visitors(), visitors(390)
    page = open_notebook(teacher, lab, "classroom")

    def run(cell):
        page.locator(".jp-CodeCell .jp-InputPrompt").nth(cell).click()
        menu(page, "Run", "Run Selected Cell")
        expect(page.locator(".jp-CodeCell .jp-InputPrompt").nth(cell)).to_have_text(
            f"[{cell + 1}]:", timeout=PATIENCE
        )

    run(0)
    page.locator(".rx-frame[data-ready]").wait_for()
    run(1)
    join(ann, page.get_by_label("Link", exact=True).input_value(), "Ann")
    teacher.click(teacher.lit()[0])
    ann.page.locator('.rx-spot.lit[data-spot^="city:"]').first.wait_for()
    run(2)
    sees(ann, "Which way does the ship go?")
    ann.press("The other way")
    run(3)
    page.get_by_text("[{'guest': 'Ann', 'answer': 'The other way'}]").wait_for()
    run(4)
    take_quiz(ann)
    run(5)
    expect(page.locator("table.dataframe")).to_contain_text("Ann")
    sees(ann, "Try a move")
    ann.page.goto("about:blank")
    menu(page, "Kernel", "Shut Down Kernel")
    teacher.errors.clear()
