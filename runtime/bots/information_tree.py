"""Monte Carlo tree search over information sets, for a game with secrets or chance.

Each playout has a guess of its own. A seat's later choices are learnt for what it will know then, and not for the
guess, so it looks before it leaps and counts on no luck. The bot's own moves all meet the same guesses, and the worse
half is dropped again and again (sequential halving).
"""

from collections.abc import Callable, Hashable
from math import log, sqrt

from ..engine.referee import State
from .playouts import Playouts, Worth
from .search import Option, Search
from .tree import Mean

EXPLORATION = 0.5
DEEPEST = 40


class InformationTree:
    def __init__(self, search: Search, playouts: Playouts) -> None:
        self.search, self.playouts, self.simulator = search, playouts, search.simulator
        self._nodes: dict[Hashable, dict[str, Mean]] = {}
        self.lowest = self.highest = 0.0

    def best(self, guess: Callable[[], State], options: list[Option], budget: int) -> str | None:
        search, totals = self.search, dict.fromkeys(options, 0.0)
        end = search.states + budget
        while len(totals) > 1:
            limit = search.states + (end - search.states) // (len(totals) - 1).bit_length()
            while True:
                s = guess()
                found = {option: self._tried(s, option) for option in totals}
                known = [worth for worth in found.values() if worth is not None]
                for option, worth in found.items():
                    totals[option] += min(known, default=0) - 1 if worth is None else worth
                if search.states >= limit:
                    break
            # Of equally good moves, doing nothing is the surest to end the turn.
            ranked = sorted(totals, key=lambda option: (-totals[option], option.move not in search.idle))
            totals = {option: totals[option] for option in ranked[: (len(ranked) + 1) // 2]}
        return next((option.move for option in totals), None)

    def _tried(self, s: State, option: Option) -> float | None:
        after = self.search.tried(s, option)
        return None if after is None else self._descend(after, [option])[option.seat]

    def _descend(self, s: State, played: list[Option]) -> Worth:
        search, path, is_new = self.search, list[tuple[Mean, int]](), False
        while not is_new and len(played) < DEEPEST and (options := search.options(s)):
            option, mean = options[0], None
            if len(options) > 1:
                node = self._nodes.setdefault(
                    (len(played), self.simulator.beliefs.outlook(s, option.seat), option.seat), {}
                )
                option = self._chosen(node, options)
                is_new, mean = option.move not in node, node.setdefault(option.move, Mean())
            if (after := search.tried(s, option)) is not None:
                played.append(option)
                s = after
            path += [(mean, option.seat)] if mean else []
            is_new = is_new or after is None
        worth = self.playouts.play(s, played)
        self.lowest, self.highest = min(self.lowest, *worth.values()), max(self.highest, *worth.values())
        for mean, seat in path:
            mean.add(worth[seat])
        return worth

    def _chosen(self, node: dict[str, Mean], options: list[Option]) -> Option:
        if untried := [each for each in options if each.move not in node or not node[each.move].count]:
            return self.search.dice.pick(untried)
        means = [node[each.move] for each in options]
        reach = EXPLORATION * (self.highest - self.lowest) * sqrt(log(sum(each.count for each in means)))
        promises = [each.total / each.count + reach / sqrt(each.count) for each in means]
        return options[promises.index(max(promises))]
