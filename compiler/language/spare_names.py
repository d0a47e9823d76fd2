"""Names for what the compiler adds to a table. They give way to an author's own."""

from collections.abc import Container
from itertools import chain, count


def spare_name(wanted: str, *taken: Container[str]) -> str:
    names = chain([wanted], (f"{wanted}_{number}" for number in count(2)))
    return next(name for name in names if not any(name in each for each in taken))
