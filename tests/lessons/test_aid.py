"""What the player aid holds."""

import engines
from explorer.lessons.aid import aid_rules, extra_topics


def test_galaxy_trucker_s_aid_has_every_adventure_and_nothing_of_the_expansion():
    game = engines.load("galaxy-trucker")
    rules = aid_rules(game)
    titles = {rule.title for rule in rules}
    assert {"Planets", "Open Space", "Abandoned Ship", "Abandoned Station", "Combat Zone"} <= titles
    assert [rule.id for rule in rules if rule.part or "turn passes" in rule.text] == []


def test_a_chosen_part_is_added_whole_and_alone():
    game = engines.load("galaxy-trucker")
    assert {"Cyan aliens", "Rough Roads"} <= set(extra_topics(game))
    added = {rule.title for rule in aid_rules(game, ["New ships"])} - {rule.title for rule in aid_rules(game)}
    assert added == {"Ship IA", "Ship IIA", "Ship IIIA"}
