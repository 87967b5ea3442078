"""The 21 Rough Roads cards, grouped by what they act on. `dealing.py` lists them all."""
