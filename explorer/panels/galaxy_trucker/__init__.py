"""Widgets that only Galaxy Trucker has."""
