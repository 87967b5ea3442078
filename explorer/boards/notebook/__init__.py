"""Games in a notebook: figures, pictures and tables of states, ships, graphs and results."""
