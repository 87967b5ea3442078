"""The Transgalactic Trek and its titles."""
