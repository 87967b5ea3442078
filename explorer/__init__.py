"""Studies, analysis, lessons and pages for the games in `engines`."""

from pathlib import Path

from engines.core.language import add_catalogues

add_catalogues(Path(__file__).with_name("locale"))
