"""Scenes in a browser: their wire format, the Bokeh figure that paints them, and the exported page."""
