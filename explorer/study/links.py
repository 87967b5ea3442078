"""A file packed into the part of a URL that never reaches a server."""

import base64
import zlib
from typing import Any
from urllib.parse import unquote

from engines import BadInput
from engines.core.input.documents import MAX_BYTES, parse_document
from engines.core.input.forms import inside
from explorer.study.files import dumps, study_data, study_from
from explorer.study.tree import Study

PREFIX = "open="


def pack(data: object) -> str:
    squeezed = zlib.compress(dumps(data, indent=None).encode())
    return PREFIX + base64.urlsafe_b64encode(squeezed).decode().rstrip("=")


def unpack(link: str) -> Any:
    """The data in a link, or in its fragment alone. Line breaks from an email do no harm."""
    with inside("link"):
        if len(link) > MAX_BYTES:
            raise BadInput(f"it is longer than the limit of {MAX_BYTES // 1_000_000} MB.")
        _page, prefix, payload = "".join(unquote(link).split()).rpartition(PREFIX)
        if not prefix:
            raise BadInput(f"it has no '#{PREFIX}' part, so it holds no study.")
        inflater = zlib.decompressobj()
        try:
            raw = inflater.decompress(base64.urlsafe_b64decode(payload + "=="), MAX_BYTES + 1)
        except (ValueError, zlib.error):
            raw = b""
        if not inflater.eof and len(raw) <= MAX_BYTES:
            raise BadInput("it is damaged or cut short. Copy the whole of it.")
        return parse_document(raw)


def to_link(study: Study, page: str = "") -> str:
    """A link that reopens the study where it stands, on the page with this address."""
    return f"{page}#{pack(study_data(study))}"


def from_link(link: str) -> Study:
    data = unpack(link)
    with inside("link"):
        return study_from(data)
