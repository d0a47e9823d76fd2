"""Making pieces during play, and removing them. Each is one of a fixed number of copies, which are used again."""

from ..errors import RuleFault
from ..messages import say
from .columns import BOX, HOLDER, KNOWN, LASTING, NOTHING, NUMBER, ZONE, State, Value, write
from .knowledge import UNREVEALED
from .world import UNMADE, World
from .zones import Pieces, Tabletop


def exists(tabletop: Tabletop, s: State, piece: int) -> bool:
    """One that is made counts from when it lies in its zone."""
    return piece not in tabletop.world.made or s[ZONE][piece] not in (UNMADE, BOX)


def make(tabletop: Tabletop, s: State, piece: int) -> None:
    """Brings a spare copy to the box, from where it can be put in a zone."""
    if s[ZONE][piece] == UNMADE:
        _renew(tabletop, s, piece)  # an effect may have written to it through a name that outlived it
        write(s, ZONE, piece, BOX)


def remove(tabletop: Tabletop, s: State, pieces: Pieces) -> None:
    """What lies in them is removed too if it was made, and else goes to the box."""
    world = tabletop.world
    tabletop.meter.spend(len(pieces))
    if stranger := next((each for each in pieces if each and each not in world.made), None):
        raise RuleFault(say("{piece} was not made during play, so it cannot be removed.", piece=world.key_of[stranger]))
    waiting, boxed = [*filter(None, pieces)], []
    while waiting:
        if s[ZONE][piece := waiting.pop()] == UNMADE:
            continue
        tabletop.take_out(s, (piece,))
        write(s, HOLDER, piece, NOTHING)
        write(s, ZONE, piece, UNMADE if piece in world.made else BOX)
        if piece in world.made:
            waiting += [each for column in _columns(world, piece, "zone") for each in s[column][piece]]
            _renew(tabletop, s, piece)
            _forget(tabletop, s, piece)
        else:
            boxed.append(piece)
    tabletop.renumber(s, boxed)


def _columns(world: World, piece: int, role: str) -> list[int]:
    fields = world.catalogue.fields
    return [world.column[key] for key in world.catalogue.fields_of(world.kind_of[piece]) if fields[key]["role"] == role]


def _renew(tabletop: Tabletop, s: State, piece: int) -> None:
    tabletop.meter.spend(len(tabletop.world.column))
    for column in _columns(tabletop.world, piece, "changing"):
        if s[column][piece] != (first := tabletop.blank()[column][piece]):
            tabletop.meter.spend(len(s[column]) // 32)
            write(s, column, piece, first)


def _forget(tabletop: Tabletop, s: State, piece: int) -> None:
    """So that no field, lasting rule or knowledge passes to the next piece that is made of this copy."""
    world, kinds = tabletop.world, tabletop.world.catalogue.kinds

    def without(type_: str, value: Value) -> Value:
        if type_.removeprefix("list of ") not in kinds:
            return value
        if isinstance(value, tuple):
            tabletop.meter.spend(len(value))
            return tuple(each for each in value if each != piece)
        return NOTHING if value == piece else value

    for key, column in world.column.items():
        field = world.catalogue.fields[key]
        if field["role"] == "changing" and field["type"].removeprefix("list of ") in kinds:
            tabletop.meter.spend(len(s[column]))
            if (cells := [without(field["type"], cell) for cell in s[column]]) != s[column]:
                s[column] = cells
    if s[LASTING]:
        rules = world.catalogue.table["rules"]
        tabletop.meter.spend(len(rules) + len(s[LASTING]))
        types = {rule["id"]: rule["lasting"] for rule in rules if "lasting" in rule}
        s[LASTING] = tuple((id_, tuple(map(without, types[id_], kept)), *end) for id_, kept, *end in s[LASTING])
    tabletop.meter.spend(world.size)
    s[KNOWN] = [facts and frozenset(fact for fact in facts if fact[0] != piece) for facts in s[KNOWN]]
    write(s, KNOWN, piece, UNREVEALED)
    write(s, NUMBER, piece, 0)
