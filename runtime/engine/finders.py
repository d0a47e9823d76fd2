"""Runs the plan of an action, and names the moves that it finds."""

from collections.abc import Callable, Iterable
from typing import Any

from .actions import Action, Args, Moves
from .errors import RuleFault
from .limits import MOST_MOVES
from .memory import Precomputed, key_for, remembered
from .plans import Plan
from .state import NOTHING, Locals, State

MOST_LISTS = 1000
Collector = Callable[[State, Locals], Moves]  # its result is shared, and must not be changed
# What reads the columns that a result depends on, those columns as they were, and the result.
Finding = tuple[Callable[[State], Any], Any, Moves]
UNKNOWN: Finding = (len, None, {})


def moves_of(finders: Iterable["Finder"], s: State) -> Moves:
    """Most actions stay impossible for one reason, move after move. Each is searched only if that has changed."""
    moves: Moves = {}
    for finder in finders:
        key_of, key, found = finder.last
        if key_of(s) != key:
            found = finder.search(s)
        if found:
            moves |= found
    return moves


class Finder:
    def __init__(self, plan: Plan) -> None:
        self.action, self.plan, self.program = plan.action, plan, plan.action.program
        self.last = UNKNOWN
        self.is_hopeless = any(stage.node.is_constant for stage in plan.stages)
        reads = frozenset().union(*(stage.reads for stage in plan.stages), *(node.reads for node in plan.candidates))
        self._key_of = key_for(reads)
        self._stages = []
        unplain: frozenset[int] = frozenset()
        for stage in plan.stages:
            evaluate = plan.linker.build(stage.node)
            if stage.reads != reads and stage.node.op == "those":
                evaluate = remembered(evaluate, stage.reads)
            # A stage that may fault is never skipped, or the fault would depend on earlier games.
            self._stages.append((stage.slot, evaluate, key_for(stage.reads | unplain)))
            unplain |= frozenset() if stage.is_plain else stage.reads

        world, kinds = self.program.world, self.program.catalogue.kinds
        pieces = (piece for kind in self.action.types if kind in kinds for piece in world.pieces(kind))
        self._has_copies = any(world.has_twins[piece] for piece in pieces)
        self._levels = [plan.linker.build(node) for node in plan.candidates]
        self._spelt = Precomputed(self._spell)
        self._collect = self._collector()
        self._blank = [NOTHING] * plan.slots.count

    def search(self, s: State) -> Moves:
        e = self._blank[:]
        for slot, evaluate, key_of in self._stages:
            e[slot] = result = evaluate(s, e)
            if not result:
                self.last = key_of, key_of(s), {}
                return {}
        found = self._collect(s, e)
        # How copies are spelt depends on more than the conditions do.
        self.last = UNKNOWN if found and self._has_copies else (self._key_of, self._key_of(s), found)
        return found

    def _collector(self) -> Collector:
        if self._has_copies:
            return self._with_copies
        if not self._levels:
            only = dict([self._spelt[()]])
            return lambda s, e: only
        if len(self._levels) == 1:
            # The same few lists of moves come again and again.
            moves = Precomputed(lambda values: self._spell_all([*zip(values)]), MOST_LISTS)
            return self.plan.linker.build(self.plan.linker.make("lookup", self.plan.candidates, moves))
        return self._pairs() if len(self._levels) == 2 else lambda s, e: self._spell_all(self._arguments(s, e))

    def _spell(self, args: Args) -> tuple[str, tuple[Action, Args]]:
        given = zip(self.action.types, args, strict=True)
        words = [self.program.naming.word(type_, arg) for type_, arg in given if arg or type_ == "number"]
        return " ".join([self.action.name, *words]), (self.action, args)

    def _spell_all(self, found: list[Args]) -> Moves:
        if len(found) > MOST_MOVES:
            raise self._too_many()
        return dict(map(self._spelt.__getitem__, found))

    def _with_copies(self, s: State, e: Locals) -> Moves:
        if not (found := self._arguments(s, e)):
            return {}
        action = self.action
        named = self.program.naming.moves_for(s, self.plan.seat, action.name, action.types, found)
        return {move: (action, args) for move, args in named.items()}

    def _pairs(self) -> Collector:
        firsts, seconds = self._levels[0], self.plan.linker.folder.builder.for_items(self.plan.candidates[1], 0)
        moves_with = Precomputed(lambda key: self._spell_all([(key[0], second) for second in key[1]]), MOST_LISTS)

        def pairs(s: State, e: Locals) -> Moves:
            moves: Moves = {}
            for first in firsts(s, e):
                e[0] = first
                if found := seconds[first](s, e):
                    moves |= moves_with[first, found]
                    if len(moves) > MOST_MOVES:
                        raise self._too_many()
            return moves

        return pairs

    def _arguments(self, s: State, e: Locals) -> list[Args]:
        found: list[Args] = [*zip(self._levels[0](s, e))]
        if len(found) > MOST_MOVES:
            raise self._too_many()
        for depth, level in enumerate(self._levels[1:], 1):
            longer = []
            for args in found:
                e[:depth] = args
                longer += [(*args, value) for value in level(s, e)]
                if len(longer) > MOST_MOVES:
                    raise self._too_many()
            found = longer
        return found

    def _too_many(self) -> RuleFault:
        return RuleFault(f"More than {MOST_MOVES:,} moves are on offer.", self.action.key)
