"""Looks ahead to the end of the turn, with the rivals' responses, in a game that is too long to play out.

A line is worth the lead in standing where the turn ends, and a node is worth its mover's best line.
"""

from math import log, sqrt

from ..engine.referee import State
from .playouts import Worth
from .search import Option, Search
from .standing import WON, Standing

LONGEST_TURN = 200


class Node:
    __slots__ = ("certain", "children", "mover", "state", "untried", "visits", "worth")

    def __init__(self, state: State, worth: Worth, certain: bool) -> None:
        self.state, self.worth, self.certain = state, worth, certain
        self.children: dict[str, Node] = {}
        self.untried: list[Option] | None = None
        self.mover, self.visits = 0, 1


class TurnTree:
    """On one guess."""

    def __init__(self, search: Search, standing: Standing, state: State, options: list[Option]) -> None:
        self.search, self.standing, self.seat = search, standing, options[0].seat
        self.root = Node(state, dict.fromkeys(search.seats, 0.0), False)
        self.root.untried, self.root.mover = list(options), self.seat
        self._hints = [standing.hint(state, seat) for seat in search.seats]

    def grow(self, budget: int) -> dict[str, Node]:
        """Each of the seat's moves is tried at least once. Returns where they lead."""
        limit, root = self.search.states + budget, self.root
        while not root.certain and (root.untried or self.search.states < limit):
            self._visit(root)
        return root.children

    def _visit(self, node: Node) -> None:
        search = self.search
        if node.untried is None:
            node.untried = list(search.dice.shuffled(search.options(node.state, self.seat)))
            node.mover = node.untried[0].seat if node.untried else self.seat
        if node.untried:
            option = node.untried.pop()
            if (after := search.tried(node.state, option)) is not None:
                node.children[option.move] = self._leaf(after)
        elif open_ := [child for child in node.children.values() if not child.certain]:
            worths = [child.worth[node.mover] for child in open_]
            reach = ((max(worths) - min(worths)) or 1) * sqrt(log(node.visits))
            self._visit(max(open_, key=lambda child: child.worth[node.mover] + reach / sqrt(child.visits)))
        best = max(node.children.values(), key=lambda child: child.worth[node.mover], default=node)
        wins = best.certain and best.worth[node.mover] > WON / 2
        node.certain = wins or (not node.untried and all(child.certain for child in node.children.values()))
        node.worth, node.visits = best.worth, node.visits + 1

    def _leaf(self, state: State) -> Node:
        search, s, is_beyond = self.search, state, self.search.simulator.is_beyond
        for _ in range(LONGEST_TURN):
            option = None if is_beyond(s, self.root.state) else search.any_option(s, prefers_idle=True)
            if not option or (after := search.tried(s, option)) is None:
                break
            s = after
        own = [self._standing(s, seat, hint) for seat, hint in zip(search.seats, self._hints, strict=True)]
        return Node(state, search.leads(s, own), is_beyond(state, self.root.state))

    def _standing(self, s: State, seat: int, hint_before: int) -> float:
        standing = self.standing
        if standing.hint_knows_the_goal:
            return standing.by_the_hint(s, seat)
        return standing.judged(s, seat, hint_before, is_fine=not standing.has_hint).value
