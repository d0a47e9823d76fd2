"""Bounds that turn a runaway rule into an error. They lie far above what real games use."""

from .errors import RuleFault

MOST_STEPS = 2_000_000
MOST_NESTED_EVENTS = 200
MOST_PIECES = 100_000
MOST_SEATS = 100
MOST_MOVES = 20_000
LARGEST_NUMBER = 10**12


class Meter:
    """Counts the steps of one request. Loops pay for their whole list before they start."""

    __slots__ = ("left",)

    def __init__(self) -> None:
        self.left = MOST_STEPS

    def reset(self) -> None:
        self.left = MOST_STEPS

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise out_of_steps()


def out_of_steps() -> RuleFault:
    return RuleFault(f"The rules took more than {MOST_STEPS:,} steps without waiting for a player.")


def bounded(number: int) -> int:
    if abs(number) > LARGEST_NUMBER:
        raise RuleFault(f"A number grew beyond {LARGEST_NUMBER:,}.")
    return number
