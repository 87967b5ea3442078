"""Drawings of the game's pieces."""
