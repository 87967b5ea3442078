"""Studying a position: questions, comparisons, bots and the editor."""
