"""Junk Orbit: launch junk one way, recoil the other, and deliver it."""
