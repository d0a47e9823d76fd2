"""Going from piece to piece, to those that a field or a value names."""

from collections.abc import Callable

from ..limits import Meter
from ..state.columns import Items, Value

UNREACHABLE = 999_999


def distance(meter: Meter, start: int, goal: int, neighbours: Callable[[int], Items]) -> int:
    """The fewest steps from one piece to another."""
    ring, reached, steps = {start}, {start}, 0
    while ring and goal:
        if goal in ring:
            return steps
        outer: list[int] = []
        for piece in ring:
            more = neighbours(piece)
            meter.spend(len(more))
            outer += more
        ring = set(outer) - reached
        reached |= ring
        steps += 1
    return UNREACHABLE


def connected(meter: Meter, start: int, among: Items, neighbours: Callable[[int], Items]) -> Items:
    """A piece, and all of `among` that can be reached from it without leaving them."""
    meter.spend(len(among))
    found, left = [start] if start else [], set(among) - {start}
    for piece in found:
        more = neighbours(piece)
        meter.spend(len(more))
        for other in more:
            if other in left:
                left.remove(other)
                found.append(other)
    return tuple(found)


WALKS: dict[str, Callable[..., Value]] = {"distance": distance, "connected": connected}
