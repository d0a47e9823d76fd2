"""Sentences in the player's language, from the texts of a table and values taken from a view."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from importlib import resources
from itertools import groupby
from typing import Any

from ..messages import say
from .catalogue import Catalogue
from .options import require_offered
from .types import Json, item_type, map_types, without_design

# `{name}`, `{name or words for an empty value}`, `{name|one form|another}` for plurals, and doubled braces.
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}|]*)((?:\|[^{}|]*)*)\}")
OR = " or "
# `{*bold*}`, `{_italic_}` and `{icon sword}`, as what stands between the braces.
STYLE = re.compile(r"\*(?P<bold>.+)\*|_(?P<italic>.+)_|icon (?P<icon>[\w:-]+)", re.DOTALL)
# Characters that would steer a terminal or turn the line around.
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
Values = Mapping[str, tuple[str, Any]]


def harmless(text: str) -> str:
    return CONTROLS.sub("\ufffd", text)


def inert(text: str) -> str:
    """Text that is unable to steer a terminal, or to give a command to a CI log."""
    lines = harmless(text).replace("##[", "## [").split("\n")
    return "\n".join(line.replace("::", ": :", 1) if line.lstrip().startswith("::") else line for line in lines)


@cache
def interface_texts() -> dict[str, dict[str, str]]:
    """The words that belong to no game, by language. A set may reword or translate them."""
    folder = resources.files(__name__.rsplit(".", 3)[0]) / "interface"
    return {
        file.name.removesuffix(".json"): {
            f"interface.{key}": text for key, text in json.loads(file.read_text("utf-8")).items()
        }
        for file in folder.iterdir()
        if file.name.endswith(".json")
    }


def reworded_key(variant: str, key: str) -> str:
    """Where a table has the text that stands for another while a variant is on."""
    return f"variants.{variant}.texts.{key}"


class Words:
    """The texts of a table in one language."""

    def __init__(self, catalogue: Catalogue, language: str | None = None, variants: Iterable[str] = ()) -> None:
        self.catalogue = catalogue
        table = catalogue.table
        self.language: str = language or table["language"]
        require_offered(say("language"), self.language, table["texts"])
        self._texts: dict[str, tuple[str, str]] = {}
        # The player's language comes last, so that it wins wherever it has a text.
        for each in (*sorted(table["texts"]), "en", table["language"], self.language):
            texts = interface_texts().get(each, {}) | table["texts"].get(each, {})
            self._texts |= {key: (each, text) for key, text in texts.items()}
        for start in (reworded_key(variant, "") for variant in variants):
            self._texts |= {key.removeprefix(start): text for key, text in self._texts.items() if key.startswith(start)}

    def exists(self, key: str) -> bool:
        return key in self._texts

    def all_texts(self) -> dict[str, str]:
        return {key: text for key, (_, text) in self._texts.items()}

    def names_scenario(self, key: str) -> bool:
        return key in self._texts and "{scenario." in self._texts[key][1]

    def say(self, key: str, values: Values | None = None, scenario: Json | None = None, default: str = "") -> str:
        """The text of a key. `scenario` is that part of a view, for texts that name its fields."""
        if key not in self._texts:
            return harmless(default)
        return self._filled(*self._texts[key], values, scenario)

    def spans(self, key: str, scenario: Json | None = None) -> list[tuple[str, str]]:
        """A text in its parts, each with its style: `plain`, `bold`, `italic`, or `icon` with the name of one."""
        language, template = self._texts.get(key, ("", ""))
        spans, start = [], 0
        for match in PLACEHOLDER.finditer(template):
            if match[1] and not match[2] and (styled := STYLE.fullmatch(match[1])):
                spans.append(("plain", self._filled(language, template[start : match.start()], None, scenario)))
                spans += [(style, harmless(text)) for style, text in styled.groupdict().items() if text]
                start = match.end()
        spans.append(("plain", self._filled(language, template[start:], None, scenario)))
        return [span for span in spans if span[1]]

    def _filled(self, language: str, template: str, values: Values | None, scenario: Json | None) -> str:
        def fill(match: re.Match[str]) -> str:
            name, forms = match.groups()
            if name is None:
                return match.group()[0]
            if styled := STYLE.fullmatch(name):
                return styled["bold"] or styled["italic"] or f"[{styled['icon'].rpartition(':')[2]}]"
            name, _, if_empty = name.partition(OR)
            field = self.catalogue.fields.get(name) if name.startswith("scenario.") else None
            if field and scenario:
                type_, value = field["type"], scenario.get(name.partition(".")[2])
            elif name.endswith(".text") and (piece := (values or {}).get(name.removesuffix(".text"))):
                type_, value = "word", self._text_of(*piece, scenario)
            else:
                type_, value = (values or {}).get(name, ("word", None))
            return (
                self._plural(language, value, forms.split("|")[1:]) if forms else self.value(type_, value) or if_empty
            )

        return harmless(PLACEHOLDER.sub(fill, template))

    def _text_of(self, type_: str, piece: Any, scenario: Json | None) -> str:
        """What is printed on a piece that the reader knows, or else what it is called."""
        is_known = isinstance(piece, str) and without_design(type_) in self.catalogue.kinds
        key = self.text_key(without_design(type_), piece) if is_known else None
        return self.say(f"{key}.text", scenario=scenario) or self.value(type_, piece)

    def _plural(self, language: str, value: Any, forms: list[str]) -> str:
        number = len(value) if isinstance(value, list) else abs(value) if isinstance(value, int) else 0
        # The table holds the form of 0 to 199. Larger numbers follow their last two digits.
        rule = self.catalogue.table["plurals"].get(language, "10" + "1" * 198)
        return forms[min(len(forms) - 1, int(rule[number if number < 100 else 100 + number % 100]))]

    def interface(self, key: str, **words: object) -> str:
        values = {name: ("number" if isinstance(word, int) else "word", word) for name, word in words.items()}
        return self.say(f"interface.{key}", values)

    def name_of(self, key: str) -> str:
        """The name of an entry, action, variant or the like, or failing that its id made readable."""
        return self.say(f"{key}.name", default=readable(key.rpartition(".")[2]))

    def verb(self, action: str) -> str:
        """What players type for an action. Its id works too, and stands in for another language's word."""
        language, word = self._texts.get(f"actions.{action}.word", ("", ""))
        return harmless(word) if language == self.language else action

    def spelt(self, move: str) -> str:
        verb, space, rest = move.partition(" ")
        return self.verb(verb) + space + rest

    def text_key(self, kind: str, label: str) -> str | None:
        """The key under which the texts of a piece stand."""
        design, _, number = label.rpartition(".")
        entry = self.catalogue.labelled(kind).get(design if number.isdigit() else label)
        if entry is None:
            return None
        own_kind, _, id_ = entry.partition(".")
        declared = self.catalogue.kinds[self.catalogue.kinds[own_kind].get("one_for_each", own_kind)]
        return f"{declared.get('section', own_kind)}.{id_}"

    def field_name(self, key: str) -> str:
        return self.say(f"fields.{key}", default=readable(key.rpartition(".")[2]))

    def value(self, type_: str, value: Any) -> str:
        """A value of a view, in words."""
        if value is None:
            return ""
        if item := item_type(type_):
            names = [self.value(item, each) for each in value]
            return counted_in_order(names) if item in self.catalogue.choices else ", ".join(names)
        if pair := map_types(type_):
            return ", ".join(f"{self.value(pair[0], k)}: {self.value(pair[1], v)}" for k, v in value.items())
        if type_ == "switch":
            return self.interface("yes" if value else "no")
        if type_ in self.catalogue.choices:
            return self.say(f"choices.{type_}.{value}", default=value.replace("_", " "))
        if without_design(type_) in self.catalogue.kinds:
            return self._piece(without_design(type_), value)
        return harmless(str(value))

    def _piece(self, kind: str, value: Any) -> str:
        if isinstance(value, int):
            return self.interface("seat", number=value)
        if isinstance(value, dict):
            return self._nameless(value)
        number = value.rpartition(".")[2]
        name = self.name_of(self.text_key(kind, value) or f"kinds.{value}")
        return f"{name} ({number})" if number.isdigit() and number != "1" else name

    def _nameless(self, piece: Json) -> str:
        keys = [f"kinds.{kind}.unknown" for kind in self.catalogue.lineage[piece["kind"]]]
        name = self.say(next(filter(self.exists, keys), "interface.unknown"))
        hints = []
        for field, value in piece["fields"].items():
            _, type_ = self.catalogue.member(piece["kind"], field) or ("", "word")
            if type_ != "switch" and value:
                hints.append(self.value(type_, value))
        for field, values in piece.get("ruled_out", {}).items():
            _, type_ = self.catalogue.member(piece["kind"], field) or ("", "word")
            if not any(key.endswith(f".{field}") for key in piece.get("shown", ())):
                hints.append(f"≠ {self.value(f'list of {type_}', values)}")
        return f"{name} ({'; '.join(hints)})" if hints else name


def counted(names: list[str]) -> str:
    return ", ".join(f"{times}× {name}" if times > 1 else name for name, times in Counter(names).items())


def counted_in_order(names: list[str]) -> str:
    """Only neighbours are counted together, as the order of a list may matter."""
    return ", ".join(counted([*alike]) for _, alike in groupby(names))


def readable(id_: str) -> str:
    return id_.replace("_", " ").capitalize()
