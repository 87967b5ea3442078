"""The board of a game of one's own: its picture or else its fields, and a button for each other move."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial, reduce
from operator import getitem
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import fields

from engines import CHANCE, BadInput, kit
from engines.core.game import Game
from engines.core.input.forms import tidy
from engines.core.state import State
from engines.kit.steps import place_of
from explorer.boards.board import Look, SceneBuilder
from explorer.boards.drawing import DIM, EDGE, INK, LIT, PANEL, text_width, wrap
from explorer.boards.scene import Action, Draw, Edit, Play, Scene, Select
from explorer.boards.views import Part, place, room_to_fit

WIDTH, MARGIN, GAP, CELL, BUTTON = 420, 10, 6, 38, 44
MOST_DRAWS = 200
MOST_BUTTON_ROWS = 8
MOST_PLAYERS = 8
LONGEST_ROW = 15
Path = tuple[str | int, ...]


class Button(NamedTuple):
    name: str
    text: str
    action: Action
    lit: bool = False


class Row(NamedTuple):
    title: str
    cells: list[tuple[Path, Any]]


def _is_single(value: object) -> bool:
    return not isinstance(value, dict | list | tuple | set | frozenset)


def _rows(title: str, path: Path, value: Any) -> Iterator[Row]:
    """A list of single values is one row, so a list of such lists is a grid."""
    if _is_single(value):
        yield Row(title, [(path, value)])
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from _rows(f"{title} {str(key).replace('_', ' ')}".strip(), (*path, key), each)
        if not value:
            yield Row(title, [])
    elif all(map(_is_single, value)):
        yield Row(title, [((*path, index), each) for index, each in enumerate(value)])
    else:
        for index, each in enumerate(value):
            yield from _rows(f"{title} {index}", (*path, index), each)


@lru_cache(maxsize=16)
def _fields_by_seat(game: Game[Any]) -> frozenset[str]:
    """The fields that start with an entry for each seat, however many play.

    In a game for one number of players, a row of single values may be that long by chance, as two dice are.
    """
    starts = [game.new()]
    for players in range(1, MOST_PLAYERS + 1) if "players" in game.Options.__struct_fields__ else ():
        with suppress(BadInput):
            starts.append(game.new(players=players))
    varies = len({start.players for start in starts}) > 1

    def by_seat(start: State[Any]) -> set[str]:
        return {
            name
            for name, value in game.write(start.table).items()
            if isinstance(value, list | tuple) and len(value) == start.players
            if varies or name == "scores" or not all(map(_is_single, value))
        }

    return frozenset(set.intersection(*map(by_seat, starts)))


def _table_rows(state: State[Any], data: dict[str, Any]) -> Iterator[tuple[Row, Sequence[str]]]:
    """Each row, with the names of its cells if they are the seats'."""
    seats = [state.game.name("seat", seat) for seat in range(state.players)]
    for name, value in data.items():
        title = name.replace("_", " ")
        if not (
            name in _fields_by_seat(state.game)
            and isinstance(value, list | tuple)
            and len(value) == len(seats)
        ):
            yield from ((row, ()) for row in _rows(title, (name,), value))
        elif all(map(_is_single, value)):
            yield from ((row, seats) for row in _rows(title, (name,), value))
        else:
            for seat, each in enumerate(value):
                yield from ((row, ()) for row in _rows(f"{title}, {seats[seat]}", (name, seat), each))


def _text(value: object) -> str:
    return "" if value is None else ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _spot_name(path: Path) -> str:
    return ":".join(map(str, ("table", *path)))


