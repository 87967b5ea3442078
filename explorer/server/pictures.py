"""The pictures beside a user's notebooks, for `<img src="board.png">`. No other file is served."""

from pathlib import Path
from urllib.parse import unquote, urlsplit

from tornado.web import HTTPError

from explorer.server.routes import BaseHandler

TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
ROUTE = rf"(?:voila/files/)?(.+\.(?i:{'|'.join(ending[1:] for ending in TYPES)}))"


def _picture_in(folder: Path, name: str) -> Path | None:
    """Links are followed, and what they lead to must be a picture in the folder too."""
    try:
        path = (folder / name).resolve()
        parts = (*Path(name).parts, *path.relative_to(folder).parts)
        hidden = any(part.startswith(".") for part in parts)
        return (
            path
            if not (hidden or Path(name).anchor) and path.suffix.lower() in TYPES and path.is_file()
            else None
        )
    except (OSError, ValueError, RuntimeError):
        return None


class Picture(BaseHandler):
    def _folders(self) -> list[Path]:
        """All pages are at the root, so only the page that asks tells in whose folder a name is meant."""
        notebooks: dict[str, Path] = self.settings["rules_explorer"].user_notebooks
        page = unquote(urlsplit(self.request.headers.get("Referer", "")).path.rpartition("/")[2])
        return [notebooks[page].parent] if page in notebooks else [each.parent for each in notebooks.values()]

    def get(self, name: str) -> None:
        if not (path := next(filter(None, (_picture_in(folder, name) for folder in self._folders())), None)):
            raise HTTPError(404)
        self.set_header("Content-Type", TYPES[path.suffix.lower()])
        self.add_header("Content-Security-Policy", "sandbox")  # An SVG can hold a script.
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Vary", "Referer")
        self.finish(path.read_bytes())

    head = get
