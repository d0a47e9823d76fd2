"""All that an action can cost, worked out from its linked expression without playing."""

from itertools import product
from math import prod

from ..link.actions import Action
from ..link.nodes import Node, constant
from ..run.runner import Runner
from ..state.columns import Value

MOST_OUTCOMES = 10_000
# What a node may give. None stands for anything.
Outcomes = set[Value] | None


def prices(runner: Runner, action: Action) -> list[int] | None:
    """In rising order, or None if that depends on numbers which change during a game."""
    domains = {slot: set(domain.data) for slot, domain in enumerate(action.domains) if domain.is_constant}
    if action.pick:
        del domains[len(action.params) - 1]
    domains[len(action.params)] = set(runner.world.seats)
    cost = action.cost if action.cost.is_constant else runner.linker.value(f"{action.key}.cost").body
    found = _outcomes(runner, cost, domains)
    return sorted({max(0, amount) for amount in found}) if found else None


def _outcomes(runner: Runner, node: Node, domains: dict[int, set[Value]]) -> Outcomes:
    def of(each: Node) -> Outcomes:
        return _outcomes(runner, each, domains)

    def applied(op: str, *given: Outcomes, data: Value = None) -> Outcomes:
        known = [each for each in given if each is not None]
        if len(known) < len(given) or prod(map(len, known)) > MOST_OUTCOMES:
            return None
        results = [runner.linker.make(op, map(constant, args), data) for args in product(*known)]
        return {each.data for each in results} if all(each.is_constant for each in results) else None

    if node.is_constant:
        return {node.data}
    if node.op == "local":
        return domains.get(node.slot)
    if node.op == "lookup":
        return applied(node.op, of(node.args[0]), data=node.data)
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
