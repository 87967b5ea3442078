"""What is stored keeps its rules and says which have been corrected. A new game has the corrected ones."""

import json
from pathlib import Path

import pytest

import engines
from engines.core.upgrades import corrected_rules, up_to_date
from explorer.cli import main
from explorer.lessons import lessons
from explorer.lessons.attempt import start_of
from explorer.lessons.lesson import lesson_from
from explorer.study import Study, open_study
from explorer.study.corrections import corrected_in
from explorer.study.files import kind_of, study_data, study_from
from tests.engines.galaxy_trucker.tables import GAME, crews, flying, told, trucker
from tests.panels.user import User

SAMPLES = Path(__file__).parents[1] / "samples"
CORRECTED = ["KOT-STASIS-2", "KOT-ROUGH-4", "KOT-ROUGH-7"]
BOX = {"base": "2", "values": {"goods": {"red": {"added": 4}}}}
FIRST_BOX = {"base": "1", "values": {"goods": {"red": {"price": 5}}}}


def stored(name):
    return json.loads((SAMPLES / "2" / f"{name}.study.json").read_text())


def ids(rules):
    return [rule.id for rule in rules]


@pytest.mark.parametrize("edition", [{"base": "2"}, BOX])
def test_a_study_of_edition_2_replays_its_mistakes_and_is_saved_with_them(edition):
    def replayed(name):
        study = study_from(study_data(study_from(stored(name) | {"edition": edition})))
        assert ids(corrected_in(study.state)) == CORRECTED
        return study.state

    assert "Amber is the weakest" in told(replayed("negative-engines"))
    assert flying(replayed("last-sleepers")) == [False, True]
    assert crews(replayed("infected-goods")) == [4, 2]


def test_so_do_a_position_and_a_lesson():
    data = stored("negative-engines")
    setting = {name: data[name] for name in ("game", "edition", "rulings")}
    lesson = lesson_from(
        {**setting, "title": "Engines", "steps": [{"text": "Go on.", "position": data["start"]}]}
    )
    for state in (study_from(setting | data["start"]).state, start_of(lesson, 0)):
        assert "Amber is the weakest" in told(state.play("done")) and ids(corrected_in(state)) == CORRECTED


def test_only_rules_that_are_in_play_are_named():
    plain = {"players": [trucker(), {}]}
    assert corrected_in(engines.load(GAME.id, {"base": 2}).position(plain)) == []
    assert ids(corrected_in(engines.load("cryo", {"base": 1}).new())) == ["CRYO-AMB-2"]
    assert corrected_in(engines.load("cryo", rulings={"tied-second": "lower"}).new()) == []


@pytest.mark.parametrize("name", engines.games())
def test_our_own_lessons_have_the_corrected_rules(name):
    starts = [start_of(lesson, n) for lesson in lessons(name).values() for n in range(len(lesson.steps))]
    assert starts and {rule.id for state in starts for rule in corrected_rules(state.game)} == set()


@pytest.mark.parametrize("box", [BOX, FIRST_BOX])
def test_an_owners_older_box_has_its_components_and_the_corrected_rules(box):
    game = engines.load(GAME.id, box)
    assert (game.edition.base, game.rulings) == (box["base"], GAME.rulings)
    assert study_from(study_data(Study(game))).game.rulings == GAME.rulings


def test_bringing_a_game_up_to_date_keeps_the_rulings_that_were_chosen():
    old = engines.load(GAME.id, {"base": 1}, {"merchant-green": "yes"})
    assert up_to_date(old).rulings == {**GAME.rulings, "merchant-green": "yes"}


@pytest.mark.parametrize("box", [None, BOX, FIRST_BOX])
def test_the_page_names_the_corrected_rules_until_a_new_game_starts(box):
    user = User(GAME.id, box=box)
    user.upload(json.dumps(stored("last-sleepers")))
    assert "Corrected since: Waking sleepers Defective Connectors Infected Goods" in user.text("status")
    user.press("New game")
    assert "Our mistake" not in " ".join(user.text(place) for place in user.panes)
    user.press("Start the game")
    assert user.game.rulings == GAME.rulings
    assert user.game.edition.corrections == (box["values"] if box else {})
    assert "Corrected" not in user.text("status")


