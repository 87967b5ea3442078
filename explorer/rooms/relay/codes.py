"""A room's code. It is derived from a secret of the host's, so a guest who knows it cannot open a room under it."""

import re
from hashlib import pbkdf2_hmac

SIGNS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
"""None is easily taken for another."""
LENGTH = 8
ROUNDS = 20_000


def code_of(secret: str) -> str:
    number = int.from_bytes(pbkdf2_hmac("sha256", secret.encode(), b"rules-explorer room", ROUNDS))
    return read_code("".join(SIGNS[number // len(SIGNS) ** n % len(SIGNS)] for n in range(LENGTH)))


def read_code(typed: str) -> str:
    """As it is shown, such as "K7QM-2XWD", however it was typed. Of a pasted link, the last part counts."""
    signs = re.sub(r"[^0-9A-Z]", "", typed.rstrip("/ ").rpartition("/")[2].upper())[: 2 * LENGTH]
    return "-".join(filter(None, (signs[: LENGTH // 2], signs[LENGTH // 2 :])))
