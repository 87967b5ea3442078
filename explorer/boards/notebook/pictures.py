"""Still pictures that show in a notebook and save as SVG or PNG."""

from pathlib import Path

from resvg_py import svg_to_bytes

from engines import BadInput
from engines.core.input.plain import plain_arguments
from explorer.boards.annotation import Marks
from explorer.boards.notebook.sketch import Arrows, sketch
from explorer.study.files import write_atomically


class Picture:
    def __init__(self, svg: str) -> None:
        self.svg = svg

    def __repr__(self) -> str:
        return "<Picture>"

    def _repr_svg_(self) -> str:
        return self.svg

    def png(self, scale: float = 2) -> bytes:
        """Its words are set in the fonts of this machine."""
        if not 0.1 <= scale <= 10:
            raise BadInput(f"scale: {scale} is not from 0.1 to 10.")
        return svg_to_bytes(self.svg, zoom=float(scale))

    def save(self, path: str | Path, scale: float = 2) -> None:
        """The name's ending chooses the format. `scale` is a PNG's pixels for each unit of the board."""
        ending = Path(path).suffix.lower()
        if ending not in (".svg", ".png"):
            raise BadInput(f"{path}: a picture's name must end in .svg or .png.")
        write_atomically(path, self.svg if ending == ".svg" else self.png(scale))


@plain_arguments
def picture(
    thing: object,
    marks: Marks = (),
    arrows: Arrows = (),
    *,
    seat: int | None = None,
    batteries: int | None = None,
) -> Picture:
    """A still of whatever `figure` takes."""
    return Picture(sketch(thing, marks, arrows, seat, batteries=batteries).svg())
