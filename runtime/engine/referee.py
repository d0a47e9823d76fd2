"""All else that our own tools may ask of a scenario or a game."""

KEEPER = 0  # in place of a seat


def split_seat(line: str) -> tuple[str, int | None]:
    """A written move may start with the seat that makes it, as in `2 pass`."""
    first, _, rest = " ".join(line.split()).partition(" ")
    return (rest, int(first)) if first.isascii() and first.isdigit() and len(first) < 9 and rest else (line, None)
