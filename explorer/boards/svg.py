"""Scenes as still pictures, for notebooks, the gallery and plots."""

from collections.abc import Iterator
from html import escape
from math import cos, radians, sin

from explorer.boards.drawing import SPACE, Drawing
from explorer.boards.scene import Scene

FONTS = "Helvetica, Arial, 'Liberation Sans', Roboto, 'DejaVu Sans', 'Noto Sans CJK KR', 'Malgun Gothic', sans-serif"
ANCHORS = {"left": "start", "center": "middle", "right": "end"}


def _shapes(drawing: Drawing) -> Iterator[str]:
    for kind, *rest in drawing.shapes:
        if kind == "put":
            part, x, y, scale, turn = rest
            yield f'<g transform="translate({x:.1f} {y:.1f}) rotate({turn:g}) scale({scale:g})">'
            yield from _shapes(part)
            yield "</g>"
        elif kind != "text":
            fill, line, width, *at = rest
            paint = f'fill="{escape(fill) or "none"}"' + (
                f' stroke="{escape(line)}" stroke-width="{width:g}"' * bool(line)
            )
            if kind == "circle":
                yield f'<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{at[2]:.1f}" {paint}/>'
            elif kind == "rect":
                x, y, w, h, r = at
                yield f'<rect x="{x:.1f}" y="{y:.1f}" width="{w:.1f}" height="{h:.1f}" rx="{min(r, w / 2, h / 2):g}" {paint}/>'
            else:
                points = " ".join(f"{x},{y}" for x, y in at[0])
                yield f'<{"polygon" if kind == "polygon" else "polyline"} points="{points}" {paint}/>'


def _texts(drawing: Drawing, x0: float, y0: float, scale: float, turn: float) -> Iterator[str]:
    c, s = scale * cos(radians(turn)), scale * sin(radians(turn))
    for kind, *rest in drawing.shapes:
        if kind == "put":
            part, x, y, by, more = rest
            yield from _texts(part, x0 + c * x - s * y, y0 + s * x + c * y, scale * by, turn + more)
        elif kind == "text":
            colour, align, size, x, y, text, bold = rest
            yield (
                f'<text x="{x0 + c * x - s * y:.1f}" y="{y0 + s * x + c * y:.1f}" dy=".35em" fill="{escape(colour)}" '
                f'font-size="{size * scale:.1f}" text-anchor="{ANCHORS[align]}" font-weight="{700 if bold else 400}">'
                f"{escape(text)}</text>"
            )


def drawing_svg(drawing: Drawing) -> str:
    """The elements of one layer."""
    return "".join((*_shapes(drawing), *_texts(drawing, 0, 0, 1, 0)))


def scene_svg(scene: Scene, *above: Drawing) -> str:
    """`above` are further layers, such as marks and arrows."""
    layers = (scene.ground, scene.pieces, scene.top, *above)
    body = "".join(map(drawing_svg, layers))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {scene.width:g} {scene.height:g}" '
        f'width="{scene.width:g}" style="max-width:100%" font-family="{FONTS}" stroke-linejoin="round" '
        f'stroke-linecap="round"><rect width="100%" height="100%" rx="10" fill="{SPACE}"/>{body}</svg>'
    )
