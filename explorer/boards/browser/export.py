"""A study as one HTML file that steps through its moves with no server."""

from collections.abc import Iterator
from math import inf
from pathlib import Path
from string import Template
from typing import Any

from msgspec import Raw, json

from engines import BadInput
from explorer.boards.board import Look, board_for
from explorer.boards.browser.scripts import bokeh_script, bundle
from explorer.boards.browser.wire import Wire
from explorer.study import Study
from explorer.study.story import story

MAX_STEPS = 3000
HERE = Path(__file__).parent


def _turns(study: Study) -> Iterator[dict[str, Any]]:
    """The story, with the draws and single options folded into the move that they follow."""
    turn, *steps = story(study)
    for step in steps:
        node = study.nodes[step["step"]]
        assert node.parent
        alone = node.automatic and len(node.parent.children) == 1 and not turn["comment"]
        if alone and not study.game.dwells_on(study.state_at(node.parent)):
            turn |= {"step": node.id, "events": turn["events"] + step["events"], "comment": node.comment}
        else:
            yield turn
            turn = step
    yield turn


def export_html(study: Study) -> str:
    """Every line of the study, with nothing hidden. Users' text travels as JSON and is shown as text."""
    if len(study.nodes) > MAX_STEPS:
        raise BadInput(
            f"An exported page holds at most {MAX_STEPS:,} moves; this study has {len(study.nodes) - 1:,}."
        )
    board, wire, steps = board_for(study.game.id), Wire(limit=inf), list(_turns(study))
    for step in steps:
        if not step["error"]:
            state = study.state_at(study.nodes[step["step"]])
            scene = board.draw(Look(state))
            scene.spots.clear()
            step |= {"scene": Raw(wire.encode(scene, {})), "prompt": state.prompt.text}
    rules = {rule.id: f"{rule.title}: {rule.text}" for rule in study.game.rules.values()}
    data = {"title": study.title or study.game.title, "steps": steps, "rules": rules}
    return Template((HERE / "export.html").read_text(encoding="utf-8")).substitute(
        data=json.encode(data).decode().replace("<", "\\u003c"),
        bokeh=bokeh_script().replace("</script", "<\\/script"),
        painter=bundle(HERE / "painter.js"),
    )
