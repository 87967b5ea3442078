"""Tools for somebody who has the physical game on the table."""
