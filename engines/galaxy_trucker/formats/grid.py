"""A ship as a short text: its board's name, then a line for each row, with a word for each square."""

from collections.abc import Mapping
from itertools import dropwhile

from engines.core.errors import BadInput, quoted
from engines.core.input.forms import inside, one_of, tidy
from engines.galaxy_trucker.ship.hull import Hull
from engines.galaxy_trucker.ship.layout import Ship
from engines.galaxy_trucker.ship.squares import CENTRE, COLUMN, ROW, read_square
from engines.galaxy_trucker.ship.tiles import START_CABIN, Tile

SHORT = {
    "start-cabin": "start",
    "cannon": "gun",
    "double-cannon": "gun2",
    "engine": "jet",
    "double-engine": "jet2",
    "battery": "bat",
    "special-hold": "red",
    "structure": "pipe",
    "brown-life-support": "brown",
    "purple-life-support": "purple",
}
LONG = {short: kind for kind, short in SHORT.items()}
EMPTY = "."
LONGEST = 10_000


def _word(tile: Tile | None) -> str:
    return "/".join([SHORT.get(tile.kind, tile.kind), *str(tile).split()[1:]]) if tile else EMPTY


def write_grid(ship: Ship) -> str:
    """The first line also names the square at the top left."""
    squares = ship.hull.squares | ship.squares.keys()
    rows, columns = (
        range(min(map(of.__getitem__, squares)), max(map(of.__getitem__, squares)) + 1)
        for of in (ROW, COLUMN)
    )
    lines = (" ".join(_word(ship.squares.get(f"{row},{column}")) for column in columns) for row in rows)
    return "\n".join([f"{ship.hull.name} {rows[0]},{columns[0]}", *lines])


def _lines(text: str) -> list[list[str]]:
    """The words of each line. Between a spreadsheet's tabs, an empty cell is an empty square."""
    lines = text.removeprefix("\ufeff").splitlines()
    head, *rest = list(dropwhile(lambda line: not line.strip(), lines)) or [""]
    rows = [list(map(tidy, line.split("\t"))) for line in rest if line.strip(" ")]
    width = max(map(len, rows), default=0)
    if width < 2 or any(" " in cell for row in rows for cell in row):
        return [words for line in lines if (words := tidy(line).split())]
    margin = min(
        next(n for n, cell in enumerate(row) if cell.strip())
        for row in (head.split("\t"), *filter(any, rows))
    )
    padded = (row + [""] * (width - len(row)) for row in rows)
    return [tidy(head).split(), *([cell or EMPTY for cell in row[margin:]] for row in padded)]


def read_grid(text: str, hulls: Mapping[str, Hull]) -> Ship:
    if len(text) > LONGEST:
        raise BadInput(f"A ship's text has at most {LONGEST:,} characters.")
    lines = _lines(text)
    if len(lines) < 2 or len(lines[0]) != 2:
        raise BadInput(
            'Begin with the board and its top left square, as in "II 5,4". Then write a line for each row.'
        )
    (board, corner), *rows = lines
    hull, corner = hulls[one_of(board, hulls, "ship board")], read_square(corner)
    tiles = {}
    for row, words in enumerate(rows, ROW[corner]):
        if len(words) != len(rows[0]):
            raise BadInput(
                f"Row {row} has {len(words)} squares, but the first has {len(rows[0])}. Write {EMPTY} for an empty one."
            )
        for column, word in enumerate(words, COLUMN[corner]):
            kind, *rest = word.split("/")
            if word != EMPTY:
                with inside(f"Row {row}, column {column}, {quoted(word)}"):
                    tiles[read_square(f"{row},{column}")] = Tile.parse(
                        " ".join([LONG.get(kind, kind), *rest])
                    )
    starts = [square for square, tile in tiles.items() if tile.kind == START_CABIN.kind]
    if "\t" in text and starts and CENTRE not in starts:
        raise BadInput(
            f"These cells put the starting cabin at {starts[0]}, not {CENTRE}. The first cell under the board's "
            f"name is {corner}, and every empty cell counts as a square."
        )
    return Ship(hull, tiles)
