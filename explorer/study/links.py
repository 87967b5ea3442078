"""A file packed into the part of a URL that never reaches a server."""

import base64
import os
import re
import zlib
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from engines import BadInput
from engines.core.input.documents import MAX_BYTES, parse_document, read_document
from engines.core.input.forms import inside
from explorer.study.files import dumps, study_data, study_from
from explorer.study.tree import Study

PREFIX = "open="
_PAYLOAD = re.compile(r"(?i:open)=(?:3D)?((?:(?!open=).)*)", re.DOTALL)
_DEBRIS = re.compile(r"&gt;|<w?br ?/?>|[^A-Za-z0-9_-]")


def pack(data: object) -> str:
    squeezed = zlib.compress(dumps(data, indent=None).encode())
    return PREFIX + base64.urlsafe_b64encode(squeezed).decode().rstrip("=")


def unpack(link: str) -> Any:
    """The data in a link, or in its fragment alone. What an email or a chat adds to it does no harm."""
    with inside("link"):
        if len(link) > MAX_BYTES:
            raise BadInput(f"it is longer than the limit of {MAX_BYTES // 1_000_000} MB.")
        found = _PAYLOAD.findall(unquote(unquote(link)))
        if not found:
            raise BadInput(f"it has no '#{PREFIX}' part, so it holds no study.")
        # The packed data says where it ends, so what follows it does no harm.
        payload = _DEBRIS.sub("", found[-1]) + "AAA"
        inflater = zlib.decompressobj()
        try:
            raw = inflater.decompress(
                base64.urlsafe_b64decode(payload[: len(payload) // 4 * 4]), MAX_BYTES + 1
            )
        except (ValueError, zlib.error):
            raw = b""
        if not inflater.eof and len(raw) <= MAX_BYTES:
            raise BadInput("it is damaged or cut short. Copy the whole of it.")
        return parse_document(raw)


def read_file_or_link(name: str) -> tuple[str, Any]:
    """For a command: what to call it in messages, and its data."""
    if _PAYLOAD.search(unquote(name)) and not os.path.exists(name):
        return "link", unpack(name)
    return name, read_document(Path(name))


def to_link(study: Study, page: str = "") -> str:
    """A link that reopens the study where it stands, on the page with this address."""
    return f"{page}#{pack(study_data(study))}"


def from_link(link: str) -> Study:
    data = unpack(link)
    with inside("link"):
        return study_from(data)
