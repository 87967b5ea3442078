"""The new components, one file for each."""
