"""Drawings of the games, one package each, and the widget that shows them with Bokeh."""
