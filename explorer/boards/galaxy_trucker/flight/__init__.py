"""What is shown during a flight and after it."""
