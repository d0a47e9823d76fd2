"""The forward model: who may act in a state, which moves are legal, and the state after each."""

from functools import cached_property
from itertools import compress

from ..cache import Cache
from ..errors import RuleFault
from ..link.actions import Action
from ..link.nodes import Formula, Node
from ..link.routines import Ask
from ..run.runner import Runner
from ..state.chance import MASK
from ..state.columns import CHANCE, OFFERS, STACK, WINNERS, Items, State
from ..state.knowledge import EVERYONE
from .plans import NO_MOVES, Plan
from .spelling import Moves, Speller, Spelling

Offer = tuple[str, tuple[int, ...]]
STEPS_OF_AN_AUTOMATIC_MOVE = 100


class Search:
    """Finds the moves of some actions for one seat."""

    def __init__(self, runner: Runner, seat: int, finders: list[tuple[Formula, Speller]]) -> None:
        finders = [(formula, speller) for formula, speller in finders if formula.body is not NO_MOVES]
        self.runner, self.seat, self.spellers = runner, seat, [speller.moves for _, speller in finders]
        calls = [Node("call", data=formula, reads=formula.body.reads) for formula, _ in finders]
        self.formula = Formula(Node("list", calls))

    def moves(self, s: State) -> Moves:
        moves: Moves = {}
        results, seat = self.runner.backend.formulas[self.formula](s), self.seat
        for found, spell in compress(zip(results, self.spellers), results):  # noqa: B905 (slower)
            moves |= spell(s, seat, found)
        return moves


class ForwardModel:
    """Plays one linked scenario. Seats are their pieces here, and states are never changed."""

    def __init__(self, runner: Runner) -> None:
        self.runner, self.world, self.program = runner, runner.world, runner.program
        self.spelling = Spelling(runner)
        runner.questions.only_answer = self.spelling.only_answer
        self.seat_numbers = {seat: number for number, seat in enumerate(self.world.seats, 1)}
        self._automatic = [(action, action.automatic) for action in self.program.actions.values() if action.automatic]
        self._spellers: Cache[Action, Speller] = Cache(lambda action: Speller(self.spelling, action, action.types))
        self._finders = Cache(self._finder)
        self._searches = Cache(self._search)
        self._offered: Cache[Offer, list[tuple[int, Search]]] = Cache(
            lambda offer: [(seat, self._searches[offer[0], seat]) for seat in offer[1]]
        )
        flow = self.program.table["flow"]
        self._score = runner.linker.formula(flow["score"], ["seat"], "flow.score") if "score" in flow else None

    def start(self, seed: int) -> State:
        return self.runner.request(self._start, seed)

    def legal(self, s: State) -> dict[int, Moves]:
        """The legal moves of each seat that is to act, in a stable order."""
        return self.runner.request(self._legal, s)

    def legal_corrections(self, s: State) -> Moves:
        """They name only what everyone sees, and wait while a question is open."""
        return self.runner.request(self._legal_corrections, s)

    def play(self, s: State, seat: int, action: Action | None, args: Items) -> State:
        """The state after a legal move. Without an action, the move answers the question."""
        return self.runner.request(self._play, s, seat, action, args)

    def question(self, s: State) -> tuple[Ask, int, Items] | None:
        """The question that waits, the seat that must answer, and the arguments of the question's formulas."""
        if s[STACK]:
            name, pc, values = s[STACK][-1]
            if question := self.program.routines[name].questions.get(pc):
                return question, values[-1], values
        return None

    def to_act(self, s: State) -> tuple[int, ...]:
        if asked := self.question(s):
            return (asked[1],)
        seats: tuple[int, ...] = s[OFFERS][-1][1] if s[OFFERS] else ()
        return seats

    def winners(self, s: State) -> tuple[int, ...] | None:
        """Their numbers, once the game is over."""
        return None if s[WINNERS] is None else tuple(map(self.seat_numbers.__getitem__, s[WINNERS]))

    def scores(self, s: State) -> tuple[int, ...] | None:
        return None if s[WINNERS] is None else self.runner.request(self._scores, s)

    def _scores(self, s: State) -> tuple[int, ...]:
        score, seats = self._score, self.world.seats
        return tuple(self.runner.evaluate(score, s, seat) if score else int(seat in s[WINNERS]) for seat in seats)

    def _finder(self, key: tuple[Action, int]) -> tuple[Formula, Speller]:
        return Plan(self.runner.linker, *key).search(), self._spellers[key[0]]

    def _search(self, key: tuple[str, int]) -> Search:
        phase, seat = key
        offered = [action for action in self.program.actions.values() if action.is_offered(phase)]
        return Search(self.runner, seat, [self._finders[action, seat] for action in offered])

    def _start(self, seed: int) -> State:
        s = self.runner.blank[:]
        s[CHANCE] = seed & MASK
        self.runner.run(s, "flow", 0, ())
        self._make_automatic_moves(s)
        return s

    def _legal(self, s: State) -> dict[int, Moves]:
        if not s[STACK]:
            return {}
        name, pc, values = s[STACK][-1]
        routine = self.program.routines[name]
        if question := routine.questions.get(pc):
            seat, options = values[-1], self.runner.evaluate(question.options, s, *values)
            return {seat: self.spelling.answers(s, question, seat, options)}
        legal, is_stuck = {}, True
        for seat, search in self._offered[s[OFFERS][-1]]:
            legal[seat] = moves = search.moves(s)
            if moves:
                is_stuck = False
        if is_stuck and legal:
            raise RuleFault(f"Nobody has a legal move in the phase {s[OFFERS][-1][0]}.", routine.sites[pc])
        return legal

    def _legal_corrections(self, s: State) -> Moves:
        return self._corrections.moves(s) if s[OFFERS] and not self.question(s) else {}

    @cached_property
    def _corrections(self) -> Search:
        return Search(self.runner, EVERYONE, [self._finders[action, EVERYONE] for action in self.program.corrections])

    def _play(self, s: State, seat: int, action: Action | None, args: Items) -> State:
        s = s[:]
        if action is None:
            self.runner.answer(s, args[0])
        else:
            self.runner.run(s, action.key, 0, (*args, seat))
        if self._automatic:
            self._make_automatic_moves(s)
        return s

    def _make_automatic_moves(self, s: State) -> None:
        while s[OFFERS] and (forced := self._forced_move(s)):
            # Each time that a loop waits, the rest of its list is copied into its frame.
            copied = sum(len(value) for _, _, values in s[STACK] for value in values if isinstance(value, tuple))
            self.runner.meter.spend(STEPS_OF_AN_AUTOMATIC_MOVE + copied // 16)
            self.runner.run(s, forced[0].key, 0, (forced[1],))

    def _forced_move(self, s: State) -> tuple[Action, int] | None:
        formulas = self.runner.backend.formulas
        for seat in s[OFFERS][-1][1]:
            for action, is_automatic in self._automatic:
                if formulas[is_automatic](s, seat) and not self.question(s):
                    moves = self._searches[s[OFFERS][-1][0], seat].moves(s)
                    if len(moves) == 1 and action.name in moves:
                        return action, seat
        return None
