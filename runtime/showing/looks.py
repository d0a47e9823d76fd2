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
# A piece with no look takes the colour that its id, or one of its options, names.
OWN_COLOURS = {name: name for name in COLOURS} | {"black": "black", "white": "white"}
PALETTE = COLOURS | {"black": "#17191d", "white": "#6b7280"}  # white needs an outline, which is grey
DISTINCT = ("red", "blue", "green", "orange", "purple", "teal", "pink", "brown", "yellow", "grey")
PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".avif": "image/avif",
    ".svg": "image/svg+xml",
}
FILE_TYPES = PICTURE_TYPES | {".ttf": "font/ttf", ".otf": "font/otf"}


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
        others = list(self.catalogue.table["entries"].get(kind, ()))
        if look.get("as") == "figure" and look == self.of_kind(kind) and len(others) > 1 and id_ in others:
            # Figures must be told apart, so those without a look of their own get a colour and their initial.
            look |= {"icon": "", "colour": DISTINCT[sorted(others).index(id_) % len(DISTINCT)]}
        named = (value for value in fields.values() if isinstance(value, str) and value in OWN_COLOURS)
        design = str(id_).partition(".")[0]
        colour = OWN_COLOURS.get(design if design in OWN_COLOURS else next(named, ""))
        return {"as": "card", "colour": colour or list(COLOURS)[crc32(kind.encode()) % len(COLOURS)]} | look

    def colour_of(self, choice: str, option: str) -> str:
        """For a disc or a token that stands for an option. Without a look, the options of one choice differ."""
        by_order = DISTINCT[self.catalogue.choices[choice].index(option) % len(DISTINCT)]
        return str(self.of_value(choice, option).get("colour") or (option if option in OWN_COLOURS else by_order))

    def corner(self, kind: str) -> list[str]:
        """The numbers in a card's corner. A kind without any look has its first printed one there."""
        if look := self.of_kind(kind):
            return list(look.get("corner", ()))
        fields = {key: self.catalogue.fields[key] for key in self.catalogue.fields_of(kind)}
        numbers = [key for key, each in fields.items() if (each["role"], each["type"]) == ("printed", "number")]
        return [numbers[0].partition(".")[2]] if len(numbers) == 1 and fields[numbers[0]]["seen"] == "open" else []
