"""Galaxy Trucker's house rules. None is the publisher's."""

from itertools import cycle, islice

from msgspec.structs import replace

from engines.galaxy_trucker.box import PRINTED
from engines.galaxy_trucker.cards import ENEMIES, Card, Force
from engines.galaxy_trucker.modifier import GalaxyTruckerRule


class TimerSeconds(GalaxyTruckerRule, frozen=True):
    name, title = "timer-seconds", "Seconds on the timer"
    text = "Each run of the timer lasts {value} seconds."
    printed, values, sets = PRINTED.timer_seconds, range(10, 601), "timer_seconds"
    changes = ("GT-BUILD-10",)


class LostTileCost(GalaxyTruckerRule, frozen=True):
    name, title = "lost-tile-cost", "Cost of a lost tile"
    text = "Each lost tile costs {value:#credit}."
    printed, values, sets = PRINTED.lost_tile_cost, range(6), "lost_tile_cost"
    changes = ("GT-END-2",)


class HarshMeteors(GalaxyTruckerRule, frozen=True):
    name, title = "harsh-meteors", "Harsh meteors"
    text = "Every small meteor counts as a large one. Smooth sides and plain shields do not stop it."
    changes = ("GT-HIT-2", "KOT-ROUGH-12", "KOT-ROUGH-20")
    rank = 10  # After any card that changes a meteor's size.

    def force(self, force: Force) -> Force:
        return "large" if force == "small" else force


class ExtraMeteors(GalaxyTruckerRule, frozen=True):
    name, title = "extra-meteors", "Extra meteors in a swarm"
    text = "Each Meteor Swarm has {value:#more meteor}: after its last, it starts again from its first."
    printed, values = 0, range(4)
    changes = ("GT-SWARM-1",)

    def card(self, card: Card) -> Card:
        if card.type != "meteor-swarm":
            return card
        hits = card.penalty.hits
        return replace(card, penalty=replace(card.penalty, hits=(*hits, *islice(cycle(hits), self.value))))


class EnemyStrength(GalaxyTruckerRule, frozen=True):
    name, title = "enemy-strength", "Extra strength for enemies"
    text = "The strength of Smugglers, Slavers and Pirates changes by {value:+d}, but is never less than 1."
    printed, values = 0, range(-3, 5)
    changes = ("GT-ENEMY-1",)

    def card(self, card: Card) -> Card:
        return replace(card, strength=max(card.strength + self.value, 1)) if card.type in ENEMIES else card


class GoodsBonus(GalaxyTruckerRule, frozen=True):
    name, title = "goods-bonus", "Bonus for each block of goods"
    text = "Each block of goods sells for {value:#credit} more."
    printed, values, sets = PRINTED.goods_bonus, range(4), "goods_bonus"
    changes = ("GT-END-2",)


class ArrivalFactor(GalaxyTruckerRule, frozen=True):
    name, title = "arrival-factor", "Multiply the rewards for arriving by"
    text = "The rewards for the order of arrival are multiplied by {value}."
    printed, values, sets = PRINTED.arrival_factor, range(4), "arrival_factor"
    changes = ("GT-END-1",)


class FullPrice(GalaxyTruckerRule, frozen=True):
    name, title = "full-price", "Full price after giving up"
    text = "A player who has given up still sells their goods at the full price."
    sets = "quitters_get_full_price"
    changes = ("GT-QUIT-3", "GT-END-2")


HOUSE_RULES = (
    TimerSeconds,
    LostTileCost,
    HarshMeteors,
    ExtraMeteors,
    EnemyStrength,
    GoodsBonus,
    ArrivalFactor,
    FullPrice,
)
