"""The hand, and the eight cards with one module each."""
