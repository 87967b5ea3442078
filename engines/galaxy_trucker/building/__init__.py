"""Building the ships, and preparing them for launch."""