def _fields(look: Look[Any], data: dict[str, Any], width: float) -> Scene:
    """Titles on the left, and cells beside them. The rows of a grid line up, and others wrap."""
    named, scene, y = list(_table_rows(look.state, data)), Scene(width, 0), 0.0
    rows, by_seat = [row for row, _seats in named], _fields_by_seat(look.state.game)
    left = min(max((text_width(row.title, 14) for row in rows), default=0) + 2 * GAP, width * 0.4)
    widths: dict[str | int, float] = {}
    for path, value in (cell for row in rows for cell in row.cells):
        widths[path[0]] = min(max(widths.get(path[0], CELL), text_width(_text(value), 17) + 14), width - left)
    for (title, cells), seats in named:
        title = title[:1].upper() + title[1:]
        scene.pieces.text(0, y + CELL / 2, title, min(14, (left - GAP) / text_width(title, 1)), DIM, "left")
        w, in_grid = (widths[cells[0][0][0]], len(cells[0][0]) > 2) if cells else (CELL, False)
        across = max(int((width - left + 4) // (w + 4)), min(len(cells), LONGEST_ROW) if in_grid else 1)
        for number, (path, value) in enumerate(cells):
            x, top = left + number % across * (w + 4), y + number // across * (CELL + 4)
            name, text = _spot_name(path), _text(value)
            chosen = look.editing and look.picked.get("keep_cell") == path
            scene.pieces.rect(x, top, w, CELL, PANEL, LIT if chosen else EDGE, 2 if chosen else 1, 5)
            scene.pieces.text(x + w / 2, top + CELL / 2, text, min(17, (w - 8) / text_width(text or " ", 1)))
            numbered = f"{title}, item {path[-1]}" if path[0] in by_seat else f"{title} {path[-1]}"
            label = f"{title}, {seats[number]}" if seats else numbered if len(cells) > 1 else title
            action = Select(keep_cell=path) if look.editing else None
            scene.spot(name, x, top, w, CELL, f"{label}: {text.strip() or 'empty'}", action)
        y += max(-(-len(cells) // across), 1) * (CELL + 4)
    scene.width = max((spot.box[0] + spot.box[2] for spot in scene.spots.values()), default=left) or width
    scene.height = max(y, 1)
    return scene


def _drawn(picture: kit.Picture, legal: dict[str, str], colours: Sequence[str]) -> Scene:
    scene = Scene(picture.width, picture.height)
    for kind, where, colour in picture.shapes:
        paint = colours[colour % len(colours)] if isinstance(colour, int) else colour
        getattr(scene.pieces, kind)(*where, paint, **({"width": 2} if kind == "line" else {}))
    for number, (box, label, move) in enumerate(picture.areas):
        name = place_of(legal.get(tidy(move), move)) if move else f"area:{label}"
        name = f"{name}:{number}" if name in scene.spots else name
        scene.spot(name, *box, label, Play(move) if move else None, lit=tidy(move) in legal)
    return scene


def _set(path: Path, value: object, position: dict[str, Any]) -> None:
    holder = reduce(getitem, path[:-1], position)  # type: ignore[arg-type]
    holder[path[-1]] = value  # type: ignore[index]
    position.pop("pending", None)


def _edits(look: Look[Any]) -> tuple[str, list[Button]]:
    """A number goes up and down by one. Text can become any that its field holds now, or comes to hold in play."""
    data = look.state.position()
    cells = {path: value for row in _rows("", (), data) for path, value in row.cells}
    if (path := look.picked.get("keep_cell")) not in cells:
        return "Tap a value to change it.", []
    value, values = cells[path], dict[str, object]()
    if isinstance(value, int) and not isinstance(value, bool):
        values = {"− 1": value - 1, "+ 1": value + 1}
    else:
        met = (
            cell
            for state in _some_game(look.state.game)
            for row in _rows("", (), state.position())
            for cell in row.cells
        )
        alike = [each for at, each in (*cells.items(), *met) if at[0] == path[0]]
        others = [not value] if isinstance(value, bool) else [each for each in alike if each != value]
        values = {_text(each).strip() or "empty": each for each in others}
    edits = [Button(f"button:{text}", text, Edit(partial(_set, path, each))) for text, each in values.items()]
    return "" if edits else "Change this one under “The position as text”.", edits


def _some_game(game: Game[Any]) -> Iterator[State[Any]]:
    """The first states of a game of random moves, the same each time."""
    state, rng = game.new(), Random(0)
    for _move in range(MOST_DRAWS):
        yield state
        if state.actor is None:
            return
        state = state.play(state.draw(rng.randrange) if state.actor == CHANCE else rng.choice(state.moves()))


def _offered(look: Look[Any]) -> list[Button]:
    """A seat is offered neither another's moves nor the lots of a draw, since either may tell a secret."""
    state, game = look.state, look.state.game
    sees_all = look.seat is None or not game.has_secrets
    if state.actor == CHANCE:
        forced = state.odds() if look.choosing_draws and sees_all else {}
        lots = (
            Button(place_of(move), f"{game.describe(state, move)} ({odds})", Play(move))
            for move, odds in forced.items()
        )
        return [Button("button:draw", "Leave it to chance", Draw(), True), *lots]
    if not (sees_all or look.seat == state.actor):
        return []
    lit = state.actor not in look.bots
    return [Button(place_of(move), game.describe(state, move), Play(move), lit) for move in state.moves()]


def _button(scene: Scene, button: Button, x: float, y: float, w: float) -> None:
    lines = wrap(button.text, w - 8, 15)
    size = 15.0 if len(lines) == 1 else 12.0
    lines = wrap(button.text, w - 8, size)[:3]
    scene.pieces.rect(x, y, w, BUTTON, PANEL, EDGE, 1.2, 7)
    for number, line in enumerate(lines):
        scene.pieces.text(x + w / 2, y + BUTTON / 2 + 13 * (number - (len(lines) - 1) / 2), line, size, INK)
    scene.spot(button.name, x, y, w, BUTTON, button.text, button.action, lit=button.lit)


def _buttons(look: Look[Any], buttons: Sequence[Button], width: float, rows: int) -> Scene:
    """A grid. If it would need more rows, the last one turns its pages, and what is pointed at is shown first."""
    widest = max((text_width(each.text, 15) + 16 for each in buttons), default=width)
    across = max(min(int((width + GAP) // (max(widest, BUTTON) + GAP)), len(buttons)), 1)
    each_page = len(buttons) if len(buttons) <= across * rows else across * (rows - 1)
    pages = [buttons[first : first + each_page] for first in range(0, len(buttons), each_page or 1)] or [[]]
    pointed = next(
        (n for n, page in enumerate(pages) if any(each.name in look.points_at for each in page)), 0
    )
    chosen, chosen_for = look.picked.get("page", (0, None))
    shown = (chosen if chosen_for == look.points_at else pointed) % len(pages)
    scene = Scene(width, (rows if pages[1:] else -(-len(buttons) // across)) * (BUTTON + GAP))
    w = (width + GAP) / across
    for number, button in enumerate(pages[shown]):
        _button(scene, button, number % across * w, number // across * (BUTTON + GAP), w - GAP)
    if pages[1:]:
        y, third = (rows - 1) * (BUTTON + GAP), width / 3
        for name, text, step, x in (("earlier", "◂ Earlier", -1, 0), ("more", "More ▸", 1, 2 * third)):
            _button(
                scene,
                Button(f"button:{name}", text, Select(page=(shown + step, look.points_at))),
                x,
                y,
                third,
            )
        scene.pieces.text(width / 2, y + BUTTON / 2, f"{shown + 1} / {len(pages)}", 14, DIM)
        scene.elsewhere = {each.name: "button:more" for each in buttons if each.name not in scene.spots}
    return scene


class PlainBoard(SceneBuilder[Any]):
    def opening(self, game: Game[Any]) -> State[Any]:
        """The first decision of a new game."""
        return next((state for state in _some_game(game) if state.actor != CHANCE), game.new())

    def draw(self, look: Look[Any]) -> Scene:
        room_width, room_height = room_to_fit(look) or (WIDTH, 620)
        width = min(room_width, WIDTH)
        inner, height = width - 2 * MARGIN, room_height * min(1, width / room_width * 1.5) - 2 * MARGIN
        note, buttons = _edits(look) if look.editing else ("", _offered(look))
        table = self._table(look, buttons, inner)
        buttons = [each for each in buttons if each.name not in table.spots]
        spare = height - min(table.height * min(1, inner / table.width), height * 0.6) - MARGIN
        below = _buttons(look, buttons, inner, min(max(int(spare // (BUTTON + GAP)), 2), MOST_BUTTON_ROWS))
        if note:
            below.pieces.text(inner / 2, BUTTON / 2, note, 14, DIM)
            below.height = BUTTON
        room = max(height - below.height - MARGIN, 60)
        scale = min(inner / table.width, room / table.height, 1.4)
        scene = Scene(width, max(height, room + below.height + MARGIN) + 2 * MARGIN)
        top = MARGIN
        place(scene, Part(table, (width - scale * table.width) / 2, top, scale))
        place(scene, Part(below, MARGIN, top + scale * table.height + MARGIN))
        scene.elsewhere = below.elsewhere
        if look.room is None:
            scene.height = top + scale * table.height + below.height + 2 * MARGIN
        return scene

    def _table(self, look: Look[Any], buttons: Sequence[Button], width: float) -> Scene:
        game, table = look.state.game, look.state.table
        if isinstance(game, kit.Game) and not look.editing:
            picture = game.picture(table, look.seat)
            if picture.shapes or picture.areas:
                moves = (each.action.moves[0] for each in buttons if isinstance(each.action, Play))
                return _drawn(picture, {tidy(move): move for move in moves}, self.seat_colours)
        data = game.write(table) if look.seat is None else game.view(table, look.seat)
        seats = (field.name for field in fields(table) if field.type == kit.Seat)
        names = {name: game.name("seat", data[name]) for name in seats if isinstance(data.get(name), int)}
        return _fields(look, data | names, width)


BOARD = PlainBoard()
