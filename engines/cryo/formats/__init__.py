"""Positions, views and words."""
