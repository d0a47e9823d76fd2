"""Links the expressions of a table to one world: finds the columns, and weaves in the rules that apply."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from ..cache import Cache
from ..errors import RuleFault, note_site
from ..messages import say
from ..state.columns import BOX, CHANCE, HOLDER, KNOWN, LASTING, NOTHING, PHASE, ZONE, State, Value
from ..state.knowledge import UNREVEALED
from ..state.world import UNMADE, World, blank
from ..table.code import operands
from ..table.operations import EXPRESSIONS, Form, Operation, Reads
from ..table.types import Code, Json, item_type
from .folding import Evaluate, Simplifier
from .nodes import LOOPS, Formula, Node, Scope, Slots, Tabulated, constant, local, numbered
from .rulebook import Rulebook

# Larger values are called, not copied into the expressions that use them. The taint analysis does not look into
# a call, so what is inlined decides which questions are skipped, and saved games depend on it.
MOST_INLINED_NODES = 60
COLUMNS_READ = {Reads.HOLDERS: (HOLDER,), Reads.PHASE: (PHASE,), Reads.CHANCE: (CHANCE,)}


class Linker:
    """Turns expressions of the table into nodes."""

    def __init__(self, world: World, evaluate: Evaluate, fired: set[str] | None = None) -> None:
        """With `fired`, each rule adds its id there whenever its condition is found to hold."""
        self.world, self.table = world, world.catalogue.table
        self.simplifier = Simplifier(evaluate)
        self.make = self.simplifier.make
        self.rulebook = Rulebook(world, self.simplifier, self.link, self.sees, fired)
        self._columns: dict[str, list[Value]] = {}
        self._values: dict[str, Formula] = {}
        self._copies: Cache[int, tuple[int, ...]] = Cache(
            lambda piece: tuple(world.copies.get(world.design[piece], ()))
        )

    def formula(self, expression: Code, types: Sequence[str] = (), site: str = "") -> Formula:
        """An expression of the table, whose first locals are parameters of these types."""
        return Formula(self.link(expression, Scope.of(len(types))), numbered(types), site)

    def link(self, expression: Code, scope: Scope) -> Node:
        op, *given = expression
        if op in SPECIAL:
            return SPECIAL[op](self, scope, *given)
        operation = EXPRESSIONS[op]
        args, slot, has_names = [], -1, False
        for operand, part in operands(operation, given):
            if operand.sees_local:
                slot = scope.bind(given[0])
            if operand.form is Form.EXPRESSION:
                args.append(self.link(part, scope))
            else:
                has_names = True
        names = tuple(self.names(operation, given)) if has_names else ()
        return self.make(
            op, args, names, slot, () if operation.reads is Reads.NOTHING else self._columns_read(operation.reads)
        )

    def names(self, operation: Operation, given: Sequence[Value]) -> Iterator[Value]:
        """The operands that are no code, as what an operation does takes them: after its expressions."""
        for operand, part in operands(operation, given):
            if operand.form is Form.ZONE:
                yield self.world.column[part]
            elif operand.form is Form.KIND:
                yield self.world.members(part)
            elif operand.form not in (Form.EXPRESSION, Form.NEW_LOCAL):
                yield part

    def _columns_read(self, reads: Reads) -> Sequence[int]:
        return self._columns_of_knowledge if reads is Reads.KNOWLEDGE else COLUMNS_READ[reads]

    @cached_property
    def _columns_of_knowledge(self) -> Sequence[int]:
        # A `tells` may itself ask who knows something. While it is linked, knowledge depends on all that it could.
        self._columns_of_knowledge = [ZONE, HOLDER, KNOWN, LASTING, PHASE, *self.world.column.values()]
        tellers = [self.link(kind["tells"], Scope.of(1)) for kind in self.table["kinds"].values() if kind.get("tells")]
        return [*{ZONE, HOLDER, KNOWN}.union(*(node.reads for node in tellers))]

    # The state at the start

    def column(self, key: str) -> list[Value]:
        """A field of every piece at the start: as written, or else its default."""
        if key not in self._columns:
            field, (kind, _, name) = self.table["fields"][key], key.partition(".")
            cells = [blank(field["type"])] * (max(self.world.members(kind), default=NOTHING) + 1)
            decode = self.world.decoder(field["type"])
            try:
                default = self.link(field["default"], Scope.of(1)) if "default" in field else None
                if default and ZONE in default.reads:
                    raise RuleFault(say("Which pieces have been made is not known before the game begins."))
                for piece, written in self.world.written_of(kind):
                    if name in written:
                        cells[piece] = decode(written[name])
                    elif default:
                        cells[piece] = default.data if default.is_constant else self.simplifier.evaluate(default, piece)
            except RuleFault as fault:
                note_site(fault, key)
                raise
            self._columns[key] = cells
        return self._columns[key]

    def blank_state(self) -> State:
        """Every piece in the box, with the fields that it starts with."""
        size = self.world.size
        # An array is quicker to copy and to free, and a list to read.
        by_piece: State = [array("I", [BOX]) * size, [NOTHING] * size, [UNREVEALED] * size, array("I", [0]) * size]
        for piece in self.world.made:
            by_piece[ZONE][piece] = UNMADE
        return [*by_piece, (), (), NOTHING, (), 0, None, None, *map(self.column, self.world.column)]

    def unmodified(self, s: State, key: str, piece: int) -> Value:
        return (s[self.world.column[key]] if key in self.world.column else self.column(key))[piece]

    # Names

    def _link_const(self, scope: Scope, value: Value) -> Node:
        return constant(NOTHING if value is None else tuple(value) if isinstance(value, list) else value)

    def _link_local(self, scope: Scope, slot: int) -> Node:
        return scope.bound[slot]

    def _link_captured(self, scope: Scope, slot: int, index: int) -> Node:
        missing = () if item_type(scope.captured[index]) else NOTHING
        return self.make("at", [scope.bound[slot], constant(index + 1), constant(missing)])

    def _link_entry(self, scope: Scope, key: str) -> Node:
        return constant(self.world.entry[key])

    def _link_pieces(self, scope: Scope, kind: str) -> Node:
        pieces = constant(self.world.pieces(kind))
        return self.existing(pieces, scope) if self.world.is_made(kind) else pieces

    def existing(self, pieces: Node, scope: Scope, wanted: bool = True) -> Node:
        """Those that are there now, or else those that are still to be made."""
        slot = scope.slots.fresh()
        test = self.make("exists", [local(slot)], reads=[ZONE])
        return self.make("those", [pieces, test if wanted else self.make("not", [test])], slot=slot)

    def _link_catalogue(self, scope: Scope, kind: str) -> Node:
        return constant(self.world.designs_of(kind))

    def _link_playing(self, scope: Scope, variant: str) -> Node:
        return constant(variant in self.world.options.variants)

    # Pieces

    def _link_design(self, scope: Scope, piece: Code) -> Node:
        return self.make("lookup", [self.link(piece, scope)], (self.world.design,))

    def _link_copies(self, scope: Scope, piece: Code) -> Node:
        copies = self._all_copies(scope, piece)
        is_fixed = self.world.made.isdisjoint(copies.data) if copies.is_constant else not self.world.made
        return copies if is_fixed else self.existing(copies, scope)

    def _link_spare(self, scope: Scope, zone: str, piece: Code) -> Node:
        return self.existing(self._all_copies(scope, piece), scope, wanted=False)

    def _all_copies(self, scope: Scope, piece: Code) -> Node:
        return self.make("lookup", [self.link(piece, scope)], (self._copies,))

    def _link_owner(self, scope: Scope, piece: Code) -> Node:
        return self.make("lookup", [self.link(piece, scope)], (self.world.owner,))

    def _link_is(self, scope: Scope, piece: Code, kind: str) -> Node:
        return self.make("in", [self.link(piece, scope), constant(self.world.members(kind))])

    def _link_printed(self, scope: Scope, key: str, piece: Code) -> Node:
        return self.make("lookup", [self.link(piece, scope)], (self.column(key),))

    def _link_field(self, scope: Scope, key: str, piece: Code) -> Node:
        if self.rulebook.about(key, "modify"):
            return self._link_value(scope, key, piece)
        return self._stored(key, self.link(piece, scope))

    def _stored(self, key: str, piece: Node) -> Node:
        if column := self.world.column.get(key):
            return self.make("read", [piece], column, reads=[column])
        return self.make("lookup", [piece], (self.column(key),))

    def sees(self, viewer: int, kind: str, piece: Node) -> Node:
        """Whether a seat, or everyone, knows a piece of this kind."""
        if not self.world.may_conceal(kind) and not self.world.is_made(kind):
            return constant(True)
        return self.make("knows", [constant(viewer), piece], (None,), reads=self._columns_of_knowledge)

    # Values

    def _link_value(self, scope: Scope, name: str, *given: Code) -> Node:
        return self.use(name, [self.link(arg, scope) for arg in given], scope.slots)

    def use(self, name: str, args: list[Node], slots: Slots) -> Node:
        """A value, or a field that has modifiers, for these arguments."""
        formula = self.value(name)
        body = formula.body
        if body.is_constant:
            return body
        if not body.reads:
            return self._looked_up(formula, args)
        if body.weight <= MOST_INLINED_NODES and not formula.is_shared:
            return self.simplifier.inline(body, args, slots)
        return self.make("call", args, formula, reads=body.reads)

    def cost(self, action: str, args: list[Node], slots: Slots) -> Node:
        """What a move costs. No modifier makes it pay the player."""
        return self.make("at least", [self.use(f"{action}.cost", args, slots), constant(0)])

    def value(self, name: str) -> Formula:
        """A value or a field, with its modifiers."""
        if name not in self._values:
            declared = self.table["values"].get(name)
            types = [param["type"] for param in declared["params"]] if declared else [name.partition(".")[0]]
            scope = Scope.of(len(types))
            params = list(scope.bound.values())
            base = self.link(declared["is"], scope) if declared else self._stored(name, local(0))
            body = self.rulebook.modified(name, base, params, scope.slots)
            self._values[name] = Formula(body, numbered(types), name, self._is_shared(declared, body))
        return self._values[name]

    def _looked_up(self, formula: Formula, args: list[Node]) -> Node:
        """A value that reads no state. It does not wait for the locals that it ignores."""
        free = formula.body.free
        args = [constant(NOTHING) if arg.op == "local" and at not in free else arg for at, arg in enumerate(args)]
        varying = [at for at, arg in enumerate(args) if not arg.is_constant or len(args) == 1]
        if len(varying) != 1:
            return self.make("lookup", [self.make("list", args)], (Tabulated(formula, None),))
        (at,), fixed = varying, tuple(arg.data for arg in args)
        return self.make("lookup", [args[at]], (Tabulated(formula, (fixed[:at], fixed[at + 1 :])),))

    def _is_shared(self, declared: Json | None, body: Node) -> bool:
        """A list that belongs to the game, a seat or a piece is often read again before anything behind it changes."""
        if not declared or not item_type(declared["type"]) or CHANCE in body.reads or len(declared["params"]) > 1:
            return False
        types = {param["type"] for param in declared["params"]}
        stays = HOLDER not in body.reads or _asks_only_its_own_holder(body)
        lasts = types <= {"seat"} or (types <= self.table["kinds"].keys() and stays)
        return lasts and any(each.op in LOOPS or (each.op == "call" and each.data.is_shared) for each in body.walk())


# The operations that are not linked by their row alone.
SPECIAL: dict[str, Callable[..., Node]] = {
    name.removeprefix("_link_"): link for name, link in vars(Linker).items() if name.startswith("_link_")
}


def _asks_only_its_own_holder(body: Node) -> bool:
    stateful = ("holder", "knows", "notices", "call")
    asking = [node for node in body.walk() if node.op in stateful and HOLDER in node.reads]
    return all(node.op == "holder" and node.args[0].is_local(0) and node.data == asking[0].data for node in asking)
