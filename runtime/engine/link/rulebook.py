"""The rules that a variant, a scenario or a card lays over the game, and when each of them holds.

A rule holds once for each of its instances: a copy of its card in play, or a time that an effect has laid it.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..state.columns import LASTING, NOTHING, WINNERS
from ..state.knowledge import EVERYONE
from ..state.world import World
from ..table.outline import STAGES
from ..table.types import Code, Json
from .folding import Simplifier
from .nodes import Formula, Node, Scope, Slots, constant, local

OPERATIONS = {"by": "+", "with": "join", "times": "*"}


def precedence(rule: Json) -> int:
    """Rules, then variants, the scenario, cards, and last what an effect has added for a while."""
    layers = [index for index, key in enumerate(("variant", "scenario", "entry", "lasting"), 1) if key in rule]
    return max(layers, default=0)


def is_watched(rule: Json) -> bool:
    """Whether a playtest can tell that it fired: not one that always holds, or that serves only guesses or checks."""
    steady = rule["when"] == ["and", ["const", True]] and "does" not in rule and not rule.keys() & {"entry", "lasting"}
    return not steady and rule["target"] != "flow.guessing"


class Modifier(NamedTuple):
    """A `modify` rule, linked to its value."""

    rule: Json
    change: str  # the function that it applies to the value and the amount
    instances: Node
    condition: Node
    amount: Node


class Rulebook:
    """The rules that are part of one game, by their target."""

    def __init__(
        self,
        world: World,
        simplifier: Simplifier,
        link: Callable[[Code, Scope], Node],
        sees: Callable[[int, str, Node], Node],
        fired: set[str] | None,
    ) -> None:
        self.world, self._make, self._link, self._sees, self._fired = world, simplifier.make, link, sees, fired
        self._rules: dict[tuple[str, str], list[Json]] = {}
        self._in_play: dict[int, Node] = {}
        for rule in sorted(world.catalogue.table["rules"], key=precedence):
            in_scenario = rule.get("scenario", world.options.scenario) == world.options.scenario
            in_game = "entry" not in rule or world.entry[rule["entry"]] in world.copies
            if world.options.has(rule) and in_scenario and in_game:
                self._rules.setdefault((rule["target"], rule["effect"]), []).append(rule)

    def about(self, target: str, effect: str) -> list[Json]:
        return self._rules.get((target, effect), [])

    def every_rule(self) -> list[Json]:
        return [rule for rules in self._rules.values() for rule in rules]

    def has_triggers(self, target: str) -> bool:
        return bool(self.about(target, "before") or self.about(target, "on"))

    def bind(self, rule: Json, params: list[Node], slot: int, slots: Slots) -> tuple[Node, Node, Scope]:
        """The instances that `slot` must run through, the rule's condition, and the scope for the rest of it.

        A rule sees the parameters of its target, and then one more local: the card that it is printed on,
        or what its effect captured.
        """
        make, instances, guard, this = self._make, constant((NOTHING,)), constant(True), local(slot)
        if "lasting" in rule:
            instances = make("captures", data=(rule["id"],), reads=[LASTING])
        elif "self" in rule:
            # A rule about the card itself holds wherever the card is.
            this = params[rule["self"]]
            design = make("lookup", [this], (self.world.design,))
            guard = make("==", [design, constant(self.world.entry[rule["entry"]])])
        elif "entry" in rule:
            instances = self._copies_in_play(self.world.entry[rule["entry"]])
        scope = Scope(slots, [*params, this], rule.get("lasting", ()))
        return instances, make("and", [guard, self._link(rule["when"], scope), self._noting(rule)]), scope

    def _noting(self, rule: Json) -> Node:
        if self._fired is None or not is_watched(rule):
            return constant(True)
        # It claims to read the state, or it would be computed once while linking.
        return self._make("note", data=(self._fired, rule["id"]), reads=[WINNERS])

    def _copies_in_play(self, design: int) -> Node:
        if design not in self._in_play:
            kind = self.world.kind_of[design]
            declared = self.world.catalogue.trait(kind, "in_play")
            in_play = self._link(declared["in_play"], Scope.of(1)) if declared else constant(True)
            # A hidden card that changed the rules would betray itself.
            test = self._make("and", [in_play, self._sees(EVERYONE, kind, local(0))])
            copies = self._make("those", [constant(tuple(self.world.copies[design])), test], slot=0)
            if not copies.is_constant:
                copies = self._make("call", data=Formula(copies, is_shared=True), reads=copies.reads)
            self._in_play[design] = copies
        return self._in_play[design]

    def holds(self, rule: Json, params: list[Node], slots: Slots) -> Node:
        slot = slots.fresh()
        instances, condition, _ = self.bind(rule, params, slot, slots)
        if instances.is_constant and slot not in condition.free:
            return condition if instances.data else constant(False)
        return self._make("any", [instances, condition], slot=slot)

    def modifiers(self, name: str, params: list[Node], slot: int, slots: Slots) -> Iterator[Modifier]:
        """In the order in which they apply, with each instance in `slot`."""
        for rule in sorted(self.about(name, "modify"), key=lambda rule: STAGES.index(rule["change"])):
            instances, condition, scope = self.bind(rule, params, slot, slots)
            if not condition.is_constant or condition.data:
                change = OPERATIONS.get(rule["change"]) or rule["change"]
                yield Modifier(rule, change, instances, condition, self._link(rule["amount"], scope))

    def modified(self, name: str, base: Node, params: list[Node], slots: Slots) -> Node:
        slot = slots.fresh()
        if not (modifiers := list(self.modifiers(name, params, slot, slots))):
            return base
        args = [base, *(node for each in modifiers for node in (each.instances, each.condition, each.amount))]
        return self._make("modified", args, [each.change for each in modifiers], slot)
