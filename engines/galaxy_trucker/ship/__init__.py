"""A ship by itself: squares, tiles, boards, joins, building problems and strength."""
