"""A review is kept with its study, and so is what it wrote there."""

from itertools import islice
from pathlib import Path

import pytest

from engines import BadInput
from engines.core.language import speaking
from explorer.analysis import review
from explorer.analysis.coach import reviews
from explorer.analysis.coach.reviews import Review
from explorer.study import Study, from_link, open_study, to_link
from explorer.study.files import study_data, study_from
from tests.examples import kepler, thrown_away, upgrade_in_reach


def reopened(study):
    return from_link(to_link(study))


def judged_moves(monkeypatch):
    """A list that gets each move that is judged from now on."""
    moves, verdict_on = [], reviews.verdict_on

    def noting(before, played, *rest):
        moves.append(str(played[0]))
        return verdict_on(before, played, *rest)

    monkeypatch.setattr(reviews, "verdict_on", noting)
    return moves


def test_a_reopened_study_has_its_review_without_judging_anything(monkeypatch):
    study = thrown_away()
    made, judged = review(study).data(), judged_moves(monkeypatch)
    assert made["mistakes"] and any(made["luck"])
    assert Review.stored_in(reopened(study)).data() == review(reopened(study)).data() == made
    assert judged == []


def test_a_review_that_was_stopped_goes_on_where_it_stopped(monkeypatch):
    study, judged = thrown_away(), judged_moves(monkeypatch)
    list(islice(Review(study).steps(), 20))
    stopped = Review.stored_in(reopened(study))
    assert 0 < stopped.unweighed < len(stopped.line) and stopped.mistakes
    list(stopped.steps())
    assert judged == [node.text for node in study.mainline() if node.actor >= 0]
    assert stopped.data() == review(thrown_away()).data()


def test_only_the_moves_off_the_reviewed_line_are_judged_anew(monkeypatch):
    study = Study(kepler())
    launched = study.play("launch 4 tharsis")
    study.play("stop nyc")
    assert review(study).mistakes
    study.go(launched)
    study.play("stop tharsis")
    judged = judged_moves(monkeypatch)
    assert review(study).mistakes == [] and judged == ["stop tharsis"]
    review(study, seed=1)
    assert judged[1:] == ["launch 4 tharsis", "stop tharsis"]


def test_a_review_reads_in_any_language_whichever_it_was_made_in():
    english, korean = upgrade_in_reach("e4"), upgrade_in_reach("e4")
    found = review(english)
    with speaking("ko"):
        review(korean)
        translated = found.mistakes[0].reason.text
    assert study_data(english) == study_data(korean)
    assert "install" in found.mistakes[0].reason.text and "install" not in translated


def test_a_review_of_an_unfinished_game_is_only_for_its_seat():
    study = upgrade_in_reach("e4")
    for seat, viewers in ((0, [None, 0]), (None, [None])):
        review(study, seat)
        stored = Review.stored_in(reopened(study))
        assert [each for each in (None, 0, 1) if stored.visible_to(each)] == viewers


def test_a_review_goes_with_the_line_that_it_was_of():
    study = thrown_away()
    review(study)
    study.delete(study.mainline()[1])
    assert Review.stored_in(study) is None and "review" not in study_data(study)


def test_annotating_again_replaces_the_earlier_verdicts():
    once, twice = thrown_away(), thrown_away()
    review(once, seed=1).annotate()
    with speaking("ko"):
        review(twice, seed=2).annotate()
    twice = reopened(twice)
    review(twice, seed=1).annotate()
    assert study_data(twice) == study_data(once) and study_data(once)["variations"]


def test_annotating_again_keeps_what_a_person_added():
    study = thrown_away()
    found = review(study, seat=0)
    better = found.add_variation(found.mistakes[0])
    better.comment += "\nI saw this too late."
    better.parent.arrows = [*better.parent.arrows, ["city:lima"]]
    found.mistakes = []
    found.annotate()
    assert better.id in study.nodes and better.comment == "I saw this too late."
    assert better.parent.arrows == (("city:lima",),)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"last": 9999}, "no step 9999"),
        ({"seat": 2}, "not a seat"),
        ({"luck": {"3": [1]}}, "each of the 2 seats"),
    ],
)
def test_a_damaged_review_is_refused_with_its_cause(change, message):
    data = study_data(thrown_away()) | {"review": {"last": 3, "done": 3} | change}
    with pytest.raises(BadInput, match=f"review.*{message}"):
        study_from(data)


def test_the_sample_of_version_3_opens_with_its_review_and_its_annotation():
    study = open_study(Path(__file__).parents[1] / "samples/3/reviewed.study.json")
    found = Review.stored_in(study)
    worst = found.mistakes[0]
    assert (found.unweighed, str(worst.played), str(worst.better)) == (0, "stop nyc", "stop tharsis")
    assert worst.node.parent.children[1].annotation.line[:2] == ("stop tharsis", "move hamilton")
