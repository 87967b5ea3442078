"""Somebody who plays by touching whatever the board offers, and never scrolls.

With RULES_EXPLORER_SHOTS set to a folder, each screen is photographed there, to be looked at.
"""

import os
from itertools import count
from math import dist
from pathlib import Path
from random import Random

MOST_CLICKS = 1500
BUILDING_CLICKS = 50
SHUNNED = ("button:give-up", "button:lift", "button:view:")
PREFERRED = ("button:finish", "button:complete", "button:next", "button:fly", "button:roll", "button:routine")
SCROLLS = "() => { const page = document.documentElement; return page.scrollHeight > innerHeight || page.scrollWidth > innerWidth; }"
UNCOVERED = """element => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


class Player:
    def __init__(self, visitor, title):
        self.visitor, self.page, self.title, self.shots = visitor, visitor.page, title, count()
        self.narrow = self.page.viewport_size["width"] < 600
        self.finger = (0, 0)

    def look(self, name):
        if folder := os.environ.get("RULES_EXPLORER_SHOTS"):
            path = Path(folder) / self.title / f"{next(self.shots):03}-{name}.png"
            self.page.screenshot(path=path, animations="disabled")

    def touch(self, control):
        """Two quick taps on one place are a double-tap, whose second counts only on the tile in hand."""
        if self.page.get_attribute(".rx-page", "data-reading") == "false":
            assert not self.page.evaluate(SCROLLS)
        if self.narrow:
            control.scroll_into_view_if_needed()
            box = control.bounding_box()
            before, self.finger = self.finger, (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            if dist(before, self.finger) < 30 and control.get_attribute("data-spot") != "hand":
                self.page.wait_for_timeout(500)
        control.tap() if self.narrow else control.click()
        self.visitor.settle()

    def press(self, label):
        self.touch(self.page.get_by_role("button", name=label, exact=True).first)

    def play_out(self, name, ending):
        """Until this selector finds something. What the prompt asks for must be on the part of the board that is shown."""
        luck = Random(0)
        self.visitor.choose("pace", "quick")
        for click in range(MOST_CLICKS):
            self.visitor.settle()
            if self.page.locator(ending).count():
                return
            if click % 25 == 12:
                self.look(f"{name}-playing")
            names = self.page.eval_on_selector_all(
                ".rx-spot", "spots => spots.map(spot => spot.dataset.spot)"
            )
            lit = [each for each in self.visitor.lit() if not each.startswith("button:view:")]
            buttons = [each for each in names if each.startswith("button:") and not each.startswith(SHUNNED)]
            preferred = [each for start in PREFERRED for each in buttons if each.startswith(start)]
            if "button:complete" in buttons and not click:
                preferred = ["button:complete"]
            elif any(each.startswith("button:return") for each in buttons):
                preferred = [each for each in lit if "square" in each] or ["button:return"]
            elif click < BUILDING_CLICKS and "heap" in lit:
                preferred = ["heap"]
            elif cities := [each for each in lit if each.startswith("city:")]:
                preferred = [luck.choice(cities)]
            assert preferred or lit or buttons, self.visitor.text("prompt")
            self.touch(self.visitor.spot(preferred[0] if preferred else luck.choice(lit or buttons)))
        raise AssertionError("The game did not end.")
