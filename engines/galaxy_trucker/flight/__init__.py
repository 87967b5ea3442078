"""The flight: the deck, the track, and what ships gain and lose on the way."""
