"""Starting, opening, saving and sharing work, and what the browser keeps by itself."""
