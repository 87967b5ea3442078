"""Recalling the drones: the incident, then the platform."""
