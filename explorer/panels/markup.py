"""HTML in which everything is text unless it was built here."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape


class Html(str):
    __slots__ = ()


def _inner(children: Iterable[object]) -> str:
    parts = []
    for child in children:
        if isinstance(child, Html):
            parts.append(str(child))
        elif isinstance(child, str):
            parts.append(escape(child, quote=False))
        elif isinstance(child, Iterable):
            parts.append(_inner(child))
        elif child is not None and child is not False:
            parts.append(escape(str(child), quote=False))
    return "".join(parts)


def together(*children: object) -> Html:
    return Html(_inner(children))


def h(tag: str, *children: object, **attributes: object) -> Html:
    """An element, with classes after dots: `h("p.note", "Hello")`. None and False are left out."""
    name, _dot, classes = tag.partition(".")
    head = f'{name} class="{classes.replace(".", " ")}"' if classes else name
    for key, value in attributes.items():
        if value is not None and value is not False:
            head += f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(str(value))}"'
    return Html(f"<{head}>" if name == "input" else f"<{head}>{_inner(children)}</{name}>")


def button(label: object, do: str, arg: object = "", kind: str = "", **attributes: object) -> Html:
    """Calls a panel's `do_<do>`, with the fields of the form that it is in."""
    return h(
        f"button.{kind}" if kind else "button", label, type="button", data_do=do, data_arg=arg, **attributes
    )


def submit(label: str) -> Html:
    return h("button.main", label, type="submit")


def select(name: str, choices: Mapping[str, str], chosen: object = "", **attributes: object) -> Html:
    options = (
        h("option", text, value=value, selected=value == str(chosen)) for value, text in choices.items()
    )
    return h("select", options, name=name, **attributes)


def labelled(label: str, control: Html, note: str = "") -> Html:
    return h("label.rx-field", h("span", label), control, h("small", note) if note else None)


def tick_box(label: str, name: str, ticked: bool = False, **attributes: object) -> Html:
    return h("label.rx-tick", h("input", type="checkbox", name=name, checked=ticked, **attributes), label)


def table(head: Sequence[object], rows: Iterable[Iterable[object]]) -> Html:
    heads = h("thead", h("tr", (h("th", cell) if cell else h("td") for cell in head)))
    return h("table", heads, h("tbody", (h("tr", (h("td", cell) for cell in row)) for row in rows)))


def note(*text: object) -> Html:
    return h("p.rx-note", text)


def rule_link(rule: str) -> Html:
    return button(rule, "rule", rule, "rx-cite")
