"""The icon, colour and layout of a thing, from the looks that its rules and its set give."""

from zlib import crc32

from ..engine.table.types import Json, item_type, without_design
from ..engine.table.wording import Words

# Each is dark enough for white letters.
COLOURS = {
    "red": "#b3261e",
    "orange": "#b45309",
    "yellow": "#8a6a00",
    "green": "#2b7a3b",
    "teal": "#0f766e",
    "blue": "#1d5fb8",
    "purple": "#6d3fb0",
    "pink": "#b0306f",
    "brown": "#7a4f2a",
    "grey": "#525a66",
}
PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}


class Looks:
    def __init__(self, words: Words) -> None:
        self.words, self.catalogue = words, words.catalogue
        self._given: Json = words.catalogue.table.get("looks", {})

    def of(self, key: str) -> Json:
        look: Json = self._given.get(key, {})
        return look

    def of_kind(self, kind: str) -> Json:
        """With what it takes from the kinds that it is a sort of."""
        lineage = reversed(self.catalogue.lineage[kind])
        return {part: value for each in lineage for part, value in self.of(f"kinds.{each}").items()}

    def of_value(self, type_: str, value: object) -> Json:
        """That of an option, or of an entry that a field names."""
        if type_ in self.catalogue.choices:
            return self.of(f"choices.{type_}.{value}")
        kind = without_design(type_)
        key = kind in self.catalogue.kinds and isinstance(value, str) and self.words.text_key(kind, value)
        return self.of(key) if key else {}

    def of_piece(self, kind: str, id_: object, fields: Json) -> Json:
        """Its own look wins, then those of the fields that its kind goes `by`, then its kind's."""
        look = self.of_kind(kind)
        for name in reversed(look.get("by", ())):
            type_, value = (self.catalogue.member(kind, name) or ("", ""))[1], fields.get(name)
            if item := item_type(type_):
                type_, value = item, next(iter(value or ()), None)
            look |= self.of_value(type_, value)
        look |= self.of_value(kind, id_)
        names = list(COLOURS)
        return {"as": "card", "colour": names[crc32(kind.encode()) % len(names)]} | look
