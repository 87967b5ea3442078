"""Reading what people type into typed values, with errors that name the field."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar, cast
from unicodedata import normalize

import msgspec
from msgspec import inspect as types

from engines.core.errors import BadInput, quoted, unknown
from engines.core.input.plain import plain, scalar
from engines.core.language import _

F = TypeVar("F")
_COMMA = re.compile(r" ?, ?")
_TYPE_WORDS = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
}
_SEQUENCES = (types.ListType, types.VarTupleType, types.SetType, types.FrozenSetType)


def tidy(text: str) -> str:
    """Typed text without its letter case, full-width letters and stray spaces."""
    return _COMMA.sub(",", " ".join(normalize("NFKC", text).casefold().split()))


def _key(word: object) -> str:
    return tidy(str(word)).replace("_", "-").replace(" ", "-")


def one_of(word: object, valid: Iterable[F], kind: str, where: str = "") -> F:
    """The valid word that `word` spells, whatever its case and separators."""
    valid = list(valid)
    if type(word) is str and word in valid:
        return word
    key = _key(word)
    for each in valid:
        if _key(each) == key:
            return each
    raise unknown(where, kind, word, valid)


def texts_in(data: object) -> Iterator[str]:
    """Every text in some data, keys included, tidied."""
    waiting = [data]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            yield tidy(item)
        elif isinstance(item, Mapping):
            waiting += [*item, *item.values()]
        elif isinstance(item, list | tuple):
            waiting += item


@contextmanager
def inside(where: str) -> Iterator[None]:
    """Put a file's or a field's name before any error about its contents."""
    try:
        yield
    except BadInput as error:
        raise type(error)(f"{where}: {error}", error.plain) from None


def conform(data: object, form: type[F], where: str = "") -> F:
    """`data` as a `form`: a msgspec type whose field names and literals may be typed in any case.

    Other strings are left as they are. An unknown field is an error, never dropped.
    """
    try:
        return msgspec.convert(_normalise(data, _info(cast(Any, form)), where), form, strict=False)
    except (msgspec.ValidationError, UnicodeError, OverflowError) as error:
        cause, _at, path = str(error).partition(" - at `$")
        place = (where + path.rstrip("`")).lstrip(".")
        cause = re.sub(r"`([^`]*)`", lambda name: _in_words(name[1]), cause)
        raise BadInput(
            f"{place + ': ' if place else ''}{cause[:1].lower()}{cause[1:]}.", _limit(cause)
        ) from None


def _limit(cause: str) -> str:
    """A bound that was passed, in players' words."""
    if not (bound := re.search(r"([<>])= (-?\d+)$", cause)):
        return ""
    if "text of length" in cause:
        too_long = _("It can have at most {0} characters.").format(bound[2])
        return too_long if bound[1] == "<" else _("It cannot be empty.")
    return (
        _("There can be at most {0}.") if bound[1] == "<" else _("There cannot be fewer than {0}.")
    ).format(bound[2])


def _in_words(types_or_name: str) -> str:
    return " or ".join(_TYPE_WORDS.get(name, name) for name in types_or_name.split(" | "))


_info = cache(types.type_info)


def _normalise(data: object, info: types.Type, where: str) -> object:
    data = plain(data) if isinstance(info, types.AnyType) else scalar(data)
    if isinstance(info, types.Metadata):
        return _normalise(data, info.type, where)
    if isinstance(info, types.UnionType):
        return _normalise_union(data, info, where)
    if isinstance(info, types.LiteralType):
        return data if data is None else one_of(data, info.values, "value", where)
    if isinstance(data, Mapping):
        if isinstance(info, types.StructType):
            return _normalise_fields(data, info, where)
        if isinstance(info, types.DictType):
            return _normalise_entries(data, info, where)
    elif isinstance(data, list | tuple) and isinstance(info, _SEQUENCES):
        return [_normalise(item, info.item_type, f"{where}[{n}]") for n, item in enumerate(data)]
    elif isinstance(data, str) and isinstance(info, types.IntType | types.BoolType | types.FloatType):
        return {"yes": "true", "no": "false"}.get(tidy(data), tidy(data))
    return data


def _normalise_union(data: object, info: types.UnionType, where: str) -> object:
    if data is None:
        return None
    members = [member.type if isinstance(member, types.Metadata) else member for member in info.types]
    fitting: tuple[type, ...] = (types.LiteralType,)
    if isinstance(data, Mapping):
        fitting = (types.StructType, types.DictType)
    elif isinstance(data, list | tuple):
        fitting = _SEQUENCES
    elif any(
        isinstance(member, types.StrType if isinstance(data, str) else types.IntType) for member in members
    ):
        return data
    chosen = [member for member in members if isinstance(member, fitting)]
    return _normalise(data, chosen[0], where) if len(chosen) == 1 else data


def _normalise_fields(data: Mapping[Any, Any], info: types.StructType, where: str) -> dict[str, object]:
    fields = {field.encode_name: field.type for field in info.fields}
    normalised: dict[str, object] = {}
    for key, value in data.items():
        if key == info.tag_field:
            continue
        name = key if key in fields else one_of(key, fields, "field", where)
        if name in normalised:
            raise BadInput(f"{where + ': ' if where else ''}the field {name!r} is given twice.")
        normalised[name] = _normalise(value, fields[name], f"{where}.{name}".lstrip("."))
    return normalised


def _normalise_entries(data: Mapping[Any, Any], info: types.DictType, where: str) -> dict[object, object]:
    normalised: dict[object, object] = {}
    seen: set[str] = set()
    for key, value in data.items():
        if tidy(str(key)) in seen:
            raise BadInput(f"{where + ': ' if where else ''}{quoted(key)} is given twice.")
        seen.add(tidy(str(key)))
        place = f"{where}.{str(key)[:40]}".lstrip(".")
        normalised[_normalise(key, info.key_type, where)] = _normalise(value, info.value_type, place)
    return normalised