@pytest.mark.parametrize(("box", "older"), [(BOX, False), (FIRST_BOX, True)])
def test_my_box_offers_the_newest_base_only_for_its_components(box, older):
    user = User(GAME.id, box=box)
    user.press("My box")
    assert ("an older edition of ours" in user.text("side")) == older


@pytest.mark.parametrize("command", ["replay", "check"])
@pytest.mark.parametrize("form", [[], ["--json"]])
def test_the_commands_name_the_corrected_rules(command, form, capsys):
    main([command, str(SAMPLES / "2" / "last-sleepers.study.json"), *form])
    assert "Corrected since: Waking sleepers [KOT-STASIS-2]; " in capsys.readouterr().out
    main([command, str(SAMPLES / "3" / "last-sleepers.study.json"), *form])
    assert "Corrected since" not in capsys.readouterr().out


@pytest.mark.parametrize(
    "game",
    [
        engines.load(GAME.id, {"base": 2}),
        engines.load(GAME.id, BOX, {"merchant-green": "yes"}),
        engines.load("cryo", {"base": 1}),
    ],
)
def test_a_position_names_its_edition_and_is_played_by_it(game):
    position = json.loads(json.dumps(game.new().position()))
    assert position["edition"]["base"] == game.edition.base
    typed_study = {"game": game.id, "start": position}
    for opened in (engines.load(game.id).position(position), study_from(position), study_from(typed_study)):
        assert (opened.game.edition, opened.game.rulings) == (game.edition, game.rulings)


def test_a_position_of_the_same_base_takes_the_games_values_and_rulings():
    mine = engines.load(GAME.id, {"values": BOX["values"]}, {"merchant-green": "yes"})
    assert mine.position(GAME.new().position()).game is mine
    assert GAME.position(mine.new().position()).game.edition == mine.edition


def test_rulings_typed_into_a_position_count():
    typed = {"players": [{}, {}], "rulings": {"merchant-green": "yes"}}
    assert GAME.position(typed).game.rulings["merchant-green"] == "yes"


def test_a_position_cannot_name_a_file_as_its_edition():
    with pytest.raises(engines.BadInput, match="edition: expected an object"):
        GAME.position({"edition": str(SAMPLES / "1" / "edition.json"), "players": [{}, {}]})


def test_a_position_that_fails_is_not_tried_under_edition_1(monkeypatch):
    bases, read = [], type(GAME).read
    monkeypatch.setattr(
        type(GAME), "read", lambda game, data: bases.append(game.edition.base) or read(game, data)
    )
    with pytest.raises(engines.BadInput, match="no such card"):
        GAME.position({"card": "no such card", "players": [{}, {}]})
    assert bases == ["3"]


def test_a_position_that_names_its_edition_keeps_it_with_a_tile_off_the_board():
    position = {"board": "IIIA", "edition": {"base": "3"}, "players": [trucker("8,6 hold"), {}]}
    assert GAME.position(position).game.edition.base == "3"


@pytest.mark.parametrize(("square", "base"), [("8,7", "2"), ("8,6", "1")])
def test_a_box_with_added_goods_opens_positions_on_ship_iiia(square, base):
    state = engines.load(GAME.id, BOX).position({"board": "IIIA", "players": [trucker(f"{square} hold"), {}]})
    assert state.game.edition.base == base and square in state.table.players[0].ship.squares


def test_a_typed_position_with_options_is_no_study():
    position = {"game": GAME.id, "options": {"dock": "3-6-9"}, "players": [{}, {}]}
    assert study_from(position).state.table.options.dock == "3-6-9"
    assert kind_of({"game": GAME.id, "options": {"players": 3}}) == "study"


def test_the_samples_of_edition_3():
    state = open_study(SAMPLES / "3" / "galaxy-trucker.position.json").state
    assert (state.game.edition.base, state.prompt.rule) == ("3", "KOT-STASIS-2")
    box = open_study(SAMPLES / "3" / "older-box.study.json").game
    assert (box.edition.base, box.rulings) == ("2", GAME.rulings)
