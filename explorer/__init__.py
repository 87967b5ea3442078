"""Studies, analysis, lessons and pages for the games in `engines`."""
