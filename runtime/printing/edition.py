"""What is to be printed: one scenario as it was chosen, or the whole set."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from ..engine.table.catalogue import Catalogue, item_type, map_types, without_design
from ..engine.game import Scenario
from ..engine.link.linker import Linker
from ..engine.table.options import choose
from ..engine.link.program import Program, blank_state
from ..engine.state.columns import Json, State
from ..engine.state.world import World
from ..showing.overview import in_written_order, open_fields


class Edition:
    def __init__(self, chosen: Program, whole: bool) -> None:
        self.chosen, self.whole = chosen, whole
        self.table, self.words, self.catalogue = chosen.table, chosen.words, chosen.catalogue
        self.fields = open_fields(chosen)
        # A card shows what is printed on it, and not what other cards make of that.
        self._plain = Catalogue(self.table | {"rules": []})
        self._linkers: dict[str, tuple[Linker, State]] = {}

    @cached_property
    def scenarios(self) -> list[Program]:
        if not self.whole:
            return [self.chosen]
        return [
            Scenario(self.table, id_, language=self.words.language)._program for id_ in in_written_order(self.table)
        ]

    def with_variant(self, variant: str | None) -> Iterator[tuple[Program, Program]]:
        """Each scenario that can have it: as it is, and with the variant."""
        for program in self.scenarios:
            if variant in (None, *program.options.variants):
                yield program, program
            elif self.whole and variant:
                with suppress(ValueError):
                    asked: Json = program.choices | {"variants": [*program.options.variants, variant], "players": None}
                    yield program, Scenario(self.table, **asked)._program

    def has(self, declared: Json) -> bool:
        return self.whole or self.chosen.options.has(declared)

    @cached_property
    def _in_game(self) -> Counter[str]:
        most: Counter[str] = Counter()
        for world in (each.world for each in self.scenarios):
            most |= Counter(world.key_of[piece] for piece in world.in_game)
        return most + Counter(f"scenario.{each.options.scenario}" for each in self.scenarios)

    def copies(self, kind: str) -> dict[str, int]:
        """By the key of each entry. The whole set has as many as any scenario needs."""
        if kind == "scenario":
            return {f"scenario.{each.options.scenario}": 1 for each in self.scenarios}
        found = {
            key: max(self._in_game[key], fields.get("copies", 1) * self.whole)
            for key, fields in self.catalogue.entries.items()
            if self.catalogue.is_a(key.partition(".")[0], kind)
        }
        return {key: count for key, count in found.items() if count}

    def value(self, entry: str, name: str) -> tuple[str, str, Any] | None:
        """The key, the type and the value, as a view would have it, of a printed field or a value of an entry."""
        kind, _, id_ = entry.partition(".")
        member = self.catalogue.member(kind, name)
        if not member or not self.catalogue.is_a(kind, member[0].partition(".")[0]):
            return None
        (key, type_), is_scenario = member, kind == "scenario"
        if not self.has(self.catalogue.fields.get(key) or self.table["values"][key]):
            return None
        linker, s = self._linked(id_ if is_scenario else self.chosen.options.scenario)
        linker.meter.reset()
        piece = linker.world.entry["scenario" if is_scenario else entry]
        value = linker.column(key)[piece] if key in self.catalogue.fields else linker.reader(key)(s, piece)
        return key, type_, self._encoded(linker.world, type_, value)

    def _linked(self, scenario: str) -> tuple[Linker, State]:
        if scenario not in self._linkers:
            options = choose(self._plain, scenario, (), {}) if self.whole else self.chosen.options
            linker = Linker(World(self._plain, options))
            self._linkers[scenario] = linker, blank_state(linker)
        return self._linkers[scenario]

    def _encoded(self, world: World, type_: str, value: Any) -> Any:
        """A list leaves out what is not in the box."""
        if item := item_type(type_):
            is_entry = without_design(item) in self.catalogue.kinds and not self.whole
            return [
                self._encoded(world, item, each)
                for each in value
                if not is_entry or world.key_of[each] in self._in_game
            ]
        if pair := map_types(type_):
            return {
                self._encoded(world, pair[0], key): self._encoded(world, pair[1], each) for key, each in value.items()
            }
        if without_design(type_) in self.catalogue.kinds:
            return world.label(value, without_design(type_)) if value else None
        return value if type_ in ("number", "switch") else value or None
