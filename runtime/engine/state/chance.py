"""Seeded chance: SplitMix64 and a Fisher-Yates shuffle. Saved games depend on both, so neither may change."""

from collections.abc import Sequence
from typing import TypeVar

from .columns import CHANCE, NOTHING, State

MASK = (1 << 64) - 1
Item = TypeVar("Item")


def draw(s: State) -> int:
    """The next 64 bits."""
    bits: int = (s[CHANCE] + 0x9E3779B97F4A7C15) & MASK
    s[CHANCE] = bits
    bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & MASK
    return bits ^ (bits >> 31)


def below(s: State, limit: int) -> int:
    return (draw(s) * limit) >> 64


def pick(s: State, items: Sequence[Item]) -> Item | int:
    return items[below(s, len(items))] if items else NOTHING


def shuffled(s: State, items: Sequence[Item]) -> tuple[Item, ...]:
    result = list(items)
    for last in range(len(result) - 1, 0, -1):
        other = (draw(s) * (last + 1)) >> 64
        result[last], result[other] = result[other], result[last]
    return tuple(result)
