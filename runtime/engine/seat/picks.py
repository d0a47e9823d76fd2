"""A seat's picks as its view has them, and in words."""

from ..moves.picks import NONE, Misfit, Pick
from ..state.columns import State
from ..table.types import Json, item_type
from ..table.wording import Words
from .log import Teller


def shape(pick: Pick) -> Json:
    action, *fixed = pick.stem.split(" ")
    described = {"action": action, "fixed": fixed, "type": pick.type, "least": pick.least, "most": pick.most}
    if pick.is_number:
        return described
    return described | {"items": [item.word for item in pick.items], "ordered": pick.is_ordered}


def how_to_type(words: Words, pick: Pick) -> str:
    move = words.spelt(pick.stem)
    if pick.is_number:
        return words.interface("picking.number", move=move, least=pick.least, most=pick.most)
    none = words.interface("picking.none", move=f"{move} {NONE}") if not pick.least else ""
    key = "picking.order" if pick.is_ordered else "picking.several"
    several = words.interface(key, move=move, count=_count(pick), items=_items(pick)) if pick.most or not none else ""
    return f"{several} {none}".strip()


def why_not(words: Words, pick: Pick, misfit: Misfit) -> str:
    if misfit.reason == "form":
        return how_to_type(words, pick)
    details = {"least": pick.least, "most": pick.most, "count": _count(pick), "moves": _items(pick)}
    return words.interface(f"refused.{misfit.reason}", word=misfit.word, **details)


def control(teller: Teller, s: State, seat: int, pick: Pick) -> Json:
    """What a screen needs to let the pick be made."""
    words, action = teller.words, pick.action

    def name(type_: str, value: object) -> str:
        return words.value(type_, teller.encoder.encode(s, seat, type_, value))

    type_ = item_type(pick.type)
    return {
        "seat": teller.model.seat_numbers[seat],
        "move": pick.stem,
        "group": words.name_of(action.key) if action else words.interface("pick"),
        "label": " → ".join(filter(None, map(name, action.types if action else (), pick.fixed))),
        "least": pick.least,
        "most": pick.most,
        "ordered": pick.is_ordered,
        "items": [{"word": item.word, "label": name(type_, item.value)} for item in pick.items] if type_ else None,
    }


def _count(pick: Pick) -> str:
    return f"{pick.least}-{pick.most}" if pick.least < pick.most else str(pick.least)


def _items(pick: Pick) -> str:
    return ", ".join(item.word for item in pick.items)
