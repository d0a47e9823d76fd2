"""How deep linking and running can go: through an expression, the values that it uses, and the rules on those."""

import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter

from .damage import Damage, brief

MOST_LEVELS = 1000
# The linker may copy a small value around its arguments, which then lie that much deeper.
LEVELS_OF_AN_ARGUMENT = 15
# A level takes up to five calls, so Python's own limit is enough for this many, and for whoever calls the engine.
LEVELS_OF_A_PLAIN_STACK = 150
CALLS_OF_A_DEEP_STACK = 8 * MOST_LEVELS


class TooDeep(Damage):
    """Code beyond the limit. The compiler can write it, and so has words of its own for it."""


def allow(levels: int) -> None:
    """Refuses a depth beyond the limit, and sees to it that one within it fits on Python's stack."""
    if levels > MOST_LEVELS:
        raise TooDeep(f"the rules are nested more than {MOST_LEVELS:,} levels deep")
    if levels > LEVELS_OF_A_PLAIN_STACK:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), CALLS_OF_A_DEEP_STACK))


class Uses:
    """Which pieces of code use which, and at what level."""

    def __init__(self) -> None:
        self._own: dict[str, int] = {}
        self._used: defaultdict[str, dict[str, int]] = defaultdict(dict)

    def reaches(self, user: str, level: int) -> None:
        self._own[user] = max(level, self._own.get(user, 0))

    def add(self, user: str, used: str, level: int) -> None:
        levels = self._used[user]
        if level > levels.get(used, -1):
            levels[used] = level

    def deepest(self) -> int:
        """Raises Damage for a circle."""
        # Only what both uses and is used needs to be put in order.
        between = {used for levels in self._used.values() for used in levels if used in self._used}
        graph = {user: between.intersection(self._used[user]) for user in sorted(between)}
        try:
            in_order = [*TopologicalSorter(graph).static_order(), *(self._used.keys() - between)]
        except CycleError as error:
            raise Damage(f"{brief(min(error.args[1]))} depends on itself") from None
        depths = dict(self._own)
        for user in in_order:
            below = [level + depths.get(used, 0) for used, level in self._used[user].items()]
            depths[user] = max(depths.get(user, 0), *below)
        return max(depths.values(), default=0)
