"""What is to be printed: one scenario as it was chosen, or the whole set."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Any

from ..engine.errors import OptionError
from ..engine.game import Scenario
from ..engine.referee import Designs, Facts, seat_counts
from ..engine.table.options import choose
from ..engine.table.types import Json
from .overview import in_written_order


class Edition:
    def __init__(self, chosen: Facts, whole: bool, own_variants: Iterable[str] = ()) -> None:
        self.chosen, self.whole, self._own_variants = chosen, whole, own_variants
        self.table, self.words, self.catalogue = chosen.table, chosen.words, chosen.catalogue
        self.fields = chosen.open_fields()
        self._designs: dict[str, Designs] = {}

    @cached_property
    def scenarios(self) -> list[Facts]:
        if not self.whole:
            return [self.chosen]
        return [
            Facts(Scenario(self.catalogue, id_, language=self.words.language)) for id_ in in_written_order(self.table)
        ]

    def with_variant(self, variant: str | None) -> Iterator[tuple[Facts, Facts]]:
        """Each scenario that can have it: as it is, and with the variant."""
        for facts in self.scenarios:
            if variant in (None, *facts.options.variants):
                yield facts, facts
            elif self.whole and variant and not self.table["variants"][variant].get("part"):
                with suppress(OptionError):
                    asked: Json = facts.choices | {"variants": [*facts.options.variants, variant], "players": None}
                    yield facts, Facts(Scenario(self.catalogue, **asked))

    @cached_property
    def variants(self) -> set[str]:
        """Those of its scenarios. The whole set also has its own, and the steps of difficulty."""
        used = {variant for each in self.scenarios for variant in each.options.variants}
        for name in (*self._own_variants, *self.table["difficulty"]) if self.whole else ():
            used.update(
                variant for _, facts in islice(self.with_variant(name), 1) for variant in facts.options.variants
            )
        return used

    def fullest(self, facts: Facts) -> Facts:
        """The whole set must do for as many players as a scenario takes."""
        choices: Json = facts.choices | {"players": max(seat_counts(facts.catalogue, facts.options))}
        return Facts(Scenario(facts.catalogue, **choices)) if self.whole else facts

    def has(self, declared: Json) -> bool:
        return "variant" not in declared or declared["variant"] in self.variants

    def conceals(self, key: str) -> bool:
        """Whether one of its variants makes a secret of a field."""
        return any(self.table["variants"][each]["seen"].get(key, "open") != "open" for each in self.variants)

    def is_open(self, key: str) -> bool:
        return self.catalogue.fields.get(key, {}).get("seen", "open") == "open" and not self.conceals(key)

    @cached_property
    def _in_game(self) -> Counter[str]:
        most: Counter[str] = Counter()
        grows = any(kind.get("per_seat") for kind in self.catalogue.kinds.values())
        for each in self.scenarios:
            most |= (self.fullest(each) if grows else each).copies()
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
        designs = self._designs_in(id_ if is_scenario else self.chosen.options.scenario)
        in_box = None if self.whole else self._in_game
        return key, type_, designs.value("scenario" if is_scenario else entry, key, in_box)

    def _designs_in(self, scenario: str) -> Designs:
        if scenario not in self._designs:
            options = choose(self.catalogue, scenario, (), {}) if self.whole else self.chosen.options
            # A card shows what is printed on it, and not what other cards make of that.
            self._designs[scenario] = Designs(self.catalogue, options, modified=False)
        return self._designs[scenario]
