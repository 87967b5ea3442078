"""The expansion Keep on Trucking. `contents.py` lists it, and only `game.py` and `support.py` import it."""
