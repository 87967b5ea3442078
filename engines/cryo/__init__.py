"""Cryo: drones, platforms, cards and caves. Load it with `engines.load("cryo")`."""
