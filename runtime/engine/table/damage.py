"""What is wrong with a table or a saved game, and where."""

import reprlib
from collections.abc import Iterator
from contextlib import contextmanager

from ..errors import TableError

Path = tuple[str | int, ...]  # the keys and positions that lead to a part
LONGEST_PATH = 100


class Damage(TableError):
    """A part that the compiler cannot have written. It learns its path on its way out."""

    def __init__(self, problem: str, *path: str | int) -> None:
        super().__init__(problem)
        self.problem, self.path = problem, path

    def below(self, *steps: str | int) -> "Damage":
        self.path = (*steps, *self.path)
        return self

    @property
    def fault(self) -> str:
        """Where and what, without a remedy."""
        where = "/".join(str(step) if str(step).isprintable() else brief(step) for step in self.path)
        return f"at {where[:LONGEST_PATH]}, {self.problem}" if where else self.problem

    def __str__(self) -> str:
        return f"The rule table is damaged: {self.fault}. Compile its set again."


@contextmanager
def inside(*path: str | int) -> Iterator[None]:
    try:
        yield
    except Damage as damage:
        damage.below(*path)
        raise


def require(holds: object, problem: str, *path: str | int) -> None:
    if not holds:
        raise Damage(problem, *path)


def unlike(value: object, wanted: str) -> Damage:
    return Damage(f"{brief(value)} is not {wanted}")


def brief(value: object) -> str:
    """Short, and with no character that could steer a terminal."""
    return reprlib.repr(value)[:60]
