"""All that a set and its rules declare, by name. The passes of the compiler fill it and read it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from .diagnostics import ALLOW, Report, Span
from .layers import Layer
from .messages import LANGUAGES, Message, say, translated, worded
from .reading.entry_names import EntryNames
from .reading.tree import Text, flattened
from .types import BROKEN, NUMBER, WORD, Type

Json = dict[str, Any]


@dataclass(eq=False)
class Declaration:
    name: Text
    layer: Layer
    written: Any  # its entry in the YAML

    @property
    def about(self) -> str:
        """What its comment says."""
        if self.name.at is self.layer.header.at:  # built in
            return ""
        comments = (each.lstrip("# ") for each in self.name.at.comments() if not ALLOW.search(each))
        text = " ".join(comments)
        text = text[:1].upper() + text[1:] + ("" if text.endswith(".") else ".") if text else ""
        # A message is in one language, so it leaves out a comment in another.
        return worded({each: text if each in ("en", self.layer.language) else "" for each in LANGUAGES})

    @property
    def tag(self) -> Json:
        return self.layer.tag


@dataclass(eq=False)
class Kind(Declaration):
    parent: "Kind | None" = None

    def lineage(self) -> Iterator["Kind"]:
        kind: Kind | None = self
        while kind:
            yield kind
            kind = kind.parent

    def trait(self, name: str) -> Any:
        return next((kind.written[name] for kind in self.lineage() if name in kind.written), None)


@dataclass(eq=False)
class Field(Declaration):
    kind: str
    role: str  # printed, changing or zone
    type: Type
    optional: bool = False
    setting: bool = False

    @property
    def key(self) -> str:
        return f"{self.kind}.{self.name}"

    @property
    def implied(self) -> Json:
        """What the table says of a field that a die or a token brings."""
        found: Json = self.written.get("implied", {})
        return found


@dataclass(eq=False)
class Formula(Declaration):
    """A value, procedure, event, action, question or check: a name with parameters."""

    key: str
    params: dict[str, Type]
    type: Type | None = None  # of a value, once its expression has been checked
    lowered: Any = None
    shows: dict[str, tuple[Any, Type]] = field(default_factory=dict)  # more that its texts may name

    @property
    def nameable(self) -> dict[str, Type]:
        """What its texts may name in braces. A number among `shows` can also be explained."""
        shown = {name: type_ for name, (_, type_) in self.shows.items()}
        return (
            self.params
            | shown
            | {f"{name} explained": WORD for name, type_ in shown.items() if type_ in (NUMBER, BROKEN)}
        )

    def params_json(self) -> list[Json]:
        return [{"name": name, "type": str(type_)} for name, type_ in self.params.items()]


@dataclass(eq=False)
class Entry(Declaration):
    kind: Kind
    changed: dict[str, Layer] = field(default_factory=dict)  # the add-on that has changed each of its keys

    def layer_of(self, key: str) -> Layer:
        return self.changed.get(key, self.layer)

    @property
    def key(self) -> str:
        return f"{self.kind.name}.{self.name}"

    @property
    def text_key(self) -> str:
        return f"{self.kind.written['section']}.{self.name}"


@dataclass(eq=False)
class Part(Declaration):
    """An option, a requirement, a section or a local. Only an editor needs them declared."""

    belongs: str  # its choice, its action or its type


class Mention(NamedTuple):
    """A stretch of a scalar that names something."""

    text: Text
    start: int
    end: int
    meaning: Declaration
    sure: bool = True  # in a move, only playing it may tell which of two namesakes is meant


Declared = TypeVar("Declared", bound=Declaration)


@dataclass
class Model:
    report: Report
    layers: list[Layer]
    kinds: dict[str, Kind] = field(default_factory=dict)
    choices: dict[str, Declaration] = field(default_factory=dict)
    fields: dict[str, Field] = field(default_factory=dict)
    entries: dict[str, dict[str, Entry]] = field(default_factory=dict)
    values: dict[str, Formula] = field(default_factory=dict)
    procedures: dict[str, Formula] = field(default_factory=dict)
    events: dict[str, Formula] = field(default_factory=dict)
    actions: dict[str, Formula] = field(default_factory=dict)
    questions: dict[str, Formula] = field(default_factory=dict)
    checks: dict[str, Formula] = field(default_factory=dict)
    phases: dict[str, Declaration] = field(default_factory=dict)
    variants: dict[str, Declaration] = field(default_factory=dict)
    # What variants conceal: variant, then field, then how it is seen.
    concealed: dict[str, dict[str, str]] = field(default_factory=dict)
    rules: list[Json] = field(default_factory=list)
    texts: dict[str, dict[str, str]] = field(default_factory=dict)  # by language and key
    example_code: list[Any] = field(default_factory=list)
    positions: dict[str, Span] = field(default_factory=dict)
    globals_of: dict[int, dict[str, Any]] = field(default_factory=dict)  # by the identity of a layer
    names: EntryNames = field(default_factory=EntryNames)
    campaign_kind: str | None = None  # the built-in one, if the set has campaigns
    mentions: list[Mention] | None = None  # kept only for an editor

    @property
    def top(self) -> Layer:
        """The layer of the set that is being compiled."""
        return next(layer for layer in reversed(self.layers) if layer.variant is None)

    @property
    def own_events(self) -> dict[str, Formula]:
        """The events that rules announce, without those of the language."""
        return {name: event for name, event in self.events.items() if event.key.startswith("events.")}

    def declare(self, among: dict[str, Declared], declaration: Declared, key: str | None = None) -> bool:
        key = key or declaration.name
        if key in among:
            self.report.duplicate(declaration.name.at, declaration.name, among[key].name.at)
            return False
        among[key] = declaration
        return True

    def note(self, text: Text, meaning: Declaration | None, start: int = 0) -> None:
        """Records what the name at an offset of a scalar was resolved to."""
        if self.mentions is not None and meaning is not None and text.at is not self.layers[0].header.at:
            self.mentions.append(Mention(text, start, start + len(meaning.name), meaning))

    def part(self, owner: Declaration, name: str) -> Part | None:
        """An option of a choice, or a requirement of an action, if mentions are kept."""
        if self.mentions is None:
            return None
        among = owner.written.get("requires", ()) if isinstance(owner, Formula) else owner.written
        return next((Part(each, owner.layer, None, owner.name) for each in among if each == name), None)

    def section(self, kind: Kind) -> Part | None:
        """The name for all the pieces of a kind, if mentions are kept."""
        if self.mentions is None:
            return None
        name = kind.written["section"]
        declared = name if isinstance(name, Text) else Text.written(name, kind.name.at)
        return Part(declared, kind.layer, None, f"list of {kind.name}")

    def word_for(self, kind: str, english: str | None = None) -> Message:
        """What a message calls a kind: the rules' word in the message's language, or else the id, as in English."""
        plain = say("scenario") if kind == "scenario" else kind
        own = {each: _in_a_sentence(self.said_in(each, f"kinds.{kind}.name")) for each in LANGUAGES}
        versions = {each: word or translated(plain, each) for each, word in own.items()}
        return worded(versions | {"en": english or kind})

    def said(self, key: str) -> list[str]:
        """Every layer's text under a key, in every language. It can be asked before the texts are checked."""
        return [text for _, text in self._said.get(key, ())]

    def said_in(self, language: str, key: str) -> str:
        return next((text.strip() for own, text in self._said.get(key, [])[::-1] if own == language), "")

    @cached_property
    def _said(self) -> dict[str, list[tuple[str, str]]]:
        found: dict[str, list[tuple[str, str]]] = {}
        for layer in self.layers:
            for key, language, text in _texts_in(layer):
                found.setdefault(key, []).append((language, text))
        return found

    def sections_of(self, kind: str) -> list[str]:
        """Those in which a set lists the entries of a kind, or the entries that they mirror."""
        if kind not in self._sections:
            sorts = [self.kinds.get(each.written.get("one_for_each"), each) for each in self._sorts(kind)]
            self._sections[kind] = [each.written["section"] for each in sorts if "section" in each.written]
        return self._sections[kind]

    @cached_property
    def _sections(self) -> dict[str, list[str]]:
        """They are asked for only once all kinds are declared."""
        return {}

    def _sorts(self, kind: str) -> list[Kind]:
        return [each for name, each in self.kinds.items() if self.is_a(name, kind)]

    def is_a(self, kind: str, other: str) -> bool:
        return kind in self.kinds and any(each.name == other for each in self.kinds[kind].lineage())

    def entries_of(self, kind: str) -> Iterator[Entry]:
        for own, entries in self.entries.items():
            if self.is_a(own, kind):
                yield from entries.values()

    def written_entries(self) -> dict[str, Entry]:
        """By the key of their texts, without those that only mirror another kind's."""
        own = (among for kind, among in self.entries.items() if "one_for_each" not in self.kinds[kind].written)
        return {entry.text_key: entry for among in own for entry in among.values()}

    def entries_named(self, kind: str, name: str) -> list[Entry]:
        return [among[name] for own, among in self.entries.items() if name in among and self.is_a(own, kind)]

    def members(self, kind: str) -> dict[str, Field | Formula]:
        """The fields and values of a kind, with those that it inherits."""
        lineage = [each.name for each in self.kinds[kind].lineage()] if kind in self.kinds else []
        starts = tuple(f"{name}." for name in lineage)
        everything: list[tuple[str, Field | Formula]] = [*self.fields.items(), *self.values.items()]
        return {each.name: each for key, each in everything if key.startswith(starts)}

    def tokens(self, name: str) -> list[Field]:
        """The fields that count a token."""
        return [each for each in self.fields.values() if each.name == name and "token" in each.implied]

    def can_be_made(self, kind: Kind) -> bool:
        """Whether `made` in an entry is the word of the language, and no field of the author's."""
        own = {
            each.name.partition(".")[0]
            for each in self.members(kind.name).values()
            if isinstance(each, Field) and each.role == "printed"
        }
        return bool(kind.trait("copies")) and "made" not in own

    def limit_of(self, entry: Entry) -> int:
        """How many can be there at once, if it is made during play. Otherwise 0."""
        return int(entry.written["made"]) if "made" in entry.written and self.can_be_made(entry.kind) else 0

    def design_type(self, kind: str) -> Type:
        """The type with which a set names pieces of a kind."""
        if kind not in self.kinds:
            return BROKEN
        return Type(kind, design=bool(self.kinds[kind].trait("copies")))


def _texts_in(layer: Layer) -> Iterator[tuple[str, str, Text]]:
    """Each key, language and text: those beside what they name, and then those under `texts`."""
    beside = [(f"variants.{name}.name", each.get("name")) for name, each in layer.section("variants").items()]
    beside += [(f"carry.{name}.name", each.get("name")) for name, each in layer.section("carry").items()]
    beside += [(f"settings.{name}.name", _name(each)) for name, each in layer.section("settings").items()]
    for kind, written in layer.section("kinds").items():
        beside += [(f"kinds.{kind}.{part}", written.get(part)) for part in ("name", "plural")]
        beside += [(f"fields.{kind}.{name}", _name(each)) for name, each in written.get("printed", {}).items()]
    for key, written in beside:
        yield from ((key, language or layer.language, text) for language, text in flattened(written))
    for section in layer.sections.get("texts", []) if not layer.variant else ():
        for language, tree in section.items():
            yield from ((key, language, text) for key, text in flattened(tree))


def _name(field: Any) -> Any:
    return field.get("name") if isinstance(field, dict) else None


def _in_a_sentence(name: str) -> str:
    """Without its capital, unless it is an abbreviation."""
    return name if name[1:2].isupper() else name[:1].lower() + name[1:]
