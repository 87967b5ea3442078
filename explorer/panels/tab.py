"""A panel that has a place in the strip of tabs."""

from typing import ClassVar

from explorer.panels.markup import Html, h
from explorer.panels.pane import Panel


class Tab(Panel):
    name: ClassVar[str]
    title: ClassVar[str]

    def shown(self) -> bool:
        return self.session.mode == "explore" and self.session.tab == self.name

    def body(self) -> object:
        raise NotImplementedError

    def render(self) -> Html:
        return h("div.rx-scroll.rx-tab", self.body(), data_key=self.name, tabindex=0)
