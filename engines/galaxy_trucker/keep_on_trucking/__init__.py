"""The expansion Keep on Trucking. `contents.py` lists it, and only `game.py` imports it."""
