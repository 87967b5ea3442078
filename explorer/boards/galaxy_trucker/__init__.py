"""The board of Galaxy Trucker: the shipyard, the flight and the editor."""
