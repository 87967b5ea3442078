"""A careless visitor with two tabs on a slow machine, who double-clicks, reloads and loses the connection. No move or comment may be lost."""

from random import Random

import pytest

from explorer.study import from_link
from tests.browser.proxy import Proxy
from tests.examples import GAMES

STEPS = 36
SLOWED = 3
HARMLESS = ["Undo", "Redo", "To the start", "Who wins?", "What if?", "Menu", "Rules", "Promote"]


def work_of(*studies):
    nodes = [node for study in studies for node in study.nodes.values()]
    return {tuple(step.text for step in node.line()) for node in nodes} | {
        word for node in nodes for word in node.comment.split()
    }


class Monkey:
    def __init__(self, visitor, proxy, seed):
        self.visitor, self.page, self.proxy, self.luck = visitor, visitor.page, proxy, Random(seed)
        self.typed = set()
        self.page.context.new_cdp_session(self.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})

    def click(self, controls):
        if count := controls.count():
            controls.nth(self.luck.randrange(count)).click(click_count=self.luck.choice([1, 2]))
        return count

    def move(self):
        self.visitor.press("What can I do?")
        self.click(self.page.locator(".rx-choices [data-do=play]"))

    def spot(self):
        if lit := self.visitor.lit():
            self.visitor.spot(self.luck.choice(lit)).click(click_count=self.luck.choice([1, 2]), force=True)

    def wander(self):
        self.click(
            self.page.get_by_role("button", name=self.luck.choice(HARMLESS), exact=True, disabled=False)
        )

    def comment(self):
        """It never presses Keep."""
        self.visitor.press("What happened?")
        if not self.page.locator("textarea[name=comment]").count():
            self.visitor.press("Comment")
        self.typed.add(word := f"word{self.luck.randrange(10**6)}")
        self.page.locator("textarea[name=comment]").press("Control+End")
        self.page.keyboard.type(f" {word}")

    def reload(self):
        self.page.reload()

    def drop(self):
        self.visitor.press("What can I do?")
        self.proxy.losing = self.luck.choice(["replies", "requests"])
        self.click(self.page.locator(".rx-choices [data-do=play]"))
        self.page.wait_for_timeout(100)
        self.proxy.drop()

    def delete(self):
        self.visitor.press("What happened?")
        self.click(self.page.get_by_role("button", name="Delete", exact=True, disabled=False))
        self.visitor.settle()
        self.click(self.page.get_by_role("button", name="Put the deleted line back"))

    def come_back(self):
        self.visitor.settle()
        self.page.keyboard.press("Escape")
        for label in ("Explore",):
            if self.page.get_by_role("button", name=label, exact=True, pressed=False).count():
                self.visitor.press(label)
        self.visitor.settle()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.thorough
def test_nothing_is_lost(visitors, server, name):
    with Proxy(server.url) as proxy:
        visitor = visitors(url=proxy.url)
        visitor.open(name)
        first = Monkey(visitor, proxy, name)
        first.move()
        first.come_back()
        second = Monkey(visitor.new_tab(), proxy, name + "2")
        second.visitor.open(name)
        usual = [Monkey.move, Monkey.move, Monkey.spot, Monkey.wander, Monkey.comment]
        acts = [*first.luck.choices(usual, k=STEPS - 5), *[Monkey.reload, Monkey.delete] * 2, Monkey.drop]
        first.luck.shuffle(acts)
        made = set()
        for act in [*acts, Monkey.reload]:
            monkeys = first.luck.choice([[first], [second], [first, second]])
            for monkey in monkeys[:1] if act is Monkey.drop else monkeys:
                act(monkey)
            for monkey in monkeys:
                monkey.come_back()
            kept = work_of(*visitor.studies())
            assert made | first.typed | second.typed <= kept, act.__name__
            made = kept
        for monkey in (first, second):
            assert monkey.typed <= work_of(from_link(monkey.visitor.copy_link())) <= made
            monkey.page.goto("about:blank")
        assert len(made) > 10
        visitor.errors = [error for error in visitor.errors if "WebSocket" not in error]
