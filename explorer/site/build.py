"""Writing the site's folder."""

import json
import shutil
from collections.abc import Callable, Sequence
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from resvg_py import svg_to_bytes

import engines
from engines import BadInput
from engines.core.input.documents import read_document, take
from engines.core.input.forms import inside
from engines.core.upgrades import as_stored
from explorer.boards.browser.scripts import BUNDLED, bokeh_script
from explorer.boards.gallery import opening_picture
from explorer.lessons import prove
from explorer.lessons.lesson import lesson_from
from explorer.site import pages
from explorer.site.plugins import copy_plugins
from explorer.site.runtime import HERE, PYODIDE_FILES, compiled, packed, runtime
from explorer.study.files import kind_of, study_from
from explorer.study.links import pack

RECORD = "site-files.json"
"""The names of what the last build wrote, so that the next removes those and no others."""
NOT_FOR_BROWSERS = (
    *("__pycache__", "agents", "bench", "commands", "server", "notebooks", "notebook", "web"),
    *("relay", "guest", "guest.js"),
)
ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="100"><rect width="100" height="100" fill="#090e1b"/>
<circle cx="50" cy="50" r="27" fill="none" stroke="#8fc7ff" stroke-width="3"/><circle cx="50" cy="50" r="14" fill="#ffd54a"/>
<circle cx="69" cy="31" r="6" fill="#eef2fb"/></svg>"""
ICON_SIZES = (192, 512)
IDB_LICENCE = BUNDLED / "idb-LICENSE"


def _listed(path: Path) -> pages.Listed:
    """Check a file given with `--add`, and make its link for the front page."""
    data = read_document(path)
    with inside(str(path)):
        kind = kind_of(data)
        if kind == "lesson":
            prove(lesson := lesson_from(data))
            game, title = lesson.loaded, lesson.title
        elif kind == "edition":
            game, title = (
                engines.load(take(data, "game")[0].get("game", ""), as_stored(data)),
                "the club's box",
            )
        else:
            study = study_from(data)
            game, title = study.game, study.title or path.stem
    return pages.Listed(f"{game.title}: {title}", f"{game.id}.html#{pack(data)}")


def _app(cache: Path) -> dict[str, bytes]:
    """The files that run a page."""
    with TemporaryDirectory() as draft:
        for package in (Path(engines.__file__).parent, HERE.parent):
            shutil.copytree(
                package, Path(draft, package.name), ignore=shutil.ignore_patterns(*NOT_FOR_BROWSERS)
            )
        copy_plugins(Path(draft))
        files = {"explorer.pack": packed(compiled(Path(draft), cache))}
    # Stock nginx has no type for .mjs, and a browser runs no module without one.
    pyodide = cache / "node_modules" / "pyodide"
    sources = {f"pyodide/{name.replace('.mjs', '.js')}": pyodide / name for name in PYODIDE_FILES}
    sources |= {name: cache / name for name in ("stdlib.pack", "libraries.pack")}
    sources |= {name: HERE / "web" / name for name in ("host.js", "worker.js")}
    return (
        files
        | {name: path.read_bytes() for name, path in sources.items()}
        | {"bokeh.js": bokeh_script().encode()}
    )


def _credits(cache: Path) -> list[dict[str, str]]:
    bokeh = distribution("bokeh")
    text = "\n".join(
        file.read_text(encoding="utf-8") for file in bokeh.files or () if file.name == "LICENSE.txt"
    )
    scripts = [
        {"name": "BokehJS", "version": bokeh.version, "licence": "BSD-3-Clause", "text": text},
        {"name": "Idiomorph", "version": "", "licence": "0BSD", "text": ""},
        {"name": "idb", "version": "", "licence": "ISC", "text": IDB_LICENCE.read_text(encoding="utf-8")},
    ]
    return [*json.loads((cache / "credits.json").read_text(encoding="utf-8")), *scripts]


def _digest(files: dict[str, bytes]) -> str:
    return sha256(b"".join(name.encode() + content for name, content in sorted(files.items()))).hexdigest()[
        :12
    ]


def _files(listed: Sequence[pages.Listed], cache: Path) -> dict[str, bytes]:
    app = _app(cache)
    folder = f"app-{_digest(app)}"
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in ICON_SIZES
    ]
    manifest = {"name": "Rules Explorer", "start_url": "./", "display": "standalone", "icons": icons}
    texts = {
        "index.html": pages.front_page(listed),
        "credits.html": pages.credits_page(_credits(cache)),
        "manifest.json": json.dumps(manifest | dict.fromkeys(("background_color", "theme_color"), "#090e1b")),
    }
    for game in map(engines.load, engines.games()):
        texts[f"{game.id}.html"] = pages.game_page(game, folder)
        texts[f"{game.id}-rules.html"], texts[f"{game.id}-aid.html"] = (
            pages.rules_page(game),
            pages.aid_page(game),
        )
        texts[f"assets/{game.id}.svg"] = opening_picture(game.id)
    files = {f"{folder}/{name}": content for name, content in app.items()}
    files |= {f"icon-{size}.png": svg_to_bytes(ICON, zoom=size / 100) for size in ICON_SIZES}
    files |= {name: text.encode() for name, text in texts.items()}
    head = f"const VERSION = {json.dumps(_digest(files))};\nconst FILES = {json.dumps(list(files))};\n"
    return files | {"offline.js": head.encode() + (HERE / "web" / "offline.js").read_bytes()}


def _last_build(folder: Path) -> list[Path]:
    if (folder / RECORD).exists():
        paths = ((folder / name).resolve() for name in read_document(folder / RECORD))
        return [path for path in paths if path.is_relative_to(folder.resolve())]
    if folder.is_dir() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise BadInput(
            f"{folder}: it holds other files, which the site might overwrite. Name an empty or new folder."
        )
    return []


def build(folder: Path, added: Sequence[Path] = (), tell: Callable[[str], None] = print) -> None:
    """Nothing is written until all of it is made."""
    earlier, listed = _last_build(folder), list(map(_listed, added))
    files = _files(listed, runtime(tell))
    try:
        for name, content in (files | {RECORD: json.dumps(list(files)).encode()}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        for path in {*earlier} - {(folder / name).resolve() for name in files}:
            path.unlink(missing_ok=True)
        for parent in sorted({path.parent for path in earlier}, reverse=True):
            if parent.is_dir() and not any(parent.iterdir()):
                parent.rmdir()
    except OSError as error:
        raise BadInput(f"{folder}: cannot be written: {error.strerror}.") from None
