"""The cells of a grid, which are entries that nobody has to write."""

from ..library.grids import Grid
from ..messages import say
from ..model import Entry, Field, Kind, Model
from ..reading.tree import Text, entries


def grid_of(kind: Kind) -> Grid | None:
    return Grid.spelt(kind.written["grid"]) if "grid" in kind.written else None


def has_cells(kind: Kind) -> bool:
    return bool((grid := grid_of(kind)) and grid.columns)


def declare_cells(model: Model, kind: Kind) -> None:
    """A set may write some of them, to give them a name or fields."""
    if not (grid := grid_of(kind)) or not grid.columns:
        return
    among, cells, built_in = model.entries[kind.name], grid.cells(), kind.layer.header.at
    for id_ in [id_ for id_ in among if id_ not in cells]:
        model.report.unknown(among.pop(id_).name.at, model.word_for(kind.name), id_, cells)
    for field in model.members(kind.name).values():
        if isinstance(field, Field) and field.role == "printed" and not field.optional:
            message = say("A set need not write the cells of a grid, so it may leave `{name}` out.", name=field.name)
            model.report.error(field.name.at, "missing-field", message, say("Give it a `default`."))
    for id_, (column, row) in cells.items():
        entry = among.setdefault(id_, Entry(Text.written(id_, built_in), kind.layer, entries(built_in), kind))
        entry.written.update(column=column, row=row)
