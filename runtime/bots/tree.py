"""Monte Carlo tree search on one guess, in which each seat plays for itself.

With a heuristic, a line is judged where the turn ends, and a node is worth its mover's best line.
Without one, lines are played to the end by chance, and a node is worth their mean, unless its result is certain.
"""

from math import log, sqrt

from ..engine.referee import State
from .bot import Dice
from .search import WON, Option, Search

EXPLORATION = 1.0
LONGEST_PLAYOUT = 2000
Worth = dict[int, float]  # for each seat


class Node:
    __slots__ = ("certain", "children", "mover", "state", "untried", "visits", "worth")

    def __init__(self, state: State, worth: Worth, certain: bool) -> None:
        self.state, self.worth, self.certain = state, worth, certain
        self.children: dict[str, Node] = {}
        self.untried: list[Option] | None = None
        self.mover, self.visits = 0, 1


class Tree:
    def __init__(self, search: Search, state: State, seat: int, dice: Dice) -> None:
        self.search, self.seat, self.dice = search, seat, dice
        self.root = Node(state, dict.fromkeys(search.seats, 0.0), False)
        self.lowest, self.highest = float("inf"), float("-inf")

    def grow(self, budget: int) -> dict[str, Node]:
        """Each of the seat's moves is tried at least once. Returns where they lead."""
        limit, root = self.search.states + budget, self.root
        while not root.certain and (root.untried != [] or self.search.states < limit):
            self._visit(root)
        return root.children

    def _visit(self, node: Node) -> Worth:
        search = self.search
        if node.untried is None:
            options = search.options(node.state, self.seat)
            node.untried = list(self.dice.shuffled([each for each in options if each.seat == options[0].seat]))
            node.mover = options[0].seat if options else 0
        found = node.worth
        if node.untried:
            option = node.untried.pop()
            if (after := search.tried(node.state, option)) is not None:
                child = node.children[option.move] = self._leaf(after)
                found = child.worth
        elif open_ := [child for child in node.children.values() if not child.certain]:
            found = self._visit(self._most_promising(node, open_))
        self._update(node, found)
        return found

    def _most_promising(self, node: Node, children: list[Node]) -> Node:
        worths = [child.worth[node.mover] for child in children]
        spread = (max(worths) - min(worths) if self.search.has_heuristic else self.highest - self.lowest) or 1
        reach = EXPLORATION * spread * sqrt(log(node.visits))
        return max(children, key=lambda child: child.worth[node.mover] + reach / sqrt(child.visits))

    def _update(self, node: Node, found: Worth) -> None:
        node.visits += 1
        best = max(node.children.values(), key=lambda child: child.worth[node.mover], default=node)
        wins = best.certain and self._is_win(best.worth, node.mover)
        node.certain = wins or (not node.untried and all(child.certain for child in node.children.values()))
        if node.certain or self.search.has_heuristic:
            node.worth = best.worth
        else:
            node.worth = {seat: mean + (found[seat] - mean) / node.visits for seat, mean in node.worth.items()}

    def _is_win(self, worth: Worth, seat: int) -> bool:
        """Nothing can be better, which is not so where the rules keep a score."""
        if self.search.has_heuristic:
            return worth[seat] > WON / 2
        return not self.search.keeps_score and worth[seat] > 0

    def _leaf(self, state: State) -> Node:
        search, s = self.search, state
        for _ in range(LONGEST_PLAYOUT):
            if self._ends(s) or not (options := search.options(s, self.seat)):
                break
            idle = [each for each in options if each.move in search.idle] if search.has_heuristic else None
            if (after := search.tried(s, self.dice.pick(idle or options))) is None:
                break
            s = after
        return Node(state, self._worth(s), self._ends(state))

    def _ends(self, s: State) -> bool:
        simulator = self.search.simulator
        if self.search.has_heuristic:
            return simulator.is_beyond(s, self.root.state)
        return simulator.winners(s) is not None

    def _worth(self, s: State) -> Worth:
        """Each seat's lead over the best of those outside its team."""
        search = self.search
        if search.has_heuristic:
            own = [search.standing(s, seat) for seat in search.seats]
        else:
            own = list(search.simulator.scores(s) or [0] * len(search.seats))
        teams, standing = [search.team(s, seat) for seat in search.seats], dict(zip(search.seats, own, strict=True))
        rivals = [max((standing[seat] for seat in standing if seat not in team), default=0) for team in teams]
        worth = {seat: float(mine - theirs) for seat, mine, theirs in zip(search.seats, own, rivals, strict=True)}
        self.lowest, self.highest = min(self.lowest, *worth.values()), max(self.highest, *worth.values())
        return worth
