"""The forward model: who may act in a state, which moves are legal, and the state after each."""

from collections.abc import Iterable
from functools import cached_property

from ..cache import Cache
from ..errors import RuleFault
from ..limits import ITEMS_SCANNED_IN_A_STEP
from ..link.actions import Action
from ..link.nodes import Formula, Node
from ..link.routines import Ask
from ..run.runner import Runner
from ..state.chance import MASK
from ..state.columns import CHANCE, OFFERS, PHASE, STACK, WINNERS, Items, State
from ..state.knowledge import EVERYONE
from .plans import Plan
from .spelling import Moves, Speller, Spelling

Offer = tuple[str, tuple[int, ...]]
STEPS_OF_AN_AUTOMATIC_MOVE = 100


class ForwardModel:
    """Plays one linked scenario. Seats are their pieces here, and states are never changed."""

    def __init__(self, runner: Runner) -> None:
        self.runner, self.world, self.program = runner, runner.world, runner.program
        self._routines = self.program.routines
        self.spelling = Spelling(runner)
        runner.questions.only_answer = self.spelling.only_answer
        self.seat_numbers = {seat: number for number, seat in enumerate(self.world.seats, 1)}
        self._automatic = [(action, action.automatic) for action in self.program.actions.values() if action.automatic]
        self._spellers: Cache[Action, Speller] = Cache(lambda action: Speller(self.spelling, action, action.types))
        self._plans = Cache(self._plan)
        self._searches = Cache(self._search_in_phase)
        self._offered: Cache[Offer, list[tuple[int, Formula]]] = Cache(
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

    def _plan(self, key: tuple[Action, int]) -> Node:
        action, seat = key
        return Plan(self.runner.linker, action, seat).search(self._spellers[action])

    def _search(self, actions: Iterable[Action], seat: int) -> Formula:
        return Formula(Node("merged", [self._plans[action, seat] for action in actions]))

    def _search_in_phase(self, key: tuple[str, int]) -> Formula:
        phase, seat = key
        return self._search((action for action in self.program.actions.values() if action.is_offered(phase)), seat)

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
        if pc in (questions := self._routines[name].questions):
            seat, options = values[-1], self.runner.evaluate(questions[pc].options, s, *values)
            return {seat: self.spelling.answers(s, questions[pc], seat, options)}
        legal, formulas = {}, self.runner.backend.formulas
        for seat, search in self._offered[s[OFFERS][-1]]:
            legal[seat] = moves = formulas[search](s)
        if legal and not moves and not any(legal.values()):
            raise RuleFault(f"Nobody has a legal move in the phase {s[PHASE]}.", self._routines[name].sites[pc])
        return legal

    def _legal_corrections(self, s: State) -> Moves:
        return self.runner.evaluate(self._corrections, s) if s[OFFERS] and not self.question(s) else {}

    @cached_property
    def _corrections(self) -> Formula:
        return self._search(self.program.corrections, EVERYONE)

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
            # The action checks the meter first, and so names its line.
            self.runner.meter.left -= STEPS_OF_AN_AUTOMATIC_MOVE + copied // ITEMS_SCANNED_IN_A_STEP
            self.runner.run(s, forced[0].key, 0, (forced[1],))

    def _forced_move(self, s: State) -> tuple[Action, int] | None:
        formulas = self.runner.backend.formulas
        for seat in s[OFFERS][-1][1]:
            for action, is_automatic in self._automatic:
                if formulas[is_automatic](s, seat) and not self.question(s):
                    moves = formulas[self._searches[s[PHASE], seat]](s)
                    if len(moves) == 1 and action.name in moves:
                        return action, seat
        return None
