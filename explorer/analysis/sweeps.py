"""One simulation for each of several cases, all with the same seeds."""

from collections.abc import Hashable, Mapping
from typing import Any

from engines import BadInput
from engines.core.display import show
from engines.core.errors import quoted
from engines.core.input.forms import inside
from engines.core.input.plain import plain_arguments
from explorer.analysis.asking import Progress, unwatched
from explorer.analysis.simulation import Simulation, as_csv, simulate
from explorer.analysis.starts import Start, start_of
from explorer.analysis.variants import Differences


class Sweep(dict[Hashable, Simulation]):
    """Simulations by the names of their cases."""

    def _ipython_display_(self) -> None:
        show(self)

    def summary(self) -> list[dict[str, Any]]:
        return [{"case": case} | row for case, simulation in self.items() for row in simulation.summary()]

    def differences(self) -> Differences:
        """Each later case against the first, game by game, with 95% intervals."""
        return Differences(self)

    def records(self) -> list[dict[str, Any]]:
        """A row per case, game and player, all with the same keys."""
        rows = [{"case": case} | row for case, simulation in self.items() for row in simulation.records()]
        blank = {key: 0 for row in rows for key in row}
        return [blank | row for row in rows]

    def csv(self) -> str:
        return as_csv(self.records())


def _arguments(case: object) -> dict[str, Any]:
    given = dict(case) if isinstance(case, Mapping) else {"start": case}
    if "start" not in given or given.keys() - {"start", "bots"}:
        raise BadInput('expected a state, or {"start": state, "bots": bots}.')
    return given | {"start": start_of(given["start"], "sweep")}


@plain_arguments
def sweep(
    cases: Mapping[Any, Start | Mapping[str, Any]],
    games: int = 100,
    *,
    progress: Progress = unwatched,
    **options: Any,
) -> Sweep:
    """Simulate each case. A case is a start, or a "start" with its own "bots"; `options` are `simulate`'s."""
    if not isinstance(cases, Mapping) or not cases:
        raise BadInput(f'sweep needs cases by name, such as {{"a": state, "b": other}}, not {quoted(cases)}.')
    plans, results = {}, Sweep()
    for name, case in cases.items():
        with inside(f"case {quoted(name)}"):
            plans[name] = options | _arguments(case)

    def overall(done: int, total: int) -> None:
        progress(len(results) * total + done, len(plans) * total)

    for name, plan in plans.items():
        with inside(f"case {quoted(name)}"):
            results[name] = simulate(games=games, progress=overall, **plan)
    return results
