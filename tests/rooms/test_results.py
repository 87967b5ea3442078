"""A class's results: from a room, from pasted links, and as CSV."""

import csv
import io
from pathlib import Path
from urllib.parse import quote

import pytest

from explorer.lessons import lessons
from explorer.lessons.quizzes import quizzes
from explorer.rooms.kept import kept_in
from tests.panels.user import User
from tests.rooms.phones import Host, Phone

pytestmark = pytest.mark.usefixtures("no_network")
QUESTIONS = quizzes("junk-orbit")["base"].questions
PAGE = "https://club.example/rules/junk-orbit"
WHOLE = PAGE + "#quiz=base-" + "0" * len(QUESTIONS)


def answer(learner, wrong=(), questions=QUESTIONS):
    for question in questions:
        other = next(choice for choice in question.choices if choice != question.answer)
        learner.press(other if QUESTIONS.index(question) in wrong else question.answer)


def rows(teacher):
    return [
        [cell.get_text() for cell in row.select("td")] for row in teacher.html("above").select("tbody tr")
    ]


def saved(teacher):
    teacher.press("Save as CSV")
    assert teacher.download.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(teacher.download[1:])))


def set_work(host, name):
    host.desk("Results")
    host.press("Set it", work=name)


def test_a_quiz_in_a_room():
    host, count = Host("junk-orbit"), len(QUESTIONS)
    ann, bob, nameless = host.guest("Ann"), host.guest("=Bob()"), host.guest()
    set_work(host, "quiz-base")
    answer(ann, wrong=[0, 1])
    ann.press("Try again")
    answer(ann, wrong=[1])
    answer(bob, wrong=[1])
    assert "The host has your result" in bob.text()
    nameless.press("Done", name="Zoë")
    answer(nameless, questions=QUESTIONS[:2])
    assert rows(host) == [
        ["=Bob()", "✓", "1", f"{count - 1} / {count}"],
        ["Ann", "✓", "2", f"{count - 1} / {count}"],
        ["Zoë", f"2 / {count} …", "0", ""],
    ]
    missed = [each.get_text() for each in host.html("above").select(".rx-results li")]
    assert [each[:3] for each in missed] == ["2 ×", "1 ×"] and missed[0].endswith(QUESTIONS[1].rule)
    table = saved(host)
    assert [(row["name"], row["finished"], row["tries"]) for row in table] == [
        ("'=Bob()", "yes", "1"),
        ("Ann", "yes", "2"),
        ("Zoë", "no", "0"),
    ]
    assert table[2]["right"] == "" and QUESTIONS[0].rule in table[1]["rules missed"]


def test_results_and_a_half_done_quiz_outlive_a_restart():
    host = Host("junk-orbit")
    ann = host.guest("Ann")
    set_work(host, "quiz-base")
    answer(ann, wrong=[0], questions=QUESTIONS[:3])
    again = Host("junk-orbit", browser=host.browser)
    answer(Phone(again, ann.key), questions=QUESTIONS[3:])
    again.desk("Results")
    assert rows(again) == [["Ann", "✓", "1", f"{len(QUESTIONS) - 1} / {len(QUESTIONS)}"]]


def test_a_lesson_in_a_room_counts_tries_and_what_had_to_be_shown():
    host, steps = Host("junk-orbit"), lessons("junk-orbit")["recoil"].steps
    ann = host.guest("Ann")
    set_work(host, "lesson-recoil")
    for step in steps:
        ann.press(step.question.answer if step.question else "Show me")
        ann.press("Back to Room" if step is steps[-1] else "Next")
    shown = [step for step in steps if not step.question]
    assert shown and rows(host) == [
        ["Ann", "✓", str(len(steps)), f"{len(steps) - len(shown)} / {len(steps)}"]
    ]
    assert host.room.results.records()[0]["rules missed"] == ["JO-MOVE-1", "JO-MOVE-2"]
    host.press("Call everybody back")
    assert not ann.has(lessons("junk-orbit")["recoil"].title)


def link_of(name, wrong=()):
    learner = User("junk-orbit", fragment="quiz=base")
    answer(learner, wrong)
    learner.enter("learner", name)
    learner.press("Copy a link for a teacher")
    return PAGE + learner.commands[-1]["text"]


def paste(teacher, text):
    teacher.press("Add", links=text)


@pytest.fixture
def teacher():
    teacher = User("junk-orbit")
    teacher.press("A class's results")
    return teacher


def test_named_links_are_pasted_in_whatever_they_came(teacher):
    names = ["Ann O'Neil-Day Jr.", "김민수", "<b>x</b> & y", "007", "Sam", "Sam"]
    links = [link_of(name, wrong=range(number)) for number, name in enumerate(names)]
    text = (
        f"Hi! Here is mine: {links[0]}.\r\n<{links[1]}>, ({links[2]})\n> {links[3].replace('&', '&amp;')}\n"
        f"https://safe.example/?url={quote(links[4], safe='')}&data=1\t{links[5]}\n{WHOLE}\n{WHOLE}"
    )
    paste(teacher, text)
    paste(teacher, text)
    found = rows(teacher)
    assert sorted(row[0] for row in found) == sorted([*names, "No name", "No name"])
    assert [row[3] for row in found if row[0] == "007"] == [f"{len(QUESTIONS) - 3} / {len(QUESTIONS)}"]
    assert "'007" in [row["name"] for row in saved(teacher)]
    later = teacher.reloaded()
    later.press("A class's results")
    assert rows(later) == found


def test_one_link_opens_under_its_name():
    user = User("junk-orbit", fragment=link_of("Ann Lee").partition("#")[2])
    assert f"Ann Lee: {len(QUESTIONS)} of {len(QUESTIONS)} right." in user.text("reading")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("hello", "no link"),
        (f"{WHOLE}\n{PAGE}#quiz=base-99", "line 2"),
        (WHOLE[:-1], "cut short"),
        (WHOLE + "&name=Ann&tries=1&by=3fa2", "cut short"),
        ("https://club.example/cryo#quiz=base-0", "a result of Cryo"),
    ],
)
def test_a_bad_link_adds_nothing(teacher, text, error):
    paste(teacher, text)
    assert error in teacher.notice.text and not rows(teacher)


def test_a_site_with_no_server_says_that_it_has_no_rooms(monkeypatch):
    monkeypatch.setattr("explorer.rooms.host.invite.HAS_ROOMS", False)
    user = User("junk-orbit")
    user.press("Invite")
    assert "no server, and so no rooms" in user.text("above") and any(user.find("textarea[name=links]"))


def test_the_stored_sample_of_a_class_opens(teacher, monkeypatch):
    sample = Path(__file__).parents[1].joinpath("samples", "3", "class.backup.json").read_bytes()
    teacher.press("Close")
    teacher.upload(sample)
    teacher.press("A class's results")
    assert rows(teacher) == [["Ann", "✓", "1", "7 / 8"]]
    monkeypatch.setattr("explorer.rooms.kept.KEPT_FOR", float("inf"))
    assert [guest.name for guest in kept_in(teacher.shell.records).guests.values()] == ["Ann"]
