"""The expansion Keep on Trucking. Each part attaches to the base rules through `twists.py`."""
