"""Bounds that turn a runaway rule into an error. They lie far above what real games use."""

import time

from .errors import RuleFault

MOST_STEPS = 2_000_000
MOST_SECONDS = 3
PORTION = 1000
MOST_NESTED_EVENTS = 200
MOST_PIECES = 100_000
MOST_SEATS = 100
MOST_MOVES = 20_000
LARGEST_NUMBER = 10**12


class Meter:
    """Counts the steps of one request. Loops pay for their whole list before they start.

    Steps are handed out in portions, so the busiest loops need only subtract from `left`, and call `refill` below 0.
    """

    __slots__ = ("deadline", "left", "spent")

    def __init__(self) -> None:
        self.deadline = 0.0
        self.reset()

    def reset(self) -> None:
        self.left, self.spent = PORTION, 0

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            self.refill()

    def refill(self) -> None:
        if not self.spent:
            self.deadline = time.thread_time() + MOST_SECONDS
        self.spent += PORTION - self.left
        # The clock catches steps that are few but huge, such as searches of a very long list.
        if self.spent > MOST_STEPS or time.thread_time() > self.deadline:
            raise RuleFault("The rules took too many steps without waiting for a player.")
        self.left = PORTION


def bounded(number: int) -> int:
    if abs(number) > LARGEST_NUMBER:
        raise RuleFault(f"A number grew beyond {LARGEST_NUMBER:,}.")
    return number
