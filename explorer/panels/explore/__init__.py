"""Explore: a study with every tool."""
