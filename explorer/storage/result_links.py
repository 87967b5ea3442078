"""A quiz's result as a link that carries a name: `#quiz=base-021&name=Ann+Lee&tries=2&by=3fa2c1d0`."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import parse_qs, quote_plus, unquote

from msgspec import Struct

import engines
from engines import BadInput
from engines.core.input.forms import inside
from engines.core.language import _
from explorer.lessons.quizzes import QuizAttempt, read_quiz_attempt

LONGEST_NAME, MARK_BYTES = 40, 4
_LINK = re.compile(r"(?:/([\w-]+)(?:\.html)?)?(?:\?[^\s#]*)?#quiz=([\w-]+)((?:&(?:amp;)?\w+=[\w%+]*)*)")


class Signature(Struct, frozen=True):
    name: str = ""
    by: str = ""
    """A random mark of the learner's browser, which tells two of one name apart."""
    tries: int = 1


class Handed(NamedTuple):
    sitting: QuizAttempt
    signature: Signature


def plain_name(text: str) -> str:
    """On one line, and without characters that cannot be seen."""
    return "".join(filter(str.isprintable, " ".join(text.split())))[:LONGEST_NAME].strip()


def signed(sitting: QuizAttempt, signature: Signature, tries: int) -> str:
    """The mark comes last, and shows that the link is whole. The name has no sign that could end a link in a text."""
    name = re.sub(r"[.~-]", lambda sign: f"%{ord(sign[0]):X}", quote_plus(plain_name(signature.name)))
    return f"#quiz={sitting}&name={name}&tries={max(tries, 1)}&by={signature.by}"


def signature_in(address: str) -> Signature:
    fields = {name: values[0] for name, values in parse_qs(address.replace("&amp;", "&")[:1000]).items()}
    tries = fields.get("tries", "")
    counted = int(tries) if re.fullmatch(r"[1-9][0-9]{0,3}", tries) else 1
    return Signature(plain_name(fields.get("name", "")), plain_name(fields.get("by", "")), counted)


def links_in(text: str, game: str) -> Iterator[Handed]:
    """Whatever else the text holds is passed over. A link that a mail program has wrapped in its own counts too."""
    for number, line in enumerate(text.splitlines(), 1):
        with inside(f"line {number}"):
            unwrapped = " ".join(unquote(word) if "%23quiz" in word else word for word in line.split())
            for page, answers, fields in _LINK.findall(unwrapped):
                if page != game and page in engines.games():
                    title = engines.load(page).title
                    raise BadInput(_("This is a result of {0}. Paste it on that game's page.").format(title))
                handed = Handed(read_quiz_attempt(game, answers), signature_in(fields))
                if handed.sitting.waiting or (fields and len(handed.signature.by) != 2 * MARK_BYTES):
                    raise BadInput(_("This link is cut short. Copy the whole of it."))
                yield handed
