"""Effects after linking: flat lists of instructions, so that any can wait for a player and go on later."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from ..state.columns import Items, Value
from ..table.types import Code, Json
from .nodes import Formula, Node, Param, Scope


@dataclass(slots=True)
class Let:
    """Keeps a value in a local."""

    slot: int
    type: str
    value: Node


@dataclass(slots=True)
class Set:
    """Writes the cell of a piece in a column."""

    column: int
    type: str
    piece: Node
    value: Node


@dataclass(slots=True)
class Effect:
    """Changes the state by one of the functions in `run/effects.py`."""

    op: str
    args: tuple[Node, ...] = ()
    names: Items = ()


@dataclass(slots=True)
class If:
    """Goes on at `otherwise` unless the condition holds. The two branches meet again at `end`."""

    condition: Node
    otherwise: int = 0
    end: int = 0
    marks_skipped: int = 0


@dataclass(slots=True)
class Jump:
    """Goes on at another instruction."""

    target: int = 0
    marks_skipped: int = 0


@dataclass(slots=True)
class Next:
    """Takes a loop's next item from the local `rest` and goes on at `body`, or without one at `end`.

    One stands just before a loop's body, and one just after it.
    """

    slot: int
    rest: int
    body: int
    end: int = 0
    marks_skipped: int = 0


@dataclass(slots=True)
class Call:
    """Runs another routine."""

    routine: str
    args: tuple[Node, ...]


@dataclass(slots=True, eq=False)
class Ask:
    """Waits for a seat to pick an option, unless there is no choice and no secret in that."""

    slot: int  # takes the answer
    type: str
    seat: int  # the slot that holds the seat which is asked
    options: Formula  # of the locals in use, as are the values in `shows`
    listed: tuple[str, int]  # what the taint analysis calls the options
    optional: bool
    text: str  # the key of its text
    source: str  # the key of the card or action that asks
    shows: list[tuple[str, str, Formula]]  # name, type and value of what the text may name
    tells: frozenset[int]  # the locals that the question itself shows to its seat
    is_pick: bool = False  # the answer is several items or a number, and `options` gives the items and the bounds
    is_ordered: bool = False


@dataclass(slots=True)
class Wait:
    """While the innermost phase has seats, waits for a move and goes on at `again`. Else closes it, for `end`."""

    again: int
    end: int


@dataclass(slots=True)
class Return:
    """Leaves the routine."""


Instruction = Let | Set | Effect | If | Jump | Next | Call | Ask | Wait | Return


class Stage(Enum):
    """What begins at a mark."""

    NEVER = auto()  # a trigger would have its turn, but its condition cannot hold in this game
    COPIES = auto()  # a card's trigger goes through the copies in play
    TEST = auto()  # a trigger's condition is tested
    FIRED = auto()  # it has held
    STATEMENT = auto()


class Mark(NamedTuple):
    """Tells a trace which code of the table comes next, even if that was folded away. Play never reads it.

    Marks stand between instructions. A jump may land among those of one place, past its `marks_skipped`.
    """

    stage: Stage
    rule: Json | None  # the trigger that it lies in
    statement: Code
    scope: Scope
    live: tuple[Param, ...]


@dataclass(eq=False)
class Routine:
    """The flow, a procedure, an event or an action, with its triggers woven in."""

    name: str
    size: int = 0  # how many locals it needs
    code: list[Instruction] = field(default_factory=list)
    sites: list[str] = field(default_factory=list)
    # For each instruction: the locals that a frame which rests there holds.
    live: list[tuple[Param, ...]] = field(default_factory=list)
    questions: dict[int, Ask] = field(default_factory=dict)
    waits: set[int] = field(default_factory=set)  # where it has nothing to do until its phase is over
    # For a guess, which must make up the locals that its seat does not know: how each was first computed.
    origins: dict[int, Node] = field(default_factory=dict)
    marks: dict[int, list[Mark]] = field(default_factory=dict)  # by the instruction that they stand before

    def call_before(self, pc: int) -> Call | None:
        """The call that a frame which rests here has made, if it has."""
        earlier = self.code[pc - 1]
        return earlier if pc and isinstance(earlier, Call) else None

    def locals_of(self, pc: int, values: Items) -> dict[int, Value]:
        """The values of a frame, by slot."""
        return {slot: value for (slot, _), value in zip(self.live[pc], values, strict=True)}
