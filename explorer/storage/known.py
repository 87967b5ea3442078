"""Which rules a learner has met, and which have tripped them up."""

from collections.abc import Iterable

from explorer.storage.records import Records

MET, WEAK = "met", "weak"


class KnownRules:
    def __init__(self, records: Records) -> None:
        self._records = records

    def marks(self) -> dict[str, str]:
        """MET or WEAK, by the rule's id."""
        kept = self._records.get("rules")
        return (
            {rule: mark for rule, mark in kept.items() if mark in (MET, WEAK)}
            if isinstance(kept, dict)
            else {}
        )

    @property
    def weak(self) -> list[str]:
        return [rule for rule, mark in self.marks().items() if mark == WEAK]

    def meet(self, rules: Iterable[str]) -> None:
        self._mark(set(rules) - self.marks().keys(), MET)

    def trip(self, rules: Iterable[str]) -> None:
        """They refused a move, or were missed in a quiz."""
        self._mark(rules, WEAK)

    def master(self, rules: Iterable[str]) -> None:
        self._mark(rules, MET)

    def _mark(self, rules: Iterable[str], mark: str) -> None:
        if marks := dict.fromkeys(sorted(filter(None, rules)), mark):
            self._records.update("rules", **marks)

    @property
    def wants_tips(self) -> bool:
        return self._records.read("tips", str) != "off"

    def switch_tips(self, on: bool) -> None:
        self._records.set("tips", "on" if on else "off")
