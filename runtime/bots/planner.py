"""The bot that thinks: it guesses what it cannot see, and searches in the way that suits the game."""

from collections.abc import Callable
from itertools import count

from ..engine.game import Scenario
from ..engine.referee import State
from ..engine.table.types import Json
from .beam import Beam
from .bot import Bot, Look
from .information_tree import InformationTree
from .partners import Partners
from .playouts import Playouts
from .search import Option
from .study import Method, study_of
from .tree import Tree
from .turn_tree import TurnTree

# For each step of strength.
LINES_OF_A_PLAN = 8
STATES_OF_A_PLAN = 3000
STATES_OF_A_TURN = 16
STATES_OF_PLAYOUTS = 1200
GUESSES_OF_PLAYOUTS = 50  # after so many they come again, with other luck
GUESSES_FOR_PARTNERS = 8
FEWEST_MOVES_OF_A_PLAN = 6


class Planner(Bot):
    def __init__(self, scenario: Scenario, seed: object, strength: int) -> None:
        super().__init__(seed)
        self.strength, self.study = strength, study_of(scenario)
        self.search, self.simulator = self.study.search(self.dice), self.study.simulator
        self.suspects = self.search.suspects
        self._plan: list[tuple[Option, State]] = []

    def choose(self, look: Look, moves: list[str], may_wait: bool = False) -> str | None:
        if len(moves) == 1 and not (may_wait and self.search.together):
            return moves[0]
        view = look()
        seat = self.simulator.seats[view["seat"] - 1]
        if self.study.method is Method.PLAN:
            move = self._next_of_plan(view, seat, moves, may_wait)
        else:
            move, may_wait = self._best_move(self._guesser(view, seat), seat, moves), False
        self.states = self.search.states
        return move or (None if may_wait else self.dice.pick(moves))

    def _guesser(self, view: Json, seat: int) -> Callable[[], State]:
        guess = self.simulator.determiniser(view, self.study.clues)
        return lambda: self.search.after_secret_choices(guess(self.dice.seed()), seat)

    def _next_of_plan(self, view: Json, seat: int, moves: list[str], may_wait: bool) -> str | None:
        """The plan holds for as long as the table looks as the guess said that it would."""
        while self._plan and self.simulator.view(self._plan[0][1], seat) != view:
            # Other seats may have made the moves in between.
            self._plan = self._plan[1:] if len(self.search.seats) > 1 else []
        if not self._plan or not (may_wait or self._plan[0][0].move in moves):
            self._plan = self._new_plan(view, seat, moves, may_wait)
        return self._plan.pop(0)[0].move if self._plan and self._plan[0][0].move in moves else None

    def _new_plan(self, view: Json, seat: int, moves: list[str], may_wait: bool) -> list[tuple[Option, State]]:
        search, study, guess = self.search, self.study, self._guesser(view, seat)
        guesses = [guess() for _ in range(1 if study.is_certain else 1 + self.strength)]
        first = search.options(guesses[0], seat) if may_wait else search.own_options(guesses[0], seat, moves)
        turns = max(1, int(FEWEST_MOVES_OF_A_PLAN / max(1, study.moves_in_a_turn))) if study.moves_in_a_turn < 3 else 1
        beam = Beam(search, study.standing, guesses, seat, turns)
        line = beam.plan(first, LINES_OF_A_PLAN * self.strength, STATES_OF_A_PLAN * self.strength)
        return line.steps() if line else []

    def _best_move(self, guess: Callable[[], State], seat: int, moves: list[str]) -> str | None:
        search, study, root = self.search, self.study, guess()
        if not (options := search.own_options(root, seat, moves)):
            return None
        if study.method is Method.TELL:
            guesses = [root, *(guess() for _ in range(GUESSES_FOR_PARTNERS * self.strength - 1))]
            return Partners(search, study, guesses, seat).best(options)
        if study.method is Method.LOOK_AHEAD:
            found = TurnTree(search, study.standing, root, options).grow(STATES_OF_A_TURN * self.strength)
            # Of equally good moves, doing nothing is the surest to end the turn.
            return max(reversed(found), key=lambda move: (found[move].worth[seat], move in search.idle), default=None)
        playouts, budget = Playouts(search, study, root), STATES_OF_PLAYOUTS * self.strength
        if study.is_certain:
            return Tree(search, playouts, root, options).best(budget)
        return InformationTree(search, playouts).best(self._reusing(guess), options, budget)

    def _reusing(self, guess: Callable[[], State]) -> Callable[[], State]:
        """A guess costs as much as several moves."""
        made, numbers, most = list[State](), count(), GUESSES_OF_PLAYOUTS * self.strength if self.study.hides else 1

        def another() -> State:
            if (number := next(numbers)) < most:
                made.append(guess())
            return self.simulator.reseeded(made[number % most], self.dice.seed())

        return another
