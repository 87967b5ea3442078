"""The open study and the browser that keeps it."""
