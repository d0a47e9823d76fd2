"""What a sheet may call the sections, fields and options of some rules, in any language and letter case."""

from collections.abc import Iterable, Iterator

from ..model import Field, Kind, Model
from ..reading.names import loose
from ..reading.shapes.check import Schema
from ..reading.spreadsheets import words as sheet_words
from ..reading.spreadsheets.words import HEADINGS, SECTIONS, spellings


def by_word(words: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The key for each loosely spelt word that means only one."""
    meanings: dict[str, set[str]] = {}
    for word, key in words:
        meanings.setdefault(loose(word), set()).add(key)
    return {word: min(keys) for word, keys in meanings.items() if word and len(keys) == 1}


class Vocabulary:
    """Of one section."""

    def __init__(self, model: Model, kind: Kind, schema: Schema) -> None:
        self.model, self.kind, self.schema = model, kind, schema
        self.section: str = kind.written["section"]
        members = model.members(kind.name).values()
        self.fields = {str(each.name): each for each in members if isinstance(each, Field) and each.role == "printed"}
        common = [key for key in ("id", *schema["properties"]) if key in HEADINGS and key not in self.fields]
        # The nearer sort of word comes later, and wins.
        self.keys = {
            **by_word(pair for name, field in self.fields.items() for pair in self._by_type(name, field)),
            **by_word((word, key) for key in common for word in spellings(HEADINGS, key)),
            **by_word((word, name) for name, field in self.fields.items() for word in self._said(field)),
            **by_word((key, key) for key in (*schema["properties"], *self.fields)),
        }

    def titles(self) -> list[str]:
        """What a sheet of this section may be called."""
        said = [word for part in ("plural", "name") for word in self.model.said(f"kinds.{self.kind.name}.{part}")]
        return [self.section, *said, *spellings(SECTIONS, self.section)]

    def title(self, language: str) -> str:
        if self.section in SECTIONS:
            return sheet_words.usual(SECTIONS, self.section, language)
        return self.model.said_in(language, f"kinds.{self.kind.name}.plural") or self.section

    def heading(self, key: str, language: str) -> str:
        """One that is read as this field."""
        if field := self.fields.get(key):
            word = heading_of(self.model, field, language)
        else:
            word = sheet_words.usual(HEADINGS, key, language) if key in HEADINGS else key
        return word if self.keys.get(loose(word)) == key else key

    def _said(self, field: Field) -> list[str]:
        return [word for key in _text_keys(field) for word in self.model.said(key)]

    def _by_type(self, name: str, field: Field) -> Iterator[tuple[str, str]]:
        """`Places` for the only list of places."""
        part = "plural" if field.type.item else "name"
        return ((word, name) for word in self.model.said(f"kinds.{field.type.element.name}.{part}"))


def _text_keys(field: Field) -> list[str]:
    return [f"fields.{field.key}", *([f"settings.{field.name}.name"] if field.setting else [])]


def heading_of(model: Model, field: Field, language: str) -> str:
    return next(filter(None, (model.said_in(language, key) for key in _text_keys(field))), str(field.name))


def options(model: Model, choice: str) -> dict[str, str]:
    ids = model.choices[choice].written
    words = by_word((word, id_) for id_ in ids for word in model.said(f"choices.{choice}.{id_}"))
    return words | by_word((id_, id_) for id_ in ids)


def variants(model: Model) -> dict[str, str]:
    ids = [id_ for layer in model.layers for id_ in layer.section("variants")]
    words = by_word((word, id_) for id_ in ids for word in model.said(f"variants.{id_}.name"))
    return words | by_word((id_, id_) for id_ in ids)
