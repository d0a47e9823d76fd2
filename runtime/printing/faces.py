"""What one side of a card or a token shows, as the plain data that the Typst templates draw."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ..engine.table.types import Json, item_type
from ..engine.table.wording import counted
from ..showing.looks import PALETTE, Looks
from .edition import Edition

MOST_SIDES = 4


def chip(text: str, look: Json) -> Json:
    return {"text": text, "icon": look.get("icon"), "colour": PALETTE.get(look.get("colour", ""))}


class Faces:
    def __init__(self, edition: Edition, pictures: dict[str, Path]) -> None:
        self.edition, self.words, self.catalogue = edition, edition.words, edition.catalogue
        self.looks, self._pictures = Looks(self.words), pictures
        self.files: dict[str, Path] = {}  # the pictures that are used, by a name that comes from their content

    def _art(self, key: str) -> str | None:
        if (path := self._pictures.get(key)) is None:
            return None
        digest = hashlib.sha256(path.read_bytes() if path.is_file() else b"").hexdigest()
        self.files[name := digest[:20] + path.suffix.lower()] = path
        return name

    def blank(self, form: str, key: str, look: Json, **parts: object) -> Json:
        """`key` is that of the thing's texts, and tells where it is written."""
        empty: Json = {
            "heading": "",
            "title": "",
            "text": "",
            "footer": "",
            "badge": None,
            "corner": [],
            "facts": [],
            "small": [],
            "sides": [],
        }
        drawn = {"icon": look.get("icon"), "colour": PALETTE[look.get("colour", "teal")], "art": self._art(key)}
        return {"form": form, "key": key} | empty | drawn | parts

    def text_key(self, entry: str) -> str:
        kind, _, id_ = entry.partition(".")
        return self.words.text_key(kind, self.catalogue.labels(kind)[entry]) or f"{kind}.{id_}"

    def look(self, entry: str) -> Json:
        kind = entry.partition(".")[0]
        by = {name: self.edition.value(entry, name) for name in self.looks.of_kind(kind).get("by", ())}
        fields = {name: found[2] for name, found in by.items() if found and self._is_open(found[0])}
        return self.looks.of_piece(kind, self.catalogue.labels(kind)[entry], fields)

    def _is_open(self, key: str) -> bool:
        return bool(self.catalogue.fields.get(key, {}).get("seen", "open") == "open")

    def front(self, entry: str, component: Json, scenario: Json, footer: str) -> Json:
        kind, key, words, own = entry.partition(".")[0], self.text_key(entry), self.words, f"box.{component['id']}"
        look = self.look(entry) | (self.looks.of(own) if kind == "scenario" else {})
        names = component.get("face", self._printed(kind, look))
        # The first option that gives the card its look tells its sort.
        by = [each for name in look.get("by", ())[:1] if (each := self.edition.value(entry, name))]
        sorts = [(type_, value) for _, type_, value in by if type_ in self.catalogue.choices and value]
        heading = [
            words.name_of(own if kind == "scenario" else f"kinds.{kind}"),
            *(words.value(*each) for each in sorts),
        ]
        corner = self.facts(entry, [name for name in look.get("corner", ()) if name not in names], zero=True)
        is_mirror = "one_for_each" in self.catalogue.kinds[kind]
        return self.blank(
            "front",
            key,
            look,
            heading=" · ".join(heading),
            badge=(self.looks.of_value(*sorts[0]) if sorts else self.looks.of_kind(kind)).get("icon"),
            title=words.name_of(key),
            corner=[each["chips"][0] | {"label": each["label"]} for each in corner],
            facts=[*self.facts(entry, names)],
            small=[]
            if kind == "scenario"
            else [": ".join(filter(None, each)) for each in self.told(entry, component.get("listed", []))],
            text=words.say(f"{own}.text", scenario=scenario)
            or ("" if is_mirror else words.say(f"{key}.text", scenario=scenario)),
            sides=self._sides(kind, component.get("sides")),
            footer=footer,
        )

    def back(self, entry: str, component: Json, scenario: Json) -> Json:
        """The same for a whole deck, unless the rules put one of the entry's texts there."""
        own, key = f"box.{component['id']}", self.text_key(entry)
        look = {"icon": "playing-cards-fan"} | self.looks.of("set") | self.looks.of(own)
        if "back" in component and (text := self.words.say(f"{key}.{component['back']}", scenario=scenario)):
            return self.blank("back", key, look, title=self.words.name_of(key), text=text, art=None)
        return self.blank("back", own, look, title=self.words.name_of("set"), heading=self.words.say(f"{own}.name"))

    def _printed(self, kind: str, look: Json) -> list[str]:
        """The layout of a kind that has none: its open printed fields, but for those that stand elsewhere."""
        fields = {key: self.catalogue.fields[key] for key in self.catalogue.fields_of(kind)}
        names = [
            key.partition(".")[2] for key, each in fields.items() if each["role"] == "printed" and self._is_open(key)
        ]
        return [name for name in names if name not in (*look.get("corner", ()), *look.get("by", ())[:1])]

    def facts(self, entry: str, names: list[str], zero: bool = False) -> Iterator[Json]:
        words = self.words
        for key, type_, value in filter(None, (self.edition.value(entry, name) for name in names)):
            if not value and not (zero and type_ == "number"):
                continue
            is_setting = self.catalogue.fields.get(key, {}).get("setting")
            label = words.name_of(f"settings.{key.partition('.')[2]}") if is_setting else words.field_name(key)
            look = self.looks.of(f"fields.{key}")
            if item := item_type(type_):
                times = Counter(value).items()
                chips = [
                    chip(counted([words.value(item, each)] * count), self.looks.of_value(item, each))
                    for each, count in times
                ]
            else:
                text = label if type_ == "switch" else words.value(type_, value)
                chips = [chip(text, self.looks.of_value(type_, value) | look)]
            has_label = type_ != "switch" and (
                type_ not in self.catalogue.choices or is_setting or words.exists(f"fields.{key}")
            )
            if chips := [each for each in chips if each["text"]]:  # rules leave an ordinary option without a word
                yield {"label": label if has_label else "", "chips": chips}

    def told(self, entry: str, names: list[str]) -> list[tuple[str, str]]:
        """The same in plain words."""
        return [(each["label"], ", ".join(chip["text"] for chip in each["chips"])) for each in self.facts(entry, names)]

    def _sides(self, kind: str, name: str | None) -> list[Json]:
        """What the card says when it is turned: once, twice and three times to the right."""
        key, type_ = (name and self.catalogue.member(kind, name)) or ("", "")
        if type_ == "switch":
            return [chip(self.words.field_name(key), self.looks.of(f"fields.{key}"))]
        options = self.catalogue.choices.get(type_, [])[1:MOST_SIDES]
        return [chip(self.words.value(type_, each), self.looks.of_value(type_, each)) for each in options]
