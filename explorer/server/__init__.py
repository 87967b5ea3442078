"""Voilà, set up to serve the pages and nothing else."""
