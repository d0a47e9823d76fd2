"""The rules that a variant, a scenario or a card lays over the game, and when each of them holds."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from .memory import for_all, memory
from .nodes import Frame, Node, Slots, constant, local
from .state import NOTHING, WINNERS, Json, State

if TYPE_CHECKING:
    from .linker import Linker

# A value is first set, then added to, then scaled, then clamped.
STAGES = ("to", "by", "with", "without", "times", "halved", "at least", "at most")
OPERATIONS = {"by": "+", "with": "join", "times": "*"}


def precedence(rule: Json) -> int:
    """Rules, then variants, the scenario, cards, and last what an effect has added for a while."""
    layers = [index for index, key in enumerate(("variant", "scenario", "entry", "lasting"), 1) if key in rule]
    return max(layers, default=0)


def is_watched(rule: Json) -> bool:
    """Whether a playtest can tell that it fired: not one that always holds, or that serves only guesses or checks."""
    steady = rule["when"] == ["and", ["const", True]] and "does" not in rule and not rule.keys() & {"entry", "lasting"}
    return not steady and rule["target"] != "flow.guessing"


class Rulebook:
    def __init__(self, linker: "Linker", fired: set[str] | None) -> None:
        """With `fired`, each rule adds its id there whenever its condition is found to hold."""
        self.linker, self._fired = linker, fired
        self.world = world = linker.world
        self._rules: dict[tuple[str, str], list[Json]] = {}
        self._in_play: dict[int, Node] = {}
        for rule in sorted(linker.table["rules"], key=precedence):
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

    def bind(self, rule: Json, params: list[Node], slot: int, slots: Slots) -> tuple[Node, Node, Frame]:
        """The list that `slot` must run through, the rule's condition, and the frame for the rest of it.

        A rule sees the parameters of its target, and then one more local: the card that it is printed on,
        or what its effect captured.
        """
        linker, holders, guard, this = self.linker, constant((NOTHING,)), constant(True), local(slot)
        if "lasting" in rule:
            holders = linker.lasting(rule["id"])
        elif "self" in rule:
            # A rule about the card itself holds wherever the card is.
            this = params[rule["self"]]
            design = linker.make("lookup", [this], self.world.design)
            guard = linker.make("==", [design, constant(self.world.entry[rule["entry"]])])
        elif "entry" in rule:
            holders = self._copies_in_play(self.world.entry[rule["entry"]])
        frame = Frame(slots, [*params, this])
        return holders, linker.make("and", [guard, linker.link(rule["when"], frame), self._noting(rule)]), frame

    def _noting(self, rule: Json) -> Node:
        if (fired := self._fired) is None or not is_watched(rule):
            return constant(True)

        def note(s: State) -> bool:
            fired.add(rule["id"])
            return True

        # It claims to read the state, or it would be computed once while linking.
        return self.linker.make("apply", data=note, reads=[WINNERS])

    def _copies_in_play(self, design: int) -> Node:
        linker, kind = self.linker, self.world.kind_of[design]
        if design not in self._in_play:
            frame, declared = Frame.of(1), self.world.catalogue.trait(kind, "in_play")
            in_play = linker.link(declared["in_play"], frame) if declared else constant(True)
            # A hidden card that changed the rules would betray itself.
            test = linker.make("and", [in_play, linker.is_public(kind, local(0))])
            copies = linker.make("those", [constant(tuple(self.world.copies[design])), test], slot=0)
            if not copies.is_constant:
                recall = memory(for_all(linker.build(copies)), copies.reads, copies.size)
                copies = linker.make("recall", data=recall, reads=copies.reads)
            self._in_play[design] = copies
        return self._in_play[design]

    def holds(self, rule: Json, params: list[Node], slots: Slots) -> Node:
        slot = slots.fresh()
        holders, condition, _ = self.bind(rule, params, slot, slots)
        if holders.is_constant and slot not in condition.free:
            return condition if holders.data else constant(False)
        return self.linker.make("any", [holders, condition], slot=slot)

    def modifiers(
        self, name: str, params: list[Node], slot: int, slots: Slots
    ) -> Iterator[tuple[str, str, list[Node]]]:
        """In their order, each with its change, its source, and the nodes of its holders, condition and amount."""
        for rule in sorted(self.about(name, "modify"), key=lambda rule: STAGES.index(rule["change"])):
            holders, condition, frame = self.bind(rule, params, slot, slots)
            if not condition.is_constant or condition.data:
                nodes = [holders, condition, self.linker.link(rule["amount"], frame)]
                yield OPERATIONS.get(rule["change"]) or rule["change"], rule["source"], nodes

    def modified(self, name: str, base: Node, params: list[Node], slots: Slots) -> Node:
        slot = slots.fresh()
        if not (modifiers := list(self.modifiers(name, params, slot, slots))):
            return base
        args = [base, *(node for _, _, nodes in modifiers for node in nodes)]
        return self.linker.make("modified", args, [change for change, _, _ in modifiers], slot)
