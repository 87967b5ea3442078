"""An engine's English sentence about a player, said to that player."""

import re

_IRREGULAR = {"has": "have", "is": "are", "does": "do"}
_UNCHANGED = "may|must|can|cannot|will|gave|declared"
_AFTER_AND = "moves|gives|recalls|plays|puts|rearranges|uses|spends|scores|takes|pays|stays|hands|chooses|catches|loses|finishes|has"
"""The verbs that the engines put after "and" or "or". Any other word that ends in s there is a plural."""


def _plain(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    return re.sub(
        r"(?<=\w[^aeiou])ies$", "y", re.sub(r"(?:(?<=ch|sh|ss|go)es|(?<!ie)s|(?<=\b\wie)s)$", "", verb)
    )


def said_to(name: str, text: str) -> str:
    """Where the name is neither the subject, an owner nor a plain object, it stays."""
    who = re.escape(name)
    text = re.sub(rf"^{who}: (\w)", lambda found: found[1].upper(), text)
    subject = rf"(?:^|(?<=: )|(?<=[,.] )|(?<=so )|(?<=and ))({who}) ((?:already |also )?)(?:({_UNCHANGED})|(\w+s))\b"
    if found := re.search(subject, text):
        rest = re.sub(
            rf"\b(and|or) ({_AFTER_AND})\b", lambda each: f"{each[1]} {_plain(each[2])}", text[found.end() :]
        )
        text = f"{text[: found.start()]}you {found[2]}{found[3] or _plain(found[4])}{rest.replace(' their ', ' your ')}"
    text = re.sub(rf"(?<!\w){who}'s(?= )", "your", text)
    text = re.sub(rf"\b(misses|to|at|for|rams|shoves) {who}(?!\w)(?! and )", r"\1 you", text)
    return re.sub(r"(?:^|(?<=\. ))you", "You", text)
