"""Installed games and house rules, copied into the site with their entry points."""

import shutil
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path

from engines import BadInput
from engines.core.catalogue import GROUP


def copy_plugins(folder: Path) -> None:
    """Copy the top-level package or module of each entry point, where the site's Python will find it."""
    entries = sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value))
    for entry in entries:
        try:
            entry.load()
        except Exception as error:  # Somebody else's code can fail in any way.
            raise BadInput(
                f"The plugin {entry.name} = {entry.value} cannot go into the site: {error!r}."
            ) from None
    for name in {entry.module.partition(".")[0] for entry in entries}:
        module = import_module(name)
        for source in getattr(module, "__path__", ()):
            ignored = shutil.ignore_patterns("__pycache__", ".*")
            shutil.copytree(source, folder / name, ignore=ignored, dirs_exist_ok=True)
        if not hasattr(module, "__path__"):
            shutil.copy(str(module.__file__), folder)
    if entries:
        (record := folder / "rules_explorer_plugins-0.dist-info").mkdir()
        lines = (f"plugin{number} = {entry.value}" for number, entry in enumerate(entries))
        (record / "entry_points.txt").write_text("\n".join([f"[{GROUP}]", *lines, ""]), encoding="utf-8")
        (record / "METADATA").write_text("Name: rules-explorer-plugins\nVersion: 0\n", encoding="utf-8")
