"""Installed games and house rules, copied into the site with their entry points."""

import shutil
from importlib.metadata import entry_points, packages_distributions
from importlib.util import find_spec
from pathlib import Path

from engines import BadInput
from engines.core.catalogue import GROUP


def _copy_module(name: str, folder: Path) -> None:
    spec = find_spec(name)
    if spec and spec.submodule_search_locations:
        for source in spec.submodule_search_locations:
            ignored = shutil.ignore_patterns("__pycache__", ".*")
            shutil.copytree(source, folder / name, ignore=ignored, dirs_exist_ok=True)
    elif spec and spec.origin:
        shutil.copy(spec.origin, folder)


def copy_plugins(folder: Path) -> None:
    """Copy the packages and modules of each distribution that has an entry point, where the site's Python will find it."""
    entries = sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value))
    for entry in entries:
        try:
            entry.load()
        except Exception as error:  # Somebody else's code can fail in any way.
            raise BadInput(
                f"The plugin {entry.name} = {entry.value} cannot go into the site: {error!r}."
            ) from None
    if not entries:
        return
    owners = {entry.dist.name for entry in entries if entry.dist}
    names = {name for name, its in packages_distributions().items() if owners & {*its} and name[0].isalpha()}
    for name in names | {entry.module.partition(".")[0] for entry in entries}:
        _copy_module(name, folder)
    (record := folder / "rules_explorer_plugins-0.dist-info").mkdir()
    lines = (f"plugin{number} = {entry.value}" for number, entry in enumerate(entries))
    (record / "entry_points.txt").write_text("\n".join([f"[{GROUP}]", *lines, ""]), encoding="utf-8")
    (record / "METADATA").write_text("Name: rules-explorer-plugins\nVersion: 0\n", encoding="utf-8")
