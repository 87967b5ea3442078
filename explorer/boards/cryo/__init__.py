"""The board of Cryo."""
