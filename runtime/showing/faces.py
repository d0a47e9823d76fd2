"""What one side of a card or a token shows, as the plain data that Typst and the app's page draw."""

from collections.abc import Callable, Iterator
from typing import Any

from ..engine.table.outline import SIZES
from ..engine.table.types import Json
from .captions import Captions
from .edition import Edition
from .layouts import laid_out
from .looks import PALETTE
from .overview import Overview

MOST_SIDES = 4
TOKEN_MM = 25
# Heads are mostly above the middle.
USUAL_FOCUS = (50, 30)


def chip(text: str, look: Json) -> Json:
    return {"text": text, "icon": look.get("icon") or None, "colour": PALETTE.get(look.get("colour", ""))}


class Faces:
    def __init__(self, edition: Edition, address: Callable[[str], str | None]) -> None:
        """`address` gives that of a picture by its key, if there is one."""
        self.edition, self.words, self.catalogue, self.address = edition, edition.words, edition.catalogue, address
        self.captions = Captions(self.words, edition.fields)
        self.looks = self.captions.looks

    def blank(self, form: str, key: str, look: Json, **parts: object) -> Json:
        """`key` is that of the thing's texts, and tells where it is written."""
        look = {part: value for part, value in self.looks.of("set").items() if part in ("font", "focus")} | look
        empty: Json = dict.fromkeys(("heading", "title", "flavour", "footer"), "") | {"badge": None, "boxes": None}
        empty |= {part: [] for part in ("text", "corner", "facts", "small", "sides")}
        is_card = form in ("front", "back")
        drawn = {
            "icon": look.get("icon") or None,
            "colour": PALETTE[look.get("colour", "teal")],
            "art": self.address(key),
            "focus": look.get("focus", USUAL_FOCUS),
            "font": look.get("font"),
            "mm": SIZES["poker"] if is_card else (TOKEN_MM, TOKEN_MM),
            "shape": "round" if form == "token" else "card",
        }
        return {"form": form, "key": key} | empty | drawn | parts

    def text_key(self, entry: str) -> str:
        kind, _, id_ = entry.partition(".")
        return self.words.text_key(kind, self.catalogue.labels(kind)[entry]) or f"{kind}.{id_}"

    def look(self, entry: str) -> Json:
        kind = entry.partition(".")[0]
        by = {name: self.edition.value(entry, name) for name in self.looks.of_kind(kind).get("by", ())}
        fields = {name: found[2] for name, found in by.items() if found and self.edition.is_open(found[0])}
        return self.looks.of_piece(kind, self.catalogue.labels(kind)[entry], fields)

    def _style(self, component: Json) -> Json:
        """What all cards of a component share. Their size and their back may not tell them apart."""
        return self.looks.of("set") | self.looks.of_kind(component["of"]) | self.looks.of(f"box.{component['id']}")

    def _size(self, component: Json) -> str:
        style = self._style(component.get("sized_like", component))
        layout = self.catalogue.table.get("layouts", {}).get(style.get("layout"), {})
        return str(style.get("size") or layout.get("size", "poker"))

    def layout_of(self, entry: str, component: Json) -> str | None:
        own = self.looks.of("set") | self.look(entry) | self.looks.of(f"box.{component['id']}")
        name: str | None = (own | self.looks.of(self.text_key(entry))).get("layout")
        return name or ("classic" if self._size(component) != "poker" else None)

    def _laid(self, face: Json, name: str | None, component: Json, entry: str | None) -> Json:
        def field(name: str) -> tuple[Any, Json | None] | None:
            found = self.edition.value(entry, name) if entry else None
            return (found[2], self._fact(*found, zero=True)) if found and self.edition.is_open(found[0]) else None

        layout = self.catalogue.table.get("layouts", {}).get(name)
        return laid_out(face, layout, self._size(component), field, self.address) if layout else face

    def front(self, entry: str, component: Json, footer: str) -> Json:
        kind, key, words, own = entry.partition(".")[0], self.text_key(entry), self.words, f"box.{component['id']}"
        look = self.look(entry) | (self.looks.of(own) if kind == "scenario" else {})
        layout = self.layout_of(entry, component)
        # A field that has a box of its own is not told twice.
        boxes = self.catalogue.table.get("layouts", {}).get(layout, {}).get("boxes", ())
        boxed = {name for box in boxes for name in box.get("show", ())}
        is_sort_told = not boxes or "kind" in boxed
        printed = self._printed(kind, look if is_sort_told else look | {"by": ()})
        names = [name for name in component.get("face", printed) if name not in boxed]
        # The first option that gives the card its look tells its sort.
        by = [each for name in look.get("by", ())[:1] if (each := self.edition.value(entry, name))]
        sorts = [(type_, value) for _, type_, value in by if type_ in self.catalogue.choices and value]
        heading = [
            words.name_of(own if kind == "scenario" else f"kinds.{kind}"),
            *(words.value(*each) for each in sorts),
        ]
        corner = self.facts(entry, [name for name in look.get("corner", ()) if name not in (*names, *boxed)], zero=True)
        is_mirror = "one_for_each" in self.catalogue.kinds[kind]
        text, flavour = self.captions.texts(f"{own if is_mirror or words.exists(f'{own}.text') else key}.text")
        listed = self.told(entry, [] if kind == "scenario" else component.get("listed", []))
        if component.get("back") == "won":
            chosen = self.edition.chosen
            more = (f"variants.{each}" for each in Overview(chosen).conditions())
            listed += [(words.name_of(each), words.say(f"{each}.text", scenario=chosen.open_fields())) for each in more]
        face = self.blank(
            "front",
            key,
            look,
            heading=" · ".join(heading),
            badge=(self.looks.of_value(*sorts[0]) if sorts else self.looks.of_kind(kind)).get("icon"),
            title=words.name_of(key),
            corner=[each["chips"][0] | {"label": each["label"]} for each in corner],
            facts=[*self.facts(entry, names)],
            small=[": ".join(filter(None, each)) for each in listed],
            text=text,
            flavour=flavour,
            sides=self._sides(kind, component.get("sides")),
            footer=footer,
        )
        return self._laid(face, layout, component, entry)

    def back(self, entry: str, component: Json) -> Json:
        """The same for a whole deck, unless the rules put one of the entry's texts there."""
        own, key = f"box.{component['id']}", self.text_key(entry)
        look = {"icon": "playing-cards-fan"} | self.looks.of("set") | self.looks.of(own)
        usual = "emblem" if self._size(component) != "poker" else None
        if "back" in component and (text := self.words.spans(f"{key}.{component['back']}", self.edition.fields)):
            face = self.blank("back", key, look, title=self.words.name_of(key), text=text, art=None)
            return self._laid(face, usual, component, None)
        face = self.blank("back", own, look, title=self.words.name_of("set"), heading=self.words.say(f"{own}.name"))
        layout = None if face["art"] else self._style(component).get("back", usual)
        return self._laid(face | {"mm": SIZES[self._size(component)]}, layout, component, None)

    def _printed(self, kind: str, look: Json) -> list[str]:
        """The face of a kind that has none: its open printed fields, but for those that stand elsewhere."""
        keys = [key for key in self.catalogue.fields_of(kind) if self.catalogue.fields[key]["role"] == "printed"]
        names = [key.partition(".")[2] for key in keys if self.edition.is_open(key)]
        return [name for name in names if name not in (*look.get("corner", ()), *look.get("by", ())[:1])]

    def facts(self, entry: str, names: list[str], zero: bool = False, secret: bool = False) -> Iterator[Json]:
        """Unless they are for the keeper, without those that this edition keeps `secret`."""
        for found in filter(None, (self.edition.value(entry, name) for name in names)):
            if (secret or not self.edition.conceals(found[0])) and (fact := self._fact(*found, zero)):
                yield fact

    def _fact(self, key: str, type_: str, value: Any, zero: bool) -> Json | None:
        if not (value or (zero and type_ == "number")) or not (fact := self.captions.fact(key, type_, value)):
            return None
        # An option speaks for itself, unless the rules have named its field.
        is_named = self.catalogue.fields.get(key, {}).get("setting") or self.words.exists(f"fields.{key}")
        label = fact["label"] if type_ not in self.catalogue.choices or is_named else ""
        return {"label": label, "chips": [chip(each["text"], each) for each in fact["chips"]]}

    def told(self, entry: str, names: list[str], secret: bool = False) -> list[tuple[str, str]]:
        """The same in plain words."""
        facts = self.facts(entry, names, secret=secret)
        return [(each["label"], ", ".join(chip["text"] for chip in each["chips"])) for each in facts]

    def _sides(self, kind: str, name: str | None) -> list[Json]:
        """What the card says when it is turned: once, twice and three times to the right."""
        key, type_ = (name and self.catalogue.member(kind, name)) or ("", "")
        if type_ == "switch":
            return [chip(self.words.field_name(key), self.looks.of(f"fields.{key}"))]
        options = self.catalogue.choices.get(type_, [])[1:MOST_SIDES]
        return [chip(self.words.value(type_, each), self.looks.of_value(type_, each)) for each in options]

    def component_of(self, kind: str) -> Json:
        """The first that prints this kind's cards."""
        declared = (each for each in self.catalogue.table.get("box", ()) if each.get("as", "cards") == "cards")
        return next((each for each in declared if each["of"] in self.catalogue.lineage[kind]), {"id": kind, "of": kind})
