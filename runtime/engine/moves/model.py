"""The forward model: who may act in a state, which moves are legal, and the state after each."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property

from ..cache import Cache
from ..errors import RuleFault
from ..limits import ITEMS_SCANNED_IN_A_STEP
from ..link.actions import Action
from ..link.nodes import Formula, Node
from ..link.routines import Ask
from ..messages import say
from ..run.runner import Runner
from ..state.chance import MASK
from ..state.columns import CHANCE, OFFERS, PHASE, STACK, WINNERS, Items, State
from ..state.knowledge import EVERYONE
from .picker import MOST_TRIES, Picker, merged
from .picks import Pick
from .plans import Plan
from .spelling import Moves, Speller, Spelling

Offer = tuple[str, tuple[int, ...]]
STEPS_OF_AN_AUTOMATIC_MOVE = 100


class ForwardModel:
    """Plays one linked scenario. Seats are their pieces here, and states are never changed."""

    def __init__(self, runner: Runner, most_numbers: int = 0) -> None:
        """With `most_numbers`, it lists only so many values of a wide number, as a bot needs no more."""
        self._most_numbers = most_numbers
        self.runner, self.world, self.program = runner, runner.world, runner.program
        self._routines = self.program.routines
        self.spelling = Spelling(runner)
        self.picker = Picker(self.spelling)
        if not most_numbers:
            runner.questions.only_answer = self.picker.only_answer
        self._actions_pick = any(action.pick for action in self.program.actions.values())
        questions = (each for routine in self._routines.values() for each in routine.questions.values())
        self.has_picks = self._actions_pick or any(each.is_pick for each in questions)
        self.seat_numbers = {seat: number for number, seat in enumerate(self.world.seats, 1)}
        self._automatic = [(action, action.automatic) for action in self.program.actions.values() if action.automatic]
        self._spellers: Cache[Action, Speller] = Cache(self._speller)
        self._plans = Cache(self._plan)
        self._searches = Cache(self._search_in_phase)
        self._offered: Cache[Offer, list[tuple[int, Formula]]] = Cache(
            lambda offer: [(seat, self._searches[offer[0], seat]) for seat in offer[1]]
        )
        flow = self.program.table["flow"]
        self._score = runner.linker.formula(flow["score"], ["seat"], "flow.score") if "score" in flow else None

    def start(self, seed: int, blank: State | None = None) -> State:
        return self.runner.request(self._start, seed, blank)

    def legal(self, s: State) -> dict[int, Moves]:
        """The legal moves of each seat that is to act, in a stable order."""
        return self.runner.request(self._legal, s)

    def picks(self, s: State, seat: int) -> list[Pick]:
        """A seat's choices of which `legal` has only a few moves."""
        return self.runner.request(self._picks, s, seat) if self.has_picks else []

    def read(self, s: State, seat: int, move: str) -> tuple[Action | None, Items] | None:
        """What `legal` would have for a move of a pick, if it listed them all."""
        return self.runner.request(self._read, s, seat, move) if self.has_picks else None

    def sampled(self, s: State, seat: int, seed: int, draws: int) -> Moves:
        """The legal moves among some random values of each pick."""
        return self.runner.request(self._sampled, s, seat, seed, draws)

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

    def _speller(self, action: Action) -> Speller:
        """A pick is spelt later. Until then it is left out, which a number cannot be."""
        return Speller(self.spelling, action, [*action.types[:-1], "pick"] if action.pick else action.types)

    def _picks(self, s: State, seat: int) -> list[Pick]:
        if seat not in self.to_act(s) or s[WINNERS] is not None:
            return []
        if asked := self.question(s):
            question, _, values = asked
            options = self.runner.evaluate(question.options, s, *values)
            return [self.picker.of_question(s, seat, question, options)] if question.is_pick else []
        found = self.runner.evaluate(self._searches[s[OFFERS][-1][0], seat], s) if self._actions_pick else {}
        return self.picker.filled_in(s, seat, found)[1]

    def _read(self, s: State, seat: int, move: str) -> tuple[Action | None, Items] | None:
        found = (self.picker.read(s, seat, pick, move) for pick in self._picks(s, seat))
        return next((each[move] for each in found if each), None)

    def _sampled(self, s: State, seat: int, seed: int, draws: int) -> Moves:
        generator: State = [0] * CHANCE + [seed]
        return merged(
            found
            for pick in self._picks(s, seat)
            for found in self.picker.allowed(s, seat, pick, [pick.sample(generator) for _ in range(draws)])
        )

    def _filled_in(self, s: State, seat: int, found: Moves) -> Moves:
        moves, picks = self.picker.filled_in(s, seat, found)
        if picks and not moves:
            problem = say("No move that the requirements allow was found in {limit} tries.", limit=f"{MOST_TRIES:,}")
            site = picks[0].action.key if picks[0].action else ""
            raise RuleFault(
                say("{problem} Narrow the choice with `from`, `count` or `between`.", problem=problem), site
            )
        return moves

    def _plan(self, key: tuple[Action, int]) -> Node:
        action, seat = key
        return Plan(self.runner.linker, self._narrowed(action), seat).search(self._spellers[action])

    def _narrowed(self, action: Action) -> Action:
        if not self._most_numbers:
            return action
        twin, make = copy(action), self.runner.linker.make
        twin.domains = [
            make("spread", [items], (self._most_numbers,)) if type_ == "number" else items
            for items, type_ in zip(action.domains, action.types, strict=True)
        ]
        return twin

    def _search(self, actions: Iterable[Action], seat: int) -> Formula:
        return Formula(Node("merged", [self._plans[action, seat] for action in actions]))

    def _search_in_phase(self, key: tuple[str, int]) -> Formula:
        phase, seat = key
        return self._search((action for action in self.program.actions.values() if action.is_offered(phase)), seat)

    def _start(self, seed: int, blank: State | None) -> State:
        s = (blank or self.runner.blank)[:]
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
            if questions[pc].is_pick:
                pick = self.picker.of_question(s, seat, questions[pc], options)
                return {seat: self.picker.few_moves(s, seat, pick) or {}}
            return {seat: self.spelling.answers(s, questions[pc], seat, options)}
        legal, formulas = {}, self.runner.backend.formulas
        for seat, search in self._offered[s[OFFERS][-1]]:
            legal[seat] = moves = formulas[search](s)
            if self._actions_pick:
                legal[seat] = moves = self._filled_in(s, seat, moves)
        if legal and not moves and not any(legal.values()):
            raise RuleFault(
                say("Nobody has a legal move in the phase {phase}.", phase=s[PHASE]), self._routines[name].sites[pc]
            )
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
                    moves, picks = self.picker.filled_in(s, seat, moves) if self._actions_pick else (moves, [])
                    if len(moves) == 1 and action.name in moves and not picks:
                        return action, seat
        return None
