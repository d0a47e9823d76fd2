"""What is picked in one move without being listed: several items, an order, or a number between two others."""

from ..limits import LARGEST_NUMBER
from ..table.types import Json
from .linker import Linker
from .nodes import Node, Scope, constant

ANY_COUNT = constant((0, LARGEST_NUMBER))


def is_pick(param: Json) -> bool:
    return "between" in param or param["type"].startswith("list of ")


def link_bounds(linker: Linker, scope: Scope, declared: Json) -> Node:
    """Of a parameter or a question: a list that starts with the least number or count, and ends with the greatest."""
    code = declared.get("between") or declared.get("count")
    return linker.link(code, scope) if code else ANY_COUNT


def guessed_answer(items: Node, bounds: Node, slot: int) -> Node:
    """As few of the items as may be picked. It stands for an answer that a guess does not know."""
    position = Node("position", [Node("local", slot=slot), items])
    return Node("those", [items, Node("<=", [position, Node("first", [bounds])])], slot=slot)
