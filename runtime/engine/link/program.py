"""One scenario, linked: its routines and its actions."""

from collections.abc import Iterable
from functools import cached_property

from ..cache import Cache
from ..table.types import Code, Json
from .actions import Action
from .assembler import Assembler
from .linker import Linker
from .nodes import Formula
from .routines import Call, Routine
from .taint import Taint

ME = {"name": "me", "type": "seat"}


class Program:
    """All that the games of one scenario share. It is data: the folder `run` makes it do something."""

    def __init__(self, linker: Linker, routines: dict[str, Routine]) -> None:
        """It fills `routines`, also later on."""
        self.linker, self.world, self.table = linker, linker.world, linker.table
        self.taint = Taint(self.world)
        self.lasting_rules = {rule["id"]: rule for rule in self.table["rules"] if "lasting" in rule}
        self._closing = {rule["until"] for rule in self.lasting_rules.values()}
        self.plausible = Cache(self._plausible)
        self.routines = routines
        self._assemble(["flow", "flow.guessing"])
        self.actions = {action.name: action for action in self._actions(corrections=False)}

    @cached_property
    def corrections(self) -> list[Action]:
        """The actions that no seat is offered. They are linked only for a game that has a keeper."""
        return self._actions(corrections=True)

    def declaration(self, key: str) -> Json:
        """The action, event or procedure of a routine. The flow and its own events have none."""
        section, _, name = key.partition(".")
        declared: Json = {"params": [], "does": []} if section in ("flow", "extra") else self.table[section][name]
        return declared

    def params_of(self, key: str) -> list[Json]:
        params: list[Json] = self.declaration(key)["params"]
        return [*params, ME] if key.startswith(("actions.", "flow.guessing")) else params

    def has_log(self, key: str) -> bool:
        return any(f"{key}.log" in texts for texts in self.table["texts"].values())

    def extra_routine(self, statements: list[Code]) -> Routine:
        """Effects that are no part of the table, such as those with which an example lays out its position."""
        assembler = Assembler(self.linker, self.taint, f"extra.{len(self.routines)}", [])
        assembler.body(statements)
        self._assemble(self._add(routine := assembler.finish()))
        return routine

    def _plausible(self, kind: str) -> Formula | None:
        """Whether a guess may take a nameless piece of this kind for its argument."""
        catalogue = self.world.catalogue
        tests = [
            ["or", ["not", ["is", ["local", 0], each]], test["holds"]]
            for each, declared in catalogue.kinds.items()
            for test in declared.get("plausible", ())
            if catalogue.overlap(each, kind) and self.world.options.has(test)
        ]
        return self.linker.formula(["and", *tests], [kind], f"kinds.{kind}") if tests else None

    def _actions(self, corrections: bool) -> list[Action]:
        actions = [
            Action(self.linker, name, declared)
            for name, declared in sorted(self.table["actions"].items())
            if self.world.options.has(declared) and bool(declared.get("correction")) == corrections
        ]
        self._assemble(action.key for action in actions)
        return actions

    def _assemble(self, keys: Iterable[str]) -> None:
        """Only routines that something calls are assembled, so a variant that is off costs nothing."""
        waiting = list(keys)
        while waiting:
            if (key := waiting.pop()) not in self.routines:
                waiting += self._add(self._routine(key))

    def _add(self, routine: Routine) -> list[str]:
        """Returns the routines that it calls."""
        self.routines[routine.name] = routine
        return [each.routine for each in routine.code if isinstance(each, Call)]

    def _routine(self, key: str) -> Routine:
        declared = self.declaration(key)
        assembler = Assembler(self.linker, self.taint, key, self.params_of(key))
        if key == "flow":
            self._happening(assembler, "flow.setup", self.table["flow"]["setup"])
            assembler.rounds(self.table["flow"]["round"])
        elif key.startswith("procedures."):
            assembler.body(declared["does"])
        else:
            for slot in range(len(declared["params"])) if key.startswith("actions.") else ():
                self.taint.chosen((key, slot))
            if declared.get("costs"):
                assembler.payment(key)
            self._happening(assembler, key, declared["does"])
        return assembler.finish()

    def _happening(self, assembler: Assembler, key: str, does: list[Code]) -> None:
        is_logged = self.has_log(key) or bool(self.declaration(key).get("reveals"))
        assembler.happening(key, does, is_logged, ends_rules=key in self._closing)
