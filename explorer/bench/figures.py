"""One measured figure beside its reference."""

from typing import Any, NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    reference: float | None = None
    reference_name: str = ""
    note: str = ""

    @property
    def ratio(self) -> float | None:
        return round(self.value / self.reference, 2) if self.reference else None

    def data(self) -> dict[str, Any]:
        return {**self._asdict(), "ratio": self.ratio}

    def __str__(self) -> str:
        against = f"  {self.ratio}x {self.reference_name} ({self.reference:,.5g})" if self.reference else ""
        return (
            f"{self.name:<52}{self.value:>10,.5g} {self.unit}{against}{'  ' + self.note if self.note else ''}"
        )
