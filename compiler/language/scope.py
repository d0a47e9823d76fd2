"""What a piece of DSL can see and may do."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lark import Token

from ..diagnostics import Span
from ..layers import Layer
from ..model import Declaration, Declared, Model, Part
from ..reading.tree import Text
from ..types import BROKEN, Type


class Typed(NamedTuple):
    """A lowered expression with its type."""

    code: Any
    type: Type


WRONG = Typed(["const", None], BROKEN)


@dataclass
class Unit:
    """One value, routine or rule. Its locals are numbered together."""

    key: str
    source: str  # the key of the card, action or the like that players are told about
    slots: int = 0
    sites: int = 0


@dataclass(frozen=True)
class Scope:
    model: Model
    layer: Layer
    unit: Unit
    text: Text | None = None
    names: dict[str, Typed] = field(default_factory=dict)
    assignable: frozenset[str] = frozenset()
    effects: bool = False  # chance may be used
    cancellable: bool = False
    guessing: bool = False  # concealed printed fields may be made up
    example: bool = False  # a card's id may stand for its first copy
    fixed: bool = False  # only what is printed may be read, as the game has not begun

    @classmethod
    def of(cls, model: Model, layer: Layer, key: str, params: dict[str, Type], source: str = "") -> "Scope":
        names = {name: Typed(["local", slot], type_) for slot, (name, type_) in enumerate(params.items())}
        return cls(model, layer, Unit(key, source or key, len(params)), names=names)

    def but(self, **changes: Any) -> "Scope":
        changed = object.__new__(Scope)  # `dataclasses.replace` takes ten times as long
        changed.__dict__.update(self.__dict__, **changes)
        return changed

    def fresh(self) -> int:
        self.unit.slots += 1
        return self.unit.slots - 1

    def bind(self, name: str, type_: Type) -> tuple["Scope", int]:
        slot = self.fresh()
        # For an editor, a local's key knows its place, as a parameter's does. A dict would keep an older key.
        key = str(name) if self.model.mentions is None else Text.written(name, self.span(name))
        names = {each: value for each, value in self.names.items() if each != name}
        names[key] = Typed(["local", slot], type_)
        inner = self.but(names=names, assignable=self.assignable - {name})
        inner.note_local(name)
        return inner, slot

    def note(self, name: Any, meaning: Declaration | None) -> None:
        """Records what a token was resolved to."""
        if self.text is not None:
            self.model.note(self.text, meaning, name.start_pos)

    def note_local(self, name: Any) -> None:
        if self.model.mentions is not None:
            key = next(each for each in self.names if each == name)
            # `this` and `me` are declared nowhere.
            declared = key if isinstance(key, Text) else Text.written(key, self.layer.header.at)
            self.note(name, Part(declared, self.layer, None, str(self.names[name].type)))

    def sees(self, declaration: Declaration) -> bool:
        return self.layer.sees(declaration.layer)

    def visible(self, among: dict[str, Declared]) -> dict[str, Declared]:
        return {name: each for name, each in among.items() if self.sees(each)}

    def find(self, among: dict[str, Declared], name: str) -> Declared | None:
        return found if (found := among.get(name)) and self.sees(found) else None

    def span(self, node: Any) -> Span:
        assert self.text is not None
        place = node if isinstance(node, Token) else node.meta
        start = getattr(place, "start_pos", 0) or 0
        end = len(self.text[: getattr(place, "end_pos", len(self.text))].rstrip())
        return self.text.part(start, end)

    def site(self, node: Any) -> str:
        """A name for a statement or rule, under which the table keeps its place."""
        self.unit.sites += 1
        name = f"{self.unit.key}#{self.unit.sites}"
        self.model.positions[name] = self.span(node)
        return name

    def error(self, node: Any, code: str, message: str, fix: str) -> Typed:
        self.model.report.error(self.span(node), code, message, fix)
        return WRONG

    def unknown(self, name: Token, what: str, known: Any) -> Typed:
        self.model.report.unknown(self.span(name), what, str(name), known)
        return WRONG
