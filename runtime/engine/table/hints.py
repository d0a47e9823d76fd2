"""Whether the hints for the screen, the menu, the looks, the box and the bots name what the table declares."""

from .damage import inside, require, unlike
from .declarations import Declarations
from .fitting import NUMBER, SWITCH, Items, Pairs, Type
from .outline import OTHERS
from .types import Json

# Columns that any panel may have, besides fields and values.
SPECIAL = ("holder", "owner", "kind", "text")


def check_hints(declared: Declarations) -> None:
    table = declared.table
    for index, panel in enumerate(table["screen"]):
        with inside("screen", index):
            _check_panel(declared, panel)
    for key, look in table.get("looks", {}).items():
        with inside("looks", key):
            require(look.keys().isdisjoint({"layout", "back"}) or "layouts" in table, "it names no layout")
            _check_look(declared, key, look)
    for index, component in enumerate(table.get("box", ())):
        with inside("box", index):
            _check_component(declared, component)
    for name in table["menu"]:
        require(name == OTHERS or name in table["actions"], "it names no action", "menu")
    for key in table["shown"]:
        require(key.count(".") == 1, "this value belongs to no kind", "shown", key)
    for name in table["difficulty"]:
        require("difficulty" in table["variants"][name], "it has no direction", "difficulty", name)
    if "idle" in table["bots"]:
        require(not table["actions"][table["bots"]["idle"]]["params"], "it has parameters", "bots", "idle")


def _types(declared: Declarations, kind: str, name: str) -> list[Type]:
    """Those of the fields and values of this name that a piece of the kind, or of a sort of it, may have."""
    owners = [each for each, line in declared.lineage.items() if kind in line or each in declared.lineage[kind]]
    found = [declared.results[key] for owner in owners if (key := f"{owner}.{name}") in declared.results]
    if not found:
        raise unlike(name, f"a field of {kind}")
    return found


def _check_panel(declared: Declarations, panel: Json) -> None:
    kind, names = panel["kind"], panel["fields"]
    for source in panel["of"]:
        is_zone = declared.table["fields"].get(source, {}).get("role") == "zone"
        if not declared.types.fits(declared.results[source] if is_zone else Items(source), Items(kind)):
            raise unlike(source, f"a kind or a zone of {kind}")
    types = [[] if name in SPECIAL else _types(declared, kind, name) for name in names]
    if panel["as"] == "grid":
        require(len(types) > 2 and NUMBER in types[0] and NUMBER in types[1], "a grid starts with two numbers")
    if panel["as"] == "stacks":
        require(types and any(isinstance(each, Items) for each in types[0]), "stacks start with a zone")


def _check_look(declared: Declarations, key: str, look: Json) -> None:
    section, _, kind = key.partition(".")
    if "up_to" in look:
        require(declared.results.get(f"scenario.{look['up_to']}") == NUMBER, "`up_to` is no number of the scenario")
    for part, wanted in {"by": None, "holds": None, "corner": NUMBER, "turned": SWITCH, "covered": SWITCH}.items():
        if part in look:
            require(section == "kinds" and kind in declared.lineage, f"only a kind has `{part}`")
            for name in look[part] if isinstance(look[part], list) else [look[part]]:
                require(wanted in (None, *_types(declared, kind, name)), f"`{part}` needs a {wanted}")


def _check_component(declared: Declarations, component: Json) -> None:
    kind, are_cards = component.get("of"), component.get("as", "cards") == "cards"
    if kind not in declared.lineage:
        require(not are_cards and kind in (None, *declared.table["choices"]), "`of` is no kind")
        require(not component.keys() & {"face", "listed", "notes", "sides", "decks"}, "only pieces have fields")
        return
    for part in ("face", "listed", "notes"):
        for name in component.get(part, ()):
            _types(declared, kind, name)
    if "sides" in component:
        _types(declared, kind, component["sides"])
    if "decks" in component:
        cards = declared.results[component["decks"]]
        is_deck = isinstance(cards, Pairs) and cards.item == NUMBER and declared.types.fits(cards.key, kind)
        require(is_deck, "`decks` is no map of these cards to numbers")
