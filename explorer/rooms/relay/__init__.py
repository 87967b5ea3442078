"""What carries messages between the guests' browsers and a room. It knows nothing of games."""
