"""My box: an owner corrects the components, on the board or in a list."""
