"""What a room's host sees: the Invite dialog of a page, and a notebook's `Room`."""
