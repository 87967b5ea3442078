"""The browser's records: shared by tabs, never dropped, and moved over from what the releases stored."""

import json
from pathlib import Path

import pytest

from explorer.cli import main
from explorer.study import Study, from_link, to_link
from tests.browser.hosts import site_if_thorough
from tests.browser.proxy import Proxy
from tests.examples import branched, kepler

SAMPLES = Path(__file__).parents[1] / "samples"
NO_ROOM = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
  window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
}"""
DEAF = "BroadcastChannel.prototype.addEventListener = () => {}"


def rename(visitor, city, name):
    if not visitor.page.locator(f'[name="{city}.name"]').count():
        visitor.press("My box")
        visitor.choose("table", "cities")
    visitor.page.fill(f'[name="{city}.name"]', name)
    visitor.press("Use these values")


def names_in_box(visitor):
    cities = visitor.records()["junk-orbit:box"]["values"]["cities"]
    return {city: fields["name"] for city, fields in cities.items()}


def lines(study):
    return {
        " / ".join(step.text for step in node.line()) for node in study.nodes.values() if not node.children
    }


@pytest.mark.parametrize("told", [True, False])
def test_two_tabs_correct_one_box(visitor, told):
    other = visitor.new_tab()
    if not told:
        other.page.add_init_script(DEAF)
    for tab in (visitor, other):
        tab.open("junk-orbit")
    rename(visitor, "dakar", "Nairobi")
    rename(other, "lima", "Quito")
    assert "Saved in your box" in other.text("notice")
    assert names_in_box(visitor) == {"dakar": "Nairobi", "lima": "Quito"}
    visitor.page.wait_for_function("""() => document.querySelector('[name="lima.name"]').value === 'Quito'""")
    visitor.press("Take back")
    assert names_in_box(visitor) == {"lima": "Quito"}


@site_if_thorough
def test_two_tabs_that_play_one_study_keep_both_lines_and_each_its_own_after_a_reload(visitor):
    visitor.open(kepler())
    visitor.type_move("launch 4 tharsis")
    other = visitor.new_tab()
    other.open("junk-orbit")
    for tab, city in ((visitor, "tharsis"), (other, "nyc")):
        tab.spot(f"city:{city}").dispatch_event("click")
    for tab, city in ((visitor, "Tharsis"), (other, "NYC")):
        tab.settle()
        tab.reload()
        assert f"from Kepler to {city}" in tab.story()
    assert sorted(map(lines, visitor.studies()), key=str) == [
        {"launch 4 tharsis / stop nyc"},
        {"launch 4 tharsis / stop tharsis"},
    ]


def test_a_look_back_in_an_old_tab_changes_nothing(visitor):
    visitor.open(kepler())
    visitor.type_move("launch 4 tharsis")
    other = visitor.new_tab()
    other.open("junk-orbit")
    other.type_move("stop nyc")
    visitor.press("Undo")
    assert list(map(lines, visitor.studies())) == [{"launch 4 tharsis / stop nyc"}]


def test_no_study_is_dropped_after_a_restore_until_it_is_deleted(visitor, tmp_path):
    shelf = []
    for number in range(60):
        study = Study(kepler())
        study.title = f"Game {number}"
        shelf.append({"link": to_link(study), "title": study.title, "moves": 0, "when": number})
    backup = tmp_path / "backup.json"
    backup.write_text(json.dumps({"format": "backup", "version": 1, "stored": {"junk-orbit:shelf": shelf}}))
    visitor.open(branched())
    for _twice in range(2):
        visitor.upload(backup)
    visitor.press("To the start")
    visitor.type_move("launch 1 hamilton")
    assert len(visitor.studies()) == 61
    visitor.press("Open", "Delete “Game 59”")
    assert len(visitor.studies()) == 61
    visitor.page.locator(".rx-danger").click()
    visitor.settle()
    assert {study.title for study in visitor.studies()} == {"From Kepler", *(f"Game {n}" for n in range(59))}


def test_saved_is_said_only_once_it_is_true_and_the_browser_is_asked_to_persist(visitor):
    visitor.page.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => (window.asked = true)"
    )
    visitor.open("junk-orbit")
    assert visitor.page.evaluate("window.asked") is None
    visitor.page.evaluate(NO_ROOM)
    rename(visitor, "dakar", "Nairobi")
    assert "Not saved" in visitor.text("notice") and "junk-orbit:box" not in visitor.records()
    visitor.page.evaluate("makeRoom()")
    rename(visitor, "lima", "Quito")
    assert "Saved in your box" in visitor.text("notice") and visitor.page.evaluate("window.asked")
    assert names_in_box(visitor) == {"dakar": "Nairobi", "lima": "Quito"}


def test_a_browser_that_allows_no_storage_plays_and_says_so(visitor):
    visitor.page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    visitor.open(kepler())
    visitor.type_move("launch 4 tharsis")
    assert "Not saved" in visitor.text("notice") and visitor.lit()


def test_what_the_release_kept_moves_over_and_is_backed_up(visitor, capsys):
    old = json.loads((SAMPLES / "2" / "local-storage.json").read_text())
    visitor.page.goto(visitor.url)
    visitor.page.evaluate(
        "old => Object.entries(old).forEach(([key, value]) => (localStorage[key] = JSON.stringify(value)))",
        old,
    )
    visitor.open("junk-orbit")
    assert "from Kepler to Copernicus" in visitor.story()
    assert visitor.page.evaluate("Object.keys(localStorage)") == []
    kept = {entry["link"] for entry in visitor.records().values() if "link" in entry}
    shelves = (value for key, value in old.items() if key.endswith(":shelf"))
    assert {entry["link"] for shelf in shelves for entry in shelf} <= kept
    assert names_in_box(visitor) == {"dakar": "Nairobi"} and visitor.records()["language"] == "ko"
    visitor.press("Learn")
    assert visitor.page.locator(".rx-lessons .done").all_inner_texts() == ["✓\nLaunch some junk"]
    visitor.page.get_by_role("button", name="For Tuesday's club").first.click()
    visitor.settle()
    assert "Step 2" in visitor.text("step")
    visitor.open("junk-orbit", "#learn=first-game")
    assert "launches" in visitor.story()
    visitor.press("At the table", "Add up")
    assert visitor.page.input_value('[name="name-0"]') == "Ada"
    visitor.press("Explore", "Save & share")
    with visitor.page.expect_download() as download:
        visitor.press("Back up everything in this browser")
    assert (
        main(["check", str(download.value.path())]) == 0
        and "a sound browser backup" in capsys.readouterr().out
    )


@pytest.mark.parametrize(
    ("presses", "field", "kept"),
    [
        (["Comment"], "comment", lambda study: study.node.comment),
        (["Save & share"], "title", lambda study: study.title),
    ],
)
def test_resume_keeps_what_was_typed_while_the_connection_was_down(visitors, server, presses, field, kept):
    with Proxy(server.url) as proxy:
        visitor = visitors(url=proxy.url)
        visitor.open(kepler())
        visitor.type_move("launch 4 tharsis")
        visitor.press(*presses)
        proxy.losing = "requests"
        visitor.page.locator(f"[name={field}]").press_sequentially("Typed in the dark")
        visitor.page.goto("about:blank")
        proxy.drop()
        visitor.open("junk-orbit")
        visitor.page.wait_for_function(
            f"document.querySelector('[name={field}]')?.value === 'Typed in the dark'"
        )
        visitor.settle()
        assert list(map(kept, visitor.studies())) == ["Typed in the dark"]
        visitor.page.goto("about:blank")
        visitor.errors = [error for error in visitor.errors if "WebSocket" not in error]


def test_a_link_is_copied_within_the_tap(visitor):
    visitor.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visitor.open(branched())
    visitor.page.evaluate("""() => {
      const write = navigator.clipboard.write.bind(navigator.clipboard);
      navigator.clipboard.write = (items) => ((window.during = window.event?.type), write(items));
    }""")
    link = visitor.copy_link()
    visitor.page.get_by_text("The link is copied").wait_for()
    assert visitor.page.evaluate("navigator.clipboard.readText()") == link and from_link(link).title
    assert visitor.page.evaluate("window.during") == "click"


def test_without_a_clipboard_the_link_is_selected_and_nothing_claims_to_have_copied_it(visitor):
    visitor.page.add_init_script("delete Navigator.prototype.clipboard")
    visitor.open(branched())
    link = visitor.copy_link()
    visitor.page.get_by_text("copy it from there").wait_for()
    assert visitor.page.evaluate("getSelection().toString()") == link and "is copied" not in visitor.text(
        "page"
    )
