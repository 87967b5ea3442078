"""The one reader of users' JSON files: encodings, limits and format versions."""

import json
import re
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path
from typing import Any

from engines.core.errors import BadInput, quoted
from engines.core.input.forms import inside, one_of, tidy

MAX_BYTES = 16_000_000
MAX_DEPTH = 40
MAX_BRACKETS = 500_000
VERSIONS = {"study": 3, "position": 1, "edition": 1, "lesson": 3, "backup": 2}
"""The version that is written. Every earlier one is still read."""

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKET = bytes(set(range(256)) - set(b"[]{}"))
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]|[\ud800-\udfff]")


def read_document(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f"{path}: cannot be read: {getattr(error, 'strerror', None) or error}.") from None
    with inside(str(path)):
        return parse_document(raw)


def parse_document(raw: bytes | str) -> Any:
    """JSON in UTF-8, -16 or -32, with or without a byte-order mark."""
    if len(raw) > MAX_BYTES:
        raise BadInput(f"it is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    try:  # The limits are checked on the text, before `json.loads` may see it.
        text = raw.lstrip("\ufeff") if isinstance(raw, str) else raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"line {line}: not UTF-8 text. Save the file as UTF-8.") from None
    if not text.strip():
        raise BadInput("it is empty.")
    check_limits(text)
    try:
        data = json.loads(text, object_pairs_hook=_no_repeats, parse_constant=_no_constant)
        if _SURROGATE.search(text):
            json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise BadInput(
            f"line {error.lineno}, column {error.colno}: not valid JSON: {_cause(error)}."
        ) from None
    except UnicodeError:
        raise BadInput("it holds half of a character (a lone \\ud800-\\udfff escape).") from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput("it holds a number too long to read.") from None
    return data


def _cause(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos : error.pos + 20].strip()
    # Python blames a trailing comma itself from 3.13 on, and before that the bracket after it.
    if trailing := re.match(r",\s*([]}])", after if after.startswith(",") else before[-1:] + after):
        return f"remove the comma before {trailing[1]}"
    return (
        f"{error.msg.removesuffix(' at')} at {quoted(after.splitlines()[0])}" if after else "it ends too soon"
    )


def check_limits(text: str) -> None:
    """Refuse before parsing what would take the parser too deep or too much memory."""
    if text.count('"') > 4 * MAX_BRACKETS:
        raise BadInput(f"it holds more than the limit of {2 * MAX_BRACKETS:,} texts.")
    bare = _STRING.sub("", text).encode(errors="replace")
    brackets = bare.translate(None, _NOT_BRACKET)
    if len(brackets) > 2 * MAX_BRACKETS:
        raise BadInput(f"it holds more than the limit of {MAX_BRACKETS:,} lists and objects.")
    if bare.count(b",") > 4 * MAX_BRACKETS:
        raise BadInput(f"it holds more than the limit of {4 * MAX_BRACKETS:,} values.")
    if max(accumulate(1 if sign in b"[{" else -1 for sign in brackets), default=0) > MAX_DEPTH:
        raise BadInput(f"it is nested deeper than the limit of {MAX_DEPTH} levels.")


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise BadInput(f"the field {quoted(key)} is given twice.")
        data[key] = value
    return data


def _no_constant(word: str) -> None:
    raise BadInput(f"{word} is not a number that JSON allows.")


def whole_characters(text: str) -> str:
    """With the replacement sign for any half of a character, such as an emoji that was cut in two."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def take(data: object, *names: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """An object's fields with these names, in any letter case, and its other fields."""
    if not isinstance(data, Mapping):
        raise BadInput(f"expected an object in {{ }}, got {quoted(data)}.")
    taken: dict[str, Any] = {}
    rest: dict[str, Any] = {}
    for key, value in data.items():
        name = tidy(str(key)).replace("-", "_").replace(" ", "_")
        if name in taken:
            raise BadInput(f"the field {name!r} is given twice.")
        if name in names:
            taken[name] = value
        else:
            rest[key] = value
    return taken, rest


def wrap(kind: str, fields: Mapping[str, Any]) -> dict[str, Any]:
    return {"format": kind, "version": VERSIONS[kind], **fields}


def version_of(data: object) -> int:
    version = str(take(data, "version")[0].get("version", 1)).strip().removesuffix(".0")
    if not re.fullmatch(r"[1-9][0-9]{0,8}", version):
        raise BadInput(f"version: expected a whole number from 1, got {quoted(version)}.")
    return int(version)


def unwrap(data: object, kind: str) -> dict[str, Any]:
    """A document's own fields, once its format and version are known to be readable."""
    head, rest = take(data, "format", "version")
    found = one_of(head.get("format", kind), VERSIONS, "format", "format")
    if found != kind:
        raise BadInput(f"format: expected {kind!r}, but this file is {found!r}.")
    if (version := version_of(head)) > VERSIONS[kind]:
        raise BadInput(
            f"version: this {kind} was saved by a newer Rules Explorer (format version {version}; "
            f"this one reads up to {VERSIONS[kind]}). Update Rules Explorer to open it."
        )
    return rest
