"""Play: a game against the computer, or among people at one screen."""
