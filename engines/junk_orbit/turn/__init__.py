"""A turn: launch, hits, move and pick-up."""
