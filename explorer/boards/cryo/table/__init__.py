"""What lies on the table: the ship, the surface, the caves and the platforms."""
