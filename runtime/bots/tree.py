"""Monte Carlo tree search for a game with no secrets and no chance.

A result that is certain is passed up the tree. Until a move has been tried often, it is judged by all the playouts in
which it was made at all (RAVE).
"""

from math import log, sqrt

from ..engine.referee import State
from .playouts import Playouts, Worth
from .search import Option, Search

EXPLORATION = 0.3
DOUBT = 0.1
BIAS = 0.04  # how far the worth of making a move later may be from that of making it now


class Mean:
    __slots__ = ("count", "total")

    def __init__(self) -> None:
        self.count, self.total = 0, 0.0

    def add(self, worth: float) -> None:
        self.count, self.total = self.count + 1, self.total + worth


class Node:
    __slots__ = ("certain", "children", "later", "options", "own", "state", "visits")

    def __init__(self, state: State, options: list[Option] | None = None) -> None:
        self.state, self.options = state, options
        self.children: dict[str, Node] = {}
        self.own = Mean()  # for the seat that moved here
        self.later: dict[str, Mean] = {}  # for its mover, by move
        self.certain: Worth | None = None
        self.visits = 0


class Tree:
    def __init__(self, search: Search, playouts: Playouts, state: State, options: list[Option]) -> None:
        self.search, self.playouts = search, playouts
        self.root = Node(state, list(search.dice.shuffled(options)))
        self.lowest = self.highest = 0.0

    def best(self, budget: int) -> str | None:
        limit, root = self.search.states + budget, self.root
        while root.certain is None and root.options and (self.search.states < limit or self._untried(root)):
            self._visit(root, [])
        return max(root.options or (), key=lambda each: self._trusted(root, each)).move if root.options else None

    def _untried(self, node: Node) -> list[Option]:
        return [each for each in node.options or () if each.move not in node.children]

    def _visit(self, node: Node, played: list[Option]) -> Worth:
        search, depth = self.search, len(played)
        if node.options is None:
            node.options = list(search.dice.shuffled(search.options(node.state)))
        if not node.options:
            node.certain = self.playouts.play(node.state, played)
            return node.certain
        open_ = self._untried(node) or [each for each in node.options if node.children[each.move].certain is None]
        option = max(open_, key=lambda each: self._promise(node, each))
        played.append(option)
        node.visits += 1
        if child := node.children.get(option.move):
            worth = self._visit(child, played)
        elif (after := search.tried(node.state, option)) is None:
            node.options.remove(option)
            return self._settled(node) or self.playouts.play(node.state, played[:-1])
        else:
            child, worth = node.children.setdefault(option.move, Node(after)), self.playouts.play(after, played)
            child.certain = None if search.simulator.winners(after) is None else worth
            self.lowest, self.highest = min(self.lowest, *worth.values()), max(self.highest, *worth.values())
        child.own.add(worth[option.seat])
        for move in dict.fromkeys(each.move for each in played[depth:] if each.seat == option.seat):
            node.later.setdefault(move, Mean()).add(worth[option.seat])
        return self._settled(node) or worth

    def _settled(self, node: Node) -> Worth | None:
        """Nothing can be better than a win, which is not so where the rules keep a score."""
        mover = node.options[0].seat if node.options else 0
        known = [each.certain for each in node.children.values() if each.certain is not None]
        best = max(known, key=lambda worth: worth[mover], default=None)
        is_win = best and best[mover] > 0.5 and not self.playouts.standing.keeps_score
        node.certain = best if is_win or len(known) == len(node.options or ()) else None
        return node.certain

    def _worth(self, node: Node, option: Option) -> tuple[float, int]:
        """With how often it has been tried."""
        child, later = node.children.get(option.move), node.later.get(option.move)
        if not later:
            return self.highest, 0
        if not child:
            return later.total / later.count, 0
        own = child.own
        share = later.count / (later.count + own.count + BIAS * later.count * own.count)
        return share * later.total / later.count + (1 - share) * own.total / own.count, own.count

    def _promise(self, node: Node, option: Option) -> float:
        worth, visits = self._worth(node, option)
        return worth + EXPLORATION * (self.highest - self.lowest) * sqrt(log(node.visits + 1) / (visits + 1))

    def _trusted(self, node: Node, option: Option) -> float:
        child = node.children.get(option.move)
        if child and child.certain is not None:
            return child.certain[option.seat]
        # A mean of few playouts may be luck, but it is never as bad as the worst that is certain.
        worth, visits = self._worth(node, option)
        spread = self.highest - self.lowest
        doubted = max(
            worth - DOUBT * spread / sqrt(visits + 1),
            self.lowest + DOUBT * spread * (worth - self.lowest + 1) / (spread + 1),
        )
        return doubted if child and node.certain is None else float("-inf")
