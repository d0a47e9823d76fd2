"""Fields and texts as a piece shows them, on a screen and on paper alike."""

from itertools import groupby
from typing import Any

from ..engine.table.types import Json, item_type
from ..engine.table.wording import Words, counted
from .looks import Looks

Spans = list[tuple[str, str]]


def chip(text: str, look: Json) -> Json:
    return {"text": text, "icon": look.get("icon", ""), "colour": look.get("colour", "")}


class Captions:
    def __init__(self, words: Words, scenario: Json) -> None:
        """`scenario` is that part of a view."""
        self.words, self.catalogue, self.looks, self.scenario = words, words.catalogue, Looks(words), scenario

    def label(self, key: str) -> str:
        is_setting = self.catalogue.fields.get(key, {}).get("setting")
        return self.words.name_of(f"settings.{key.partition('.')[2]}") if is_setting else self.words.field_name(key)

    def fact(self, key: str, type_: str, value: Any) -> Json | None:
        """A label and chips, unless there is nothing to show. A list keeps its order."""
        words, label, look = self.words, self.label(key), self.looks.of(f"fields.{key}")
        if item := item_type(type_):
            items = dict.fromkeys(value or ()) if item in self.catalogue.kinds else value or ()
            chips = [self._chip(item, each, {}, len([*alike])) for each, alike in groupby(items)]
        elif type_ == "switch":
            chips = (
                [chip(label, look) | {"about": words.say(f"keywords.{key}", scenario=self.scenario)}] if value else []
            )
        else:
            chips = [self._chip(type_, value, look, 1)]
        # Rules leave an ordinary option without a word, and a switch is its own label.
        chips = [each for each in chips if each["text"]]
        return {"label": "" if type_ == "switch" else label, "chips": chips} if chips else None

    def _chip(self, type_: str, value: Any, look: Json, times: int) -> Json:
        found = chip(counted([self.words.value(type_, value)] * times), look | self.looks.of_value(type_, value))
        if type_ in self.catalogue.choices:
            return found | {"about": self.words.say(f"keywords.{type_}.{value}", scenario=self.scenario)}
        return found | {"key": next(iter(self.catalogue.keys_in(type_, value)), None)}

    def texts(self, key: str) -> tuple[Spans, str]:
        """What a text says about the rules, and its flavour: the sentences in italics that it ends with."""
        spans = self.words.spans(key, self.scenario)
        before = "".join(text for _, text in spans[:-1])
        if spans and spans[-1][0] == "italic" and (not before or before.endswith(("\n", ". ", "! ", "? "))):
            *rules, (_, flavour) = spans
            return [*rules[:-1], *((style, text.rstrip()) for style, text in rules[-1:])], flavour
        return spans, ""

    def printed(self, kind: str) -> list[str]:
        """The names of the fields that a kind's cards show: as the box has them, or else all that are open."""
        for component in self.catalogue.table.get("box", ()):
            if "face" in component and component.get("of") in self.catalogue.lineage[kind]:
                return [*component["face"], *component.get("listed", ())]
        fields = {key: self.catalogue.fields[key] for key in self.catalogue.fields_of(kind)}
        return [
            key.partition(".")[2] for key, each in fields.items() if (each["role"], each["seen"]) == ("printed", "open")
        ]
