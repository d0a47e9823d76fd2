"""Which types fit which, and the code that turns one into another."""

from dataclasses import replace

from ..types import BROKEN, NOTHING, NUMBER, SWITCH, Type, list_of
from .scope import Scope, Typed


def fits(scope: Scope, given: Type, wanted: Type) -> bool:
    if BROKEN in (given, wanted) or given == wanted:
        return True
    if given.is_list and wanted.is_list:
        return given.element == NOTHING or fits(scope, given.element, wanted.element)
    if given == NOTHING:
        return wanted not in (NUMBER, SWITCH) and not wanted.item
    return scope.model.is_a(given.name, wanted.name) and (wanted.design or not given.design or given.lone)


def convert(scope: Scope, value: Typed, wanted: Type) -> Typed:
    """A piece becomes its design where a design is wanted. Everything else that fits needs no code."""
    given = value.type.element
    if not wanted.element.design or given.design or given.name not in scope.model.kinds:
        return Typed(value.code, wanted)
    if not value.type.is_list:
        return Typed(["design", value.code], wanted)
    slot = scope.fresh()
    return Typed(["each", slot, value.code, ["design", ["local", slot]]], wanted)


def common(scope: Scope, one: Type, other: Type) -> Type | None:
    """The narrowest type that both fit."""
    if BROKEN in (one, other):
        return BROKEN
    if one.is_list and other.is_list:
        if NOTHING in (one.element, other.element):
            return other if one.element == NOTHING else one
        item = common(scope, one.element, other.element)
        return item and list_of(item)
    kinds = scope.model.kinds
    if one.name in kinds and other.name in kinds:
        shared = next((kind for kind in kinds[one.name].lineage() if scope.model.is_a(other.name, kind.name)), None)
        design = any(each.design and not each.lone for each in (one, other))
        lone = one.lone and other.lone
        return Type(str(shared.name), design=design or lone, lone=lone) if shared else None
    return other if fits(scope, one, other) else one if fits(scope, other, one) else None


def comparable(scope: Scope, one: Type, other: Type) -> Type | None:
    """The type in which two values are compared. A card equals its design, whichever copy it is."""
    shared = common(scope, one, other)
    if shared and shared.name in scope.model.kinds and (one.design or other.design):
        return replace(shared, design=True)
    return shared
