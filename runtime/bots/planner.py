"""The bot that thinks: it guesses what it cannot see, and searches from there."""

from math import sqrt

from ..engine.game import Scenario
from ..engine.referee import Facts, State
from ..engine.table.types import Json
from . import beam
from .bot import Bot, Look
from .search import Option, Search
from .tree import Node, Tree

# For each step of strength: the lines that a beam keeps, and the states that one decision may try.
BEAM_WIDTH = 6
STATES_OF_A_PLAN = 2500
STATES_WITH_HEURISTIC = 20
STATES_WITH_PLAYOUTS = 1200
GUESSES_WITH_PLAYOUTS = 4


class Planner(Bot):
    def __init__(self, scenario: Scenario, seed: object, strength: int) -> None:
        super().__init__(seed)
        self.strength, self.search = strength, Search(scenario, self.dice)
        self.simulator, self.hides = self.search.simulator, Facts(scenario).hides
        self.suspects = self.search.suspects
        self._plan: list[tuple[Option, State]] = []

    def choose(self, look: Look, moves: list[str], may_wait: bool = False) -> str | None:
        if len(moves) == 1 and not (may_wait and self.search.together):
            return moves[0]
        view = look()
        seat = self.simulator.seats[view["seat"] - 1]
        if self.search.together and self.search.has_heuristic:
            move = self._next_of_plan(view, seat, moves, may_wait)
        else:
            move = self._best_reply(view, seat, moves)
        self.states = self.search.states
        return move

    def _next_of_plan(self, view: Json, seat: int, moves: list[str], may_wait: bool) -> str | None:
        """The plan holds for as long as the table looks as the guess said that it would."""
        while self._plan and self.simulator.view(self._plan[0][1], seat) != view:
            # Other seats may have made the moves in between.
            self._plan = self._plan[1:] if len(self.search.seats) > 1 else []
        if not self._plan or not (may_wait or self._plan[0][0].move in moves):
            guess = self.search.start_at(self.simulator.determiniser(view)(self.dice.seed()), seat, moves)
            width, budget = BEAM_WIDTH * self.strength, STATES_OF_A_PLAN * self.strength
            line = beam.plan(self.search, guess, seat, width, budget, own_move_first=not may_wait)
            self._plan = line.steps() if line else []
        if self._plan and self._plan[0][0].move in moves:
            return self._plan.pop(0)[0].move
        return None if may_wait else self.dice.pick(moves)

    def _best_reply(self, view: Json, seat: int, moves: list[str]) -> str:
        """The move that does best over several guesses, each with a tree of its own."""
        search, guess = self.search, self.simulator.determiniser(view)
        guesses = GUESSES_WITH_PLAYOUTS * self.strength if self.hides and not search.has_heuristic else 1
        budget = (STATES_WITH_HEURISTIC if search.has_heuristic else STATES_WITH_PLAYOUTS) * self.strength
        totals = dict.fromkeys(moves, 0.0)
        for _ in range(guesses):
            root = search.start_at(self._after_others(guess(self.dice.seed()), seat), seat, moves)
            found = Tree(search, root, seat, self.dice).grow(budget // guesses)
            worths = {move: self._trusted(node, seat) for move, node in found.items()}
            for move in moves:
                totals[move] += worths.get(move, min(worths.values(), default=0) - 1)
        # Of equally good moves, doing nothing is the surest to end the turn.
        return max(moves, key=lambda move: (totals[move], move in search.idle))

    def _after_others(self, s: State, seat: int) -> State:
        """Rivals who choose in secret at the same time do so first, or the search would let them see this move."""
        for other in self.simulator.to_act(s) if self.hides and not self.search.together else ():
            options = [each for each in self.search.options(s, other) if each.seat == other] if other != seat else []
            after = self.search.tried(s, self.dice.pick(options)) if options else None
            if after and seat in self.simulator.to_act(after):
                s = after
        return s

    def _trusted(self, node: Node, seat: int) -> float:
        """A mean of few playouts may be luck."""
        doubt = 0 if node.certain or self.search.has_heuristic else 1 / sqrt(node.visits)
        return node.worth[seat] - doubt
