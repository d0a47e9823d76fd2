"""The entries of a table as they are designed, read without linking a game."""

from collections.abc import Container
from copy import copy

from ..run.runner import Runner
from ..state.columns import Value
from ..state.world import World
from ..table.catalogue import Catalogue
from ..table.options import Options
from ..table.types import Json, item_type, map_types, without_design


class Designs:
    """Reads the fields and values of any entry, with one scenario and its variants."""

    def __init__(self, catalogue: Catalogue, options: Options, modified: bool = True) -> None:
        """Unless `modified`, no rule changes what is read."""
        self._world = World(catalogue if modified else with_rules(catalogue, []), options)
        self._runner = Runner(self._world)

    def value(self, entry: str, key: str, in_box: Container[str] | None = None) -> Value:
        """As a view would have it. The scenario's entry is `scenario`. A list leaves out what is not `in_box`."""
        catalogue, runner = self._world.catalogue, self._runner
        op, section = ("field", "fields") if key in catalogue.fields else ("value", "values")
        value = runner.function([op, key, ["entry", entry]])(runner.blank)
        return self._encoded(catalogue.table[section][key]["type"], value, in_box)

    def _encoded(self, type_: str, value: Value, in_box: Container[str] | None) -> Value:
        world = self._world
        if item := item_type(type_):
            if in_box is not None and without_design(item) in world.catalogue.kinds:
                value = [each for each in value if world.key_of[each] in in_box]
            return [self._encoded(item, each, in_box) for each in value]
        if pair := map_types(type_):
            return {
                self._encoded(pair[0], key, in_box): self._encoded(pair[1], each, in_box) for key, each in value.items()
            }
        if without_design(type_) in world.catalogue.kinds:
            return world.label(value, without_design(type_)) if value else None
        return value if type_ in ("number", "switch") else value or None


def with_rules(catalogue: Catalogue, rules: list[Json]) -> Catalogue:
    """The same table with only some of its rules. It needs no new check."""
    fewer = copy(catalogue)
    fewer.table = catalogue.table | {"rules": rules}
    return fewer
