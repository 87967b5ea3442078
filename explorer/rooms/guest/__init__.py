"""A guest's page. It is drawn where the match is, and is no widget."""
