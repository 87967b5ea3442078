"""The learned evaluation, and what rests on it: winning chances, the expert, hints and reviews."""
