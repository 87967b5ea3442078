"""The parts that several activities use, and the widgets for notebooks."""
