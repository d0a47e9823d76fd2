"""The state of a game: its columns, its zones, chance, and who knows what."""
