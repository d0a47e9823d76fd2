"""What the functions that are generated for one scenario need of one another."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from ...cache import Cache
from ...link.nodes import Formula, Node, Tabulated
from ...state.columns import Value
from ...state.zones import Tabletop
from .tables import Table
from .terms import Cell, Longest, Term


class Compiled(NamedTuple):
    """A formula as a Python function of the state and those arguments that are not known."""

    function: Callable[..., Value]
    steps: int  # that its caller must pay
    pays: bool  # whether it pays more itself
    cells: frozenset[Cell]
    result: Term
    is_cached: bool


class Shared(Protocol):
    """What the functions of one scenario have in common."""

    tabletop: Tabletop
    nodes_left: int
    by_holder: Cache[Formula, tuple[Formula, Node] | None]

    def folded(self, node: Node, known: dict[int, Value]) -> tuple[Value, int] | None: ...
    def compiled(self, formula: Formula, args: Sequence[Term]) -> Compiled: ...
    def table(self, node: Node, known: dict[int, Value], slot: int) -> tuple[Table, Longest]: ...
    def results(self, table: Tabulated) -> tuple[Table, Longest]: ...
    def longest_in(self, place: int | str | Sequence[Value]) -> Longest: ...
    def root(self, formula: Formula) -> Callable[..., Value]: ...
