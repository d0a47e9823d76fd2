"""The ways in which the rules can bring a change about: which move, with which arguments, on which conditions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..cache import Cache
from ..link.actions import Action
from ..link.nodes import Node, constant, local
from ..link.program import Program
from ..link.routines import Ask, Call, Effect, If, Instruction, Jump, Let, Next, Return, Routine, Set
from ..moves.sight import Sight
from .terms import SEAT, UNKNOWN, ZERO, Terms, is_unknown

WIN = -1  # in place of the column that is changed
MOST_WAYS = 12  # that are kept for one change in one routine
MOST_NODES = 400  # a local that is larger when written out counts as unknown


class Choice(NamedTuple):
    """A local that may be any of some items."""

    slot: int
    items: Node
    is_needed: bool = True  # it is not an argument that a move may lack


@dataclass(frozen=True)
class Way:
    """One instruction, with all that must be so for it to be reached."""

    operands: tuple[Node, ...]  # the piece and the value of a write, the pieces and the holder of a `put`, the winners
    choices: tuple[Choice, ...] = ()
    guards: tuple[Node, ...] = ()  # the conditions of the effects around it
    action: str = ""  # none for what the flow does by itself
    requirements: tuple[Node, ...] = ()
    sights: tuple[Node, ...] = ()  # that the seat sees the arguments
    cost: Node = ZERO


class _Context(NamedTuple):
    """What holds at an instruction."""

    choices: tuple[Choice, ...]
    guards: tuple[Node, ...]
    locals: dict[int, Node]


class Ways:
    """Finds them in a linked program, so the rules of cards, variants and the scenario are among them."""

    def __init__(self, program: Program, terms: Terms) -> None:
        self.program, self.terms = program, terms
        self.to: Cache[int, list[Way]] = Cache(self._to)  # by column, or WIN. The first choice of a move is its seat
        self._contexts: Cache[str, list[_Context]] = Cache(lambda name: list(self._contexts_of(program.routines[name])))
        self._found: dict[tuple[str, int], list[Way]] = {}

    def _to(self, column: int) -> list[Way]:
        actions = self.program.actions.values()
        by_moves = [self._by_move(each, way) for each in actions for way in self._inside(each.key, column)]
        # The last instruction but one leads back to where the rounds begin. The setup will not come again.
        again = self.program.routines["flow"].code[-2]
        return by_moves + self._ways_in("flow", column, again.target if isinstance(again, Jump) else 0)

    def moved(self, way: Way, bindings: dict[int, Node]) -> Way:
        """With other nodes for some of its locals, and new locals for its other choices."""
        terms, bindings, choices = self.terms, dict(bindings), []
        for slot, items, is_needed in way.choices:
            if slot not in bindings:
                bindings[slot] = terms.item(items := terms.bound(items, bindings))
                choices.append(Choice(bindings[slot].slot, items, is_needed))

        def bound(nodes: tuple[Node, ...]) -> tuple[Node, ...]:
            return tuple(terms.bound(each, bindings) for each in nodes)

        parts = bound(way.operands), tuple(choices), bound(way.guards), way.action
        return Way(*parts, bound(way.requirements), bound(way.sights), terms.bound(way.cost, bindings))

    def _by_move(self, action: Action, way: Way) -> Way:
        world, me = self.terms.world, len(action.params)
        domains = [*action.domains[:-1], UNKNOWN] if action.pick else action.domains
        arguments = [
            Choice(slot, items, wanted.is_constant and bool(wanted.data))
            for slot, (items, wanted) in enumerate(zip(domains, action.wanted, strict=True))
        ]
        tests = [each.holds for each in action.conditions if each.requirement not in ("affordable", "yours")]
        requirements = tuple(part for test in tests for part in test.conjuncts())
        sights = tuple(
            self.terms.linker.sees(world.seats[0], kind, local(slot))
            for slot, kind in enumerate(action.types)
            if kind in world.catalogue.kinds and not self._is_in_sight(slot, domains[slot], requirements)
        )
        choices = (Choice(me, constant(world.seats)), *arguments, *way.choices)
        found = self.moved(Way(way.operands, choices, way.guards, action.name, requirements, sights, action.cost), {})
        seen = [each for each in found.sights if each.op == "knows"]
        own = (Node(each.op, [local(SEAT), each.args[1]], each.data, reads=each.reads) for each in seen)
        return replace(found, sights=tuple(own))

    def _is_in_sight(self, slot: int, domain: Node, requirements: tuple[Node, ...]) -> bool:
        world = self.terms.world
        lists = [domain, *(each.args[1] for each in requirements if each.op == "in" and each.args[0].is_local(slot))]
        return any(Sight(world, world.seats[0]).covers(each, {}) for each in lists)

    def _inside(self, name: str, column: int) -> list[Way]:
        if (name, column) not in self._found:
            self._found[name, column] = []  # for a routine that calls itself
            self._found[name, column] = self._ways_in(name, column, 0)
        return self._found[name, column]

    def _ways_in(self, name: str, column: int, start: int) -> list[Way]:
        terms, found = self.terms, list[Way]()
        for pc, instruction in enumerate(self.program.routines[name].code):
            inner = self._inside(instruction.routine, column) if isinstance(instruction, Call) else []
            operands = instruction.args if inner and isinstance(instruction, Call) else _changes(instruction, column)
            if operands is None or pc < start or len(found) > 4 * MOST_WAYS:
                continue
            choices, guards, locals_ = self._contexts[name][pc]
            given = tuple(terms.bound(each, locals_) for each in operands)
            for way in [self.moved(each, dict(enumerate(given))) for each in inner] or [Way(given)]:
                if not any(each.is_constant and not each.data for each in way.guards):
                    found.append(Way(way.operands, choices + way.choices, guards + way.guards))
        return sorted(found, key=lambda way: len(way.choices))[:MOST_WAYS]

    def _contexts_of(self, routine: Routine) -> Iterator[_Context]:
        terms, locals_ = self.terms, dict[int, Node]()
        around: list[tuple[int, Choice | Node]] = []  # each with the instruction at which it ends
        for pc, each in enumerate(routine.code):
            around = [pair for pair in around if pair[0] > pc]
            choices = tuple(part for _, part in around if isinstance(part, Choice))
            yield _Context(choices, tuple(part for _, part in around if isinstance(part, Node)), dict(locals_))
            chosen = None
            if isinstance(each, Let):
                value = terms.bound(each.value, locals_)
                locals_[each.slot] = value if value.weight <= MOST_NODES else UNKNOWN
                chosen = (each.slot, value.args[0], len(routine.code)) if value.op == "random" else None
            elif isinstance(each, Next) and each.body > pc:
                chosen = each.slot, locals_[each.rest], each.end
            elif isinstance(each, Ask):
                options = UNKNOWN if each.is_pick else terms.bound(each.options.body, locals_)
                chosen = each.slot, options, len(routine.code)
            elif isinstance(each, If):
                around.append((each.otherwise, terms.bound(each.condition, locals_)))
            elif isinstance(each, Jump | Return):
                target = each.target if isinstance(each, Jump) else len(routine.code)
                if skipping := [part for end, part in around if end <= target and pc < target]:
                    around.append((target, self._unless(skipping)))
            if chosen:
                slot, items, end = chosen
                locals_[slot] = UNKNOWN if is_unknown(items) else terms.item(items)
                around += [] if is_unknown(items) else [(end, Choice(locals_[slot].slot, items))]

    def _unless(self, parts: list[Choice | Node]) -> Node:
        """That a jump is not reached: an `else`, a `stop` or a `cancel`."""
        make, reached = self.terms.make, constant(True)
        for part in reversed(parts):
            if isinstance(part, Choice):
                reached = make("any", [part.items, reached], slot=part.slot)
            else:
                reached = make("and", [part, reached])
        return self.terms.negated(reached)


def _changes(instruction: Instruction, column: int) -> tuple[Node, ...] | None:
    if isinstance(instruction, Set) and instruction.column == column:
        return instruction.piece, instruction.value
    if isinstance(instruction, Effect) and instruction.op == "put" and instruction.names[0] == column:
        return instruction.args[:2]
    if isinstance(instruction, Effect) and instruction.op == "win" and column == WIN:
        return instruction.args
    return None


def pieces_put(terms: Terms, way: Way) -> Iterator[Way]:
    """A `put` takes a list. These are the ways for one piece of it each."""
    pieces, holder = terms.opened(way.operands[0]), way.operands[1]
    if pieces.op == "list" or (pieces.is_constant and len(pieces.data) == 1):
        yield from (replace(way, operands=(each, holder)) for each in pieces.args or map(constant, pieces.data))
    else:
        item = terms.item(pieces)
        yield replace(way, operands=(item, holder), choices=(*way.choices, Choice(item.slot, pieces)))
