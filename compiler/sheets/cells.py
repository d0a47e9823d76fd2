"""Turns the cells of a row into the fields of an entry."""

import re
from functools import cache, partial
from typing import Any

from babel import localedata

from ..layers import Layer
from ..messages import say
from ..model import Model
from ..reading.names import loose
from ..reading.shapes.check import Schema
from ..reading.spreadsheets.sheet import given_twice
from ..reading.spreadsheets.words import switch_in
from ..reading.tree import Entries, Items, Text, entries, items
from ..types import BROKEN, NUMBER, SWITCH, WORD, Type, list_of
from . import lists, vocabulary
from .rows import Listing

WHOLE_NUMBER = re.compile(r"([-+]?[0-9]+)(?:[.,]0{1,2})?\s*(?:[x×]|ks|szt)?\.?")
# What people write for “none”.
DASHES = ("-", "–", "—")
VARIANTS = Type("variants of")
COMMON_TYPES = {"copies": NUMBER, "made": NUMBER, "variants": list_of(VARIANTS), "based_on": Type("scenario")}


class Cells:
    """What two cells of a row both give is only warned of, since sets that do so must go on compiling."""

    def __init__(self, model: Model, layer: Layer, listing: Listing) -> None:
        self.model, self.language, self.report, self.listing = model, layer.language, model.report, listing
        self._options = cache(self._options_of)
        self._knows = cache(lambda type_: cache(partial(self._is_known, type_)))
        self._type = cache(self._type_of)

    def tree(self) -> Entries:
        listing, at = self.listing, self.listing.sheet.at
        found = entries(at)
        for id_, cells in listing.entries.items():
            entry = found[id_] = entries(id_.at)
            for key, cell in cells:
                if (value := self._value(cell, self._type(key))) is not None:
                    self._fill(entry, key, value, listing.vocabulary.schema)
        return entries(at, {Text.written(listing.vocabulary.section, at): found})

    def _type_of(self, key: str) -> Type:
        """That of a field, or of what a map has for one key."""
        fields, name = self.listing.vocabulary.fields, key.partition(".")[0]
        if key in fields:
            return fields[key].type
        if name in fields:
            return fields[name].type.item or BROKEN
        return NUMBER if name == "win_rate" and key != name else COMMON_TYPES.get(key, BROKEN)

    def _fill(self, entry: Entries, key: Text, value: Any, schema: Schema) -> None:
        """A dotted heading names a part of a field, such as a language."""
        name, dot, rest = key.partition(".")
        own = schema.get("properties", {}).get(name, {})
        if dot:
            self._fill(inner := entries(value.at), Text.written(rest, key.at), value, own)
            key, value = Text.written(name, key.at), inner
        elif own.get("type") == "object" and isinstance(value, Text):
            value = lists.as_pairs(value, bool, self.report) or value
        self._add(entry, key, value, own)

    def _add(self, entry: Entries, name: Text, value: Any, schema: Schema, path: str = "") -> None:
        if name not in entry:
            entry[name] = value
            return
        first = entry[name]
        if schema.get("type") == ["string", "object"] and _is_text(value, schema):
            first, value = self._by_language(first), self._by_language(value)
        if isinstance(first, Items) and isinstance(value, Items):
            first += value
        elif isinstance(first, Entries) and isinstance(value, Entries):
            entry[name] = first
            for key, part in value.items():
                self._add(first, key, part, schema.get("properties", {}).get(key, {}), f"{path}{name}.")
        else:
            self.report.warning(*given_twice(value.at, path + name, first.at))

    def _by_language(self, text: Text | Entries) -> Entries:
        return text if isinstance(text, Entries) else entries(text.at, {Text.written(self.language, text.at): text})

    def _value(self, cell: Text, type_: Type) -> Any:
        """None leaves the field out."""
        if type_ is BROKEN or type_ is WORD:
            return cell
        if cell in DASHES and type_.element != WORD:
            return items(cell.at) if type_.is_list else None
        if not type_.item:
            return self._one(cell, type_)
        knows = self._knows(type_.key or type_.item)
        if not type_.key:
            found = (word for piece in lists.pieces(cell, knows) for word in lists.words(piece, knows))
            return items(cell.at, *(self._one(each, type_.item) for each in found))
        pairs = lists.as_pairs(cell, knows, self.report)
        if type_.item == NUMBER and not (pairs and all(map(WHOLE_NUMBER.fullmatch, pairs.values()))):
            pairs = lists.as_counts(cell, knows)
        if not isinstance(pairs, Entries):
            return cell
        return entries(cell.at, {self._one(k, type_.key): self._one(v, type_.item) for k, v in pairs.items()})

    def _one(self, text: Text, type_: Type) -> Text:
        """Names of entries stay as they are, to be looked up once all are declared."""
        meant: str | None = text
        if type_ == NUMBER:
            meant = found[1] if not text.isdigit() and (found := WHOLE_NUMBER.fullmatch(text)) else text
        elif type_ == SWITCH:
            meant = switch_in(text)
        elif (options := self._options(type_)) and text not in options.values():
            meant = options.get(loose(text)) or self._report_unknown(text, type_, options)
        return text if meant is text or meant is None else Text.written(meant, text.at)

    def _options_of(self, type_: Type) -> dict[str, str]:
        if type_ == VARIANTS:
            return vocabulary.variants(self.model)
        return vocabulary.options(self.model, type_.name) if type_.name in self.model.choices else {}

    def _report_unknown(self, text: Text, type_: Type, options: dict[str, str]) -> str:
        """It offers the author's own words, and goes on with any option, so that this is the only error."""
        form = "variants.{}.name" if type_ == VARIANTS else f"choices.{type_.name}.{{}}"
        ids = list(dict.fromkeys(options.values()))
        words = [self.model.said_in(self.language, form.format(id_)) or id_ for id_ in ids]
        if type_ == VARIANTS:
            self.report.unknown(text.at, say("variant"), text, [*words, *self.model.layers[0].parts.difference(ids)])
        else:
            self.report.expected(text, ids)
            self.report.unknown(text.at, say("option"), text, words, "unknown-option")
        return ids[0]

    def _is_known(self, type_: Type, text: str) -> bool:
        if options := self._options(type_):
            return loose(text) in options
        if type_.name in self.model.kinds:
            id_ = text.rpartition(".")[2] if " " not in text else text
            return any(self.model.names.find(self.model.sections_of(type_.name), each, True) for each in (text, id_))
        return not re.search(r"[\s,;|]", text)


def _is_text(value: Text | Entries, schema: Schema) -> bool:
    """Beside `name`, a column `Name (cs)` is a translation, but `Name (old)` is not."""
    return isinstance(value, Text) or all(
        isinstance(text, Text)
        and re.search(schema["propertyNames"]["pattern"], language)
        and localedata.exists(language.replace("-", "_"))
        for language, text in value.items()
    )
