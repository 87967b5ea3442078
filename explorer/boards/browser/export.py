"""A study as one HTML file that steps through its moves with no server."""

from collections.abc import Iterator
from math import inf
from pathlib import Path
from string import Template
from typing import Any

from msgspec import Raw, json

from engines import BadInput
from engines.core.language import _, naming
from engines.core.steps import Move
from engines.core.upgrades import differences
from explorer.boards.annotation import draw_pointers
from explorer.boards.board import Look, board_for
from explorer.boards.browser.scripts import bokeh_script, bundled
from explorer.boards.browser.wire import Wire
from explorer.study import Study
from explorer.study.corrections import corrected_in, heading
from explorer.study.story import story
from explorer.study.turns import turn_title

MAX_STEPS = 3000
HERE = Path(__file__).parent


def _stops(study: Study) -> Iterator[dict[str, Any]]:
    """The story, with the draws and single options folded into the move that they follow."""
    stop, *steps = story(study)
    stop["move"] = _("start")
    stop["events"] += [
        {"rule": rule.id, "text": f"{heading()} {rule.title}"} for rule in corrected_in(study.state)
    ]
    for step in steps:
        node = study.nodes[step["step"]]
        parent = node.parent
        assert parent
        noted = parent.comment or parent.arrows or parent is study.node
        if node.automatic and not (
            parent.children[1:] or noted or study.game.pacing.pauses_before_draw(study.state_at(parent))
        ):
            stop |= {"step": node.id, "events": stop["events"] + step["events"], "comment": node.comment}
            continue
        yield stop
        stop = step
        if isinstance(node.move, Move):
            stop |= {
                "move": study.game.describe(study.state_at(parent), node.move),
                "turn": turn_title(study, node),
            }
    yield stop


def export_html(study: Study) -> str:
    """Every line of the study, with nothing hidden. Users' text travels as JSON and is shown as text."""
    if len(study.nodes) - 1 > MAX_STEPS:
        raise BadInput(
            f"An exported page holds at most {MAX_STEPS:,} moves; this study has {len(study.nodes) - 1:,}."
        )
    board, wire = board_for(study.game.id), Wire(limit=inf)
    with naming(study.seats.names):
        steps = list(_stops(study))
        for step in (step for step in steps if not step["error"]):
            node = study.nodes[step["step"]]
            scene = board.draw(Look(state := study.state_at(node)))
            scene.top.put(draw_pointers(scene, node.arrows))
            scene.spots.clear()
            step |= {"scene": Raw(wire.encode(scene, {})), "prompt": state.prompt.text}
    rules = {rule.id: f"{rule.title}: {rule.text}" for rule in study.game.rules.values()}
    data = {
        "title": study.title or study.game.title,
        "differences": differences(study.game),
        "steps": steps,
        "current": study.node.id,
        "rules": rules,
    }
    return Template((HERE / "export.html").read_text(encoding="utf-8")).substitute(
        data=json.encode(data).decode().replace("<", "\\u003c"),
        bokeh=bokeh_script().replace("</script", "<\\/script"),
        script=bundled("export"),
    )
