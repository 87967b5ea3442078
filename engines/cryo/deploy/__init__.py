"""Deploying a drone, and the actions on the ship."""
