"""Charts as plain data, so that a page can show them with BokehJS and never import Bokeh's Python."""
