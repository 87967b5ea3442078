"""What-if questions, and rules of thumb for bots."""
