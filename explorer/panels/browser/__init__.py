"""How widgets talk to a browser: HTML, the board's canvas, and messages that may get lost."""
