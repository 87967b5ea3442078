"""The Junk Orbit board."""
