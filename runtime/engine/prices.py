"""All that an action can cost, worked out from its linked expression without playing."""

from itertools import product
from math import prod
from typing import TYPE_CHECKING, Any

from .actions import Action
from .nodes import Node

if TYPE_CHECKING:
    from .program import Program

MOST_OUTCOMES = 10_000
# What a node may give. None stands for anything.
Outcomes = set[Any] | None


def prices(program: "Program", action: Action) -> list[int] | None:
    """In rising order, or None if that depends on numbers which change during a game."""
    domains = {slot: set(domain.data) for slot, domain in enumerate(action.domains) if domain.is_constant}
    domains[len(action.params)] = set(program.world.seats)
    cost = action.cost if action.cost.is_constant else program.linker.formula(f"{action.key}.cost")
    found = _outcomes(program, cost, domains)
    return sorted({max(0, amount) for amount in found}) if found else None


def _outcomes(program: "Program", node: Node, domains: dict[int, set[Any]]) -> Outcomes:
    def of(each: Node) -> Outcomes:
        return _outcomes(program, each, domains)

    def applied(op: str, *given: Outcomes) -> Outcomes:
        known = [each for each in given if each is not None]
        if len(known) < len(given) or prod(map(len, known)) > MOST_OUTCOMES:
            return None
        return {program.linker.folder.builder.operations[op](*args) for args in product(*known)}

    if node.is_constant:
        return {node.data}
    if node.op == "local":
        return domains.get(node.slot)
    if node.op == "lookup":
        return (keys := of(node.args[0])) and {node.data[key] for key in keys}
    if node.op == "if":
        return _either(of(node.args[1]), of(node.args[2]))
    if node.op == "modified":
        value = of(node.args[0])
        for change, condition, amount in zip(node.data, node.args[2::3], node.args[3::3], strict=True):
            changed = applied(change, value, of(amount))
            value = changed if condition.is_constant else _either(value, changed)
        return value
    return applied(node.op, *map(of, node.args)) if node.op in ("+", "-", "*", "list") else None


def _either(one: Outcomes, other: Outcomes) -> Outcomes:
    return one and other and one | other
