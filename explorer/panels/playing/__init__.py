"""Playing: the board, the moves, the log, the score and the variations."""
