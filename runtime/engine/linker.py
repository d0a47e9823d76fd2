"""Links the expressions of a table to one world: finds the columns, and weaves in the rules that apply."""

from collections.abc import Callable
from typing import Any

from . import chance
from .catalogue import item_type
from .folding import Folder
from .knowledge import EVERYONE, Knowledge
from .loops import LOOPS
from .memory import Precomputed, memory
from .nodes import Frame, Node, Slots, constant, local
from .rulebook import Rulebook
from .state import CHANCE, HOLDER, KNOWN, LASTING, NOTHING, OFFERS, ZONE, Evaluator, Json, State
from .world import World, blank

# Larger values are called, not copied into the expressions that use them.
MOST_INLINED_NODES = 60


class Linker:
    def __init__(self, world: World, fired: set[str] | None = None) -> None:
        self.world = world
        self.table = world.catalogue.table
        self.folder = Folder()
        self.make = self.folder.make
        self.build = self.folder.builder.build
        self.meter = self.folder.builder.meter
        self.rulebook = Rulebook(self, fired)
        self.knowledge = Knowledge(world, self._tells)
        self._columns: dict[str, list[Any]] = {}
        self._formulas: dict[str, Node] = {}
        self._callables: dict[str, Any] = {}
        self._tellers: dict[str, Callable[..., Any]] = {}

    def function(self, expression: Any, params: int = 0) -> Callable[..., Any]:
        """An expression of the table as a function of the state and its parameters."""
        frame = Frame.of(params)
        evaluate = self.build(self.link(expression, frame))
        spare = [NOTHING] * (frame.slots.count - params)
        return lambda s, *args: evaluate(s, [*args, *spare])

    def reader(self, key: str) -> Callable[..., Any]:
        """A field or a value of a piece, as a function of the state and the piece."""
        return self.function(["field" if key in self.table["fields"] else "value", key, ["local", 0]], 1)

    def link(self, expression: Any, frame: Frame) -> Node:
        op, *rest = expression
        if op in LOOPS:
            items = self.link(rest[1], frame)
            slot = frame.bind(rest[0])
            return self.make(op, [items, self.link(rest[2], frame)], slot=slot)
        if op in ("and", "or", "if") or op in self.folder.builder.operations:
            return self.make(op, [self.link(arg, frame) for arg in rest])
        method: Callable[..., Node] = getattr(self, f"_link_{op}")
        return method(frame, *rest)

    def column(self, key: str) -> list[Any]:
        """A field of every piece at the start: as written, or else its default."""
        if key not in self._columns:
            field, (kind, _, name) = self.table["fields"][key], key.partition(".")
            members = self.world.members(kind)
            cells = [blank(field["type"])] * (max(members, default=NOTHING) + 1)
            default = self.function(field["default"], 1) if "default" in field else None
            decode = self.world.decoder(field["type"])
            for piece, written in self.world.written_of(kind):
                if name in written:
                    cells[piece] = decode(written[name])
                elif default:
                    cells[piece] = default([], piece)
            self._columns[key] = cells
        return self._columns[key]

    def unmodified(self, s: State, key: str, piece: int) -> Any:
        return (s[self.world.column[key]] if key in self.world.column else self.column(key))[piece]

    # Names

    def _link_const(self, frame: Frame, value: Any) -> Node:
        return constant(NOTHING if value is None else tuple(value) if isinstance(value, list) else value)

    def _link_local(self, frame: Frame, slot: int) -> Node:
        return frame.bound[slot]

    def _link_entry(self, frame: Frame, key: str) -> Node:
        return constant(self.world.entry[key])

    def _link_pieces(self, frame: Frame, kind: str) -> Node:
        return constant(self.world.pieces(kind))

    def _link_catalogue(self, frame: Frame, kind: str) -> Node:
        return constant(self.world.designs_of(kind))

    def _link_playing(self, frame: Frame, variant: str) -> Node:
        return constant(variant in self.world.options.variants)

    def _link_phase(self, frame: Frame) -> Node:
        return self.make("apply", data=lambda s: s[OFFERS][-1][0] if s[OFFERS] else NOTHING, reads=[OFFERS])

    # Pieces

    def _link_design(self, frame: Frame, piece: Any) -> Node:
        return self.make("lookup", [self.link(piece, frame)], self.world.design)

    def _link_copies(self, frame: Frame, piece: Any) -> Node:
        copies = Precomputed(lambda each: tuple(self.world.copies.get(self.world.design[each], ())))
        return self.make("lookup", [self.link(piece, frame)], copies)

    def _link_owner(self, frame: Frame, piece: Any) -> Node:
        return self.make("lookup", [self.link(piece, frame)], self.world.owner)

    def _link_is(self, frame: Frame, piece: Any, kind: str) -> Node:
        return self.make("in", [self.link(piece, frame), constant(self.world.members(kind))])

    def _link_holder(self, frame: Frame, piece: Any, kind: str) -> Node:
        return self.make("holder", [self.link(piece, frame)], self.world.members(kind), reads=[HOLDER])

    def _link_distance(self, frame: Frame, slot: int, start: Any, goal: Any, neighbours: Any) -> Node:
        ends = [self.link(start, frame), self.link(goal, frame)]
        own_slot = frame.bind(slot)
        return self.make("distance", [*ends, self.link(neighbours, frame)], slot=own_slot)

    def _link_random(self, frame: Frame, items: Any) -> Node:
        return self.make("apply", [self.link(items, frame)], chance.pick, reads=[CHANCE])

    def _link_printed(self, frame: Frame, key: str, piece: Any) -> Node:
        return self.make("lookup", [self.link(piece, frame)], self.column(key))

    def _link_field(self, frame: Frame, key: str, piece: Any) -> Node:
        if self.rulebook.about(key, "modify"):
            return self._link_value(frame, key, piece)
        return self._stored(key, self.link(piece, frame))

    def _stored(self, key: str, piece: Node) -> Node:
        if column := self.world.column.get(key):
            return self.make("read", [piece], column, reads=[column])
        return self.make("lookup", [piece], self.column(key))

    # Knowledge

    def _link_knows(self, frame: Frame, viewer: Any, piece: Any, field: str | None) -> Node:
        return self.knows(self.link(viewer, frame), self.link(piece, frame), field)

    def knows(self, viewer: Node, piece: Node, field: str | None = None) -> Node:
        def reads(s: State, who: int, what: int) -> bool:
            return self.knowledge.reads(s, who, what, field or "")

        if field:
            return self.make("apply", [viewer, piece], reads, reads=self._columns_of_knowledge())
        return self.make("sees", [viewer, piece], self.knowledge, reads=self._columns_of_knowledge())

    def _link_notices(self, frame: Frame, viewer: Any, piece: Any) -> Node:
        args = [self.link(viewer, frame), self.link(piece, frame)]
        return self.make("apply", args, self.knowledge.notices, reads=self._columns_of_knowledge())

    def _columns_of_knowledge(self) -> set[int]:
        return {ZONE, HOLDER, KNOWN}.union(*(node.reads for node in self._telling()))

    def is_public(self, kind: str, piece: Node) -> Node:
        return self.knows(constant(EVERYONE), piece) if self.knowledge.may_conceal(kind) else constant(True)

    def _telling(self) -> list[Node]:
        kinds = self.table["kinds"].values()
        return [self.link(kind["tells"], Frame.of(1)) for kind in kinds if kind.get("tells")]

    def _tells(self, s: State, piece: int) -> int:
        kind = self.world.kind_of[piece]
        if kind not in self._tellers:
            declared = self.world.catalogue.trait(kind, "tells")
            self._tellers[kind] = self.function(declared["tells"] if declared else ["const", None], 1)
        seat: int = self._tellers[kind](s, piece)
        return seat

    # Values

    def _link_captured(self, frame: Frame, slot: int, index: int) -> Node:
        return self.make("at", [frame.bound[slot], constant(index + 1), constant(NOTHING)])

    def lasting(self, rule: str) -> Node:
        def captures(s: State) -> list[Any]:
            return [captured for id_, captured, _, _ in s[LASTING] if id_ == rule]

        return self.make("apply", data=captures, reads=[LASTING])

    def _link_value(self, frame: Frame, name: str, *given: Any) -> Node:
        return self.value(name, [self.link(arg, frame) for arg in given], frame.slots)

    def value(self, name: str, args: list[Node], slots: Slots) -> Node:
        body = self.formula(name)
        if body.is_constant:
            return body
        if not body.reads:
            return self._looked_up(name, body, args)
        if self._is_worth_remembering(name, body):
            return self.make("recall", args, self._memory(name, body), reads=body.reads)
        if body.weight <= MOST_INLINED_NODES:
            return self.folder.inline(body, args, slots)
        return self.make("call", args, (self._callable(name, len(args)), body), reads=body.reads)

    def _looked_up(self, name: str, body: Node, args: list[Node]) -> Node:
        """A value that reads no state. It does not wait for the locals that it ignores."""
        args = [constant(NOTHING) if arg.op == "local" and at not in body.free else arg for at, arg in enumerate(args)]
        results, varying = self._callable(name, len(args)), [at for at, arg in enumerate(args) if not arg.is_constant]
        if len(args) == 1 or len(varying) != 1:
            return self.make("lookup", [args[0] if len(args) == 1 else self.make("list", args)], results)
        (at,), fixed = varying, [arg.data for arg in args]
        return self.make("lookup", [args[at]], Precomputed(lambda key: results[*fixed[:at], key, *fixed[at + 1 :]]))

    def _is_worth_remembering(self, name: str, body: Node) -> bool:
        """A list that belongs to the game, a seat or a piece is often read again before anything behind it changes."""
        declared = self.table["values"].get(name)
        if not declared or not item_type(declared["type"]) or CHANCE in body.reads or len(declared["params"]) > 1:
            return False
        types = {param["type"] for param in declared["params"]}
        stays = HOLDER not in body.reads or bool(_own_holders(body))
        lasts = types <= {"seat"} or (types <= self.table["kinds"].keys() and stays)
        return lasts and any(each.op in (*LOOPS, "recall") for each in body.walk())

    def _memory(self, name: str, body: Node) -> Callable[[State, Any], Any]:
        if name not in self._callables:
            holders = _own_holders(body)
            columns = body.reads - {HOLDER} if holders else body.reads
            self._callables[name] = memory(self.folder.builder.for_items(body, 0), columns, body.size, holders)
        recall: Callable[[State, Any], Any] = self._callables[name]
        return recall

    def cost(self, action: str, args: list[Node], slots: Slots) -> Node:
        """What a move costs. No modifier makes it pay the player."""
        return self.make("at least", [self.value(f"{action}.cost", args, slots), constant(0)])

    def formula(self, name: str) -> Node:
        """A value with its modifiers. Its parameters are the first locals."""
        if name not in self._formulas:
            declared: Json | None = self.table["values"].get(name)
            frame = Frame.of(len(declared["params"]) if declared else 1)
            params = list(frame.bound.values())
            base = self.link(declared["is"], frame) if declared else self._stored(name, local(0))
            self._formulas[name] = self.rulebook.modified(name, base, params, frame.slots)
        return self._formulas[name]

    def _callable(self, name: str, params: int) -> Any:
        if name not in self._callables:
            body = self.formula(name)
            evaluate: Evaluator = self.build(body)
            spare = [NOTHING] * body.size

            def of_key(key: Any) -> Any:
                self.meter.spend(1)
                return evaluate([], [key, *spare] if params == 1 else [*key, *spare])

            self._callables[name] = evaluate if body.reads else Precomputed(of_key)
        return self._callables[name]


def _own_holders(body: Node) -> frozenset[int]:
    """If a value asks only what its own parameter lies in: the pieces that it looks for there."""
    asking = [node for node in body.walk() if node.op in ("holder", "sees", "apply", "call", "recall")]
    asking = [node for node in asking if HOLDER in node.reads]
    if not all(node.op == "holder" and node.args[0].is_local(0) and node.data == asking[0].data for node in asking):
        return frozenset()
    return frozenset(asking[0].data | {NOTHING} if asking else ())
