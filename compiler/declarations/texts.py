"""Every text of a game, by language and key. A text's key is its path in the YAML."""

import json
import re
from collections.abc import Iterator
from typing import Any

from babel import Locale, UnknownLocaleError

from vlastovka.runtime.engine.table.wording import CONTROLS, OR, PLACEHOLDER, STYLE, interface_texts, reworded_key

from ..diagnostics import Report, suggestion
from ..layers import Layer
from ..library import Implied
from ..library.icons import icons_like
from ..messages import say
from ..model import Json, Model
from ..reading.spreadsheets.sheet import given_twice
from ..reading.tree import Entries, Text
from ..types import NUMBER, WORD, Type
from .entries import ancestry
from .screen import members_shown

PLURAL_ORDER = ("zero", "one", "two", "few", "many", "other")
SCENARIO_TEXTS = ("text", "intro", "won", "lost")
Names = dict[str, Type]


class Texts:
    def __init__(self, model: Model) -> None:
        self.model, self.report = model, model.report
        self.names: dict[str, Names] = {}  # for each key, what its text may name in braces
        self.found: dict[str, dict[str, tuple[Text, Layer]]] = {}
        self.groups: set[str] = set()  # the keys that others stand under
        self.changed: dict[str, int] = {}  # the rank of the add-on that has changed a text, which outdates the others
        self.plurals: dict[str, str] = {}
        fields = [field for field in model.fields.values() if field.kind == "scenario"]
        self.of_scenario = {field.key: field.type for field in fields if field.written.get("seen", "open") == "open"}

    def lower(self, panels: list[Json]) -> Json:
        for layer in self.model.layers:
            for language in (layer.header.get("language"), *layer.header.get("languages", [])):
                if language:
                    self._know_language(language)
        self._declare_all(panels)
        self.groups = {group for key in self.names for group in _groups(key)}
        for layer in self.model.layers:
            for section in layer.sections.get("texts", []):
                for language, tree in section.items():
                    for key, name, text in self._flatten("", tree):
                        self._translate(language, self._while_on(layer, key), name, text, layer)
        texts = {
            language: {key: text.strip() for key, (text, _) in found.items()} for language, found in self.found.items()
        }
        self._inherit(texts)
        return {"texts": texts, "plurals": self.plurals}

    def _while_on(self, layer: Layer, key: str) -> str:
        """The key of a variant's own wording of a text."""
        if not layer.variant or key not in self.names:
            return key
        self.names[own := reworded_key(layer.variant, key)] = self.names[key]
        self.groups.update(_groups(own))
        return own

    def _declare(self, key: str, layer: Layer, written: Any = None, names: Names | None = None) -> None:
        """Makes a key known, with the text that is written beside the thing itself, if any."""
        self.names[key] = names or {}
        versions = written.items() if isinstance(written, dict) else [(layer.language, written)]
        for language, text in versions:
            if text is not None:
                self._add(language, key, text, layer)

    def _declare_parts(self, key: str, layer: Layer, written: Any, parts: Any, names: Names | None = None) -> None:
        for part in parts:
            self._declare(f"{key}.{part}", layer, written.get(part), names)

    def _declare_all(self, panels: list[Json]) -> None:
        model, rules = self.model, self.model.layers[0]
        for key, text in interface_texts()["en"].items():
            self._declare(key, rules, names={match.group(1): WORD for match in PLACEHOLDER.finditer(text)})
        self._declare_parts("set", model.top, model.top.header, ("name", "description"))
        self._declare_parts(
            "payment", rules, rules.section("payment"), ("text", "refusal"), {"cost": NUMBER, "available": NUMBER}
        )
        self._declare("keeper.setup", rules)
        for name in rules.section("bots").get("losses", {}):
            self._declare(f"bots.losses.{name}", rules)
        for name, kind in model.kinds.items():
            self._declare_parts(f"kinds.{name}", kind.layer, kind.written, ("name", "plural", "unknown"))
        for name, choice in model.choices.items():
            for option in choice.written:
                self._declare(f"keywords.{name}.{option}", choice.layer)
                self._declare(
                    f"choices.{name}.{option}",
                    choice.layer,
                    choice.written[option] if isinstance(choice.written, dict) else None,
                )
        for key, field in model.fields.items():
            self._declare(
                f"settings.{field.name}.name" if field.setting else f"fields.{key}",
                field.layer,
                field.written.get("name"),
            )
            self._declare(f"keywords.{key}", field.layer)
            if field.role != "printed":
                told = "holder" if field.role == "zone" else "value"
                self._declare(f"keeper.{key}", field.layer, names={"piece": WORD, told: WORD})
        for key, value in model.values.items():
            if "." in key:
                self._declare(f"fields.{key}", value.layer)
                self._declare(f"keeper.{key}", value.layer, names={"piece": WORD, "value": WORD})
        for section, declared in (("phases", model.phases), ("variants", model.variants)):
            for name, each in declared.items():
                self._declare_parts(f"{section}.{name}", each.layer, each.written, ("name", "text"))
        self._declare_happenings()
        for layer in model.layers:
            self._declare_in_layer(layer, panels)
        for among in model.entries.values():
            for entry in among.values():
                parts = SCENARIO_TEXTS if entry.kind.name == "scenario" else ("text",)
                own = {
                    key: text for key, text in entry.written.items() if key not in parts or _is_own(entry, key, model)
                }
                for part in ("name", *parts):
                    if part in entry.changed:
                        self.changed[f"{entry.text_key}.{part}"] = entry.changed[part].rank
                    self._declare(f"{entry.text_key}.{part}", entry.layer_of(part), own.get(part))

    def _declare_happenings(self) -> None:
        model = self.model
        for event in model.own_events.values():
            self._declare_parts(event.key, event.layer, event.written, ("log",), event.nameable)
        for step in (*model.own_events.values(), *model.procedures.values()):
            self._declare_parts(step.key, step.layer, step.written, ("text",))
        for question in model.questions.values():
            self._declare_parts(question.key, question.layer, question.written, ("text",), question.nameable)
        for check in model.checks.values():
            self._declare_parts(check.key, check.layer, check.written, ("message", "fix"), check.nameable)
            self._declare_parts(check.key, check.layer, check.written, ("about",))
        for action in model.actions.values():
            written = action.written
            self._declare_parts(action.key, action.layer, written, ("name", "text", "word"))
            self._declare_parts(action.key, action.layer, written, ("label", "log"), action.nameable)
            requirements = [*written.get("requires", {}), *(["yours"] if "by" in written else [])]
            self._declare_parts(
                f"{action.key}.refusals", action.layer, written.get("refusals", {}), requirements, action.nameable
            )
            for name in written.get("refusals", {}):
                model.note(name, model.part(action, name))
                if name not in requirements:
                    self.report.unknown(name.at, say("requirement"), name, requirements)

    def _declare_in_layer(self, layer: Layer, panels: list[Json]) -> None:
        for name in layer.section("rules"):
            self._declare_parts(f"rules.{name}", layer, {}, ("name", "text"))
        for name, written in layer.section("overview").items():
            self._declare_parts(f"overview.{name}", layer, written, ("name", "text"))
        for name, written in layer.section("carry").items():
            self._declare_parts(f"carry.{name}", layer, written, ("name",))
        for name, written in layer.section("box").items():
            self._declare_parts(f"box.{name}", layer, written, ("name", "text"))
        for panel in panels:
            if written := layer.section("screen").get(panel["id"]):
                members = members_shown(self.model, panel["kind"]) if panel["kind"] else {}
                names = {name: members[name].type or WORD for name in panel["fields"] if name in members}
                self._declare_parts(f"screen.{panel['id']}", layer, written, ("name", "text"), names)

    def _flatten(self, prefix: str, tree: Entries) -> Iterator[tuple[str, Text, Any]]:
        for name, part in tree.items():
            key = prefix + name
            if key in self.names or key not in self.groups:
                yield key, name, part
            elif isinstance(part, Entries):
                yield from self._flatten(f"{key}.", part)
            elif part:  # an empty group says nothing, and its first text may only have slipped out of it
                yield key, name, part

    def _translate(self, language: Text, key: str, name: Text, text: Any, layer: Layer) -> None:
        if key not in self.names:
            prefix = key.removesuffix(name)
            siblings = {each.removeprefix(prefix).partition(".")[0] for each in self.names if each.startswith(prefix)}
            if parts := [each.removeprefix(f"{key}.") for each in self.names if each.startswith(f"{key}.")]:
                self.report.error(
                    name.at,
                    "wrong-type",
                    say("`{key}` is not one text.", key=key),
                    say("Give its parts, such as `{parts}`.", parts=parts[0]),
                )
            else:
                self.report.unknown(
                    name.at,
                    say("text under `{prefix}` called", prefix=prefix.rstrip(".") or language),
                    name,
                    siblings,
                    "unknown-key",
                )
        elif isinstance(text, Text):
            self._add(language, key, text, layer)
        else:
            self.report.error(
                text.at,
                "wrong-type",
                say("`{name}` must be text.", name=name),
                say("Put it in quotes if it starts with a bracket."),
            )

    def _add(self, language: Any, key: str, text: Text, layer: Layer) -> None:
        # The language's own words for campaigns are for authors, and would bring languages that the set lacks.
        if layer.rank < self.changed.get(key, 0) or isinstance(text, Implied):
            return
        self._know_language(language)
        found = self.found.setdefault(language, {})
        if key in found and found[key][1].rank == layer.rank and found[key][0].at.cell:
            # No error: a set may translate under `texts` what its sheet translates too, and must go on compiling.
            self.report.warning(*given_twice(text.at, key, found[key][0].at))
            found[key] = text, layer
        elif key in found and found[key][1].rank == layer.rank:
            self.report.duplicate(text.at, key, found[key][0].at)
        elif key not in found or found[key][1].rank < layer.rank:
            found[key] = text, layer
        _check_not_cut(text, self.report)
        if CONTROLS.search(text.replace("\t", " ")):
            self.report.error(
                text.at, "encoding", say("This text holds an invisible control character."), say("Remove it.")
            )
        if key.startswith("actions.") and key.split(".")[2:] == ["word"] and not re.fullmatch(r"[^\W\d]\w*", text):
            self.report.error(
                text.at, "bad-value", say("Players type this as one word."), say("Use only letters and `_`.")
            )
        known = self.names[key] | (self.of_scenario if not key.endswith(".name") else {})
        for match in PLACEHOLDER.finditer(text):
            name, forms = match.groups()
            if name is None:
                continue
            if not forms and (styled := STYLE.fullmatch(name)):
                if styled["icon"] and styled["icon"] not in (known_icons := icons_like(styled["icon"])):
                    self.report.unknown(text.part(*match.span()), say("icon"), styled["icon"], known_icons)
                continue
            name = name.partition(OR)[0]
            if name in self.of_scenario:
                self.model.note(text, self.model.fields[name], match.start(1) + len("scenario."))
            if name.endswith(".text") and known.get(name.removesuffix(".text"), WORD).name in self.model.kinds:
                continue
            if name not in known and self.report.excused & set(re.findall(r"\w+", name)):
                continue
            if name not in known:
                self.report.expected(name, known)
                fix = say(
                    "{hint} For a brace itself, write it twice.",
                    hint=suggestion(name, known) if known else say("Remove it."),
                )
                self.report.error(
                    text.part(*match.span()), "unknown-name", say("This text cannot name `{name}`.", name=name), fix
                )
            elif forms and known[name] != NUMBER and not known[name].is_list and not key.startswith("interface."):
                self.report.error(
                    text.part(*match.span()),
                    "wrong-type",
                    say("`{name}` is not a number, so it has no plural.", name=name),
                    say("Write {{{name}}} alone.", name=name),
                )

    def _know_language(self, language: Any) -> None:
        if language in self.plurals:
            return
        self.found.setdefault(language, {})
        try:
            rule = Locale.parse(language.replace("-", "_")).plural_form
            forms = [rule(number) for number in range(200)]
        except (UnknownLocaleError, ValueError):
            forms = ["other"] * 200
            if isinstance(language, Text):
                self.report.error(
                    language.at,
                    "unknown-name",
                    say("There is no language `{language}`.", language=language),
                    say("Write its code, such as cs, en or pl."),
                )
        used = [form for form in PLURAL_ORDER if form in forms]
        self.plurals[language] = "".join(str(used.index(form)) for form in forms)

    def _inherit(self, texts: Json) -> None:
        """A scenario that has no text of its own, in any language, takes that of the one it is based on."""
        for scenario in self.model.entries.get("scenario", {}).values():
            for part in SCENARIO_TEXTS:
                keys = [f"{each.text_key}.{part}" for each in ancestry(self.model, scenario)]
                nearest = next((key for key in keys if any(key in found for found in self.found.values())), None)
                for found in texts.values():
                    if nearest in found:
                        found[keys[0]] = found[nearest]


def _groups(key: str) -> list[str]:
    return [key.rsplit(".", depth)[0] for depth in range(1, key.count(".") + 1)]


def _check_not_cut(text: Text, report: Report) -> None:
    """`Take card #1` loses its end to a comment. A comment that is meant has a space and then a word."""
    if not text.style and not text.at.cell and (lines := text.at.source.lines):
        rest = lines[text.at.end_line - 1][text.at.end_column - 1 :]
        if re.match(r"\s+#(?!\s*allow )([^\s#]|\s\d)", rest):
            whole = json.dumps(text + rest.rstrip(), ensure_ascii=False)
            message = say("From the `#` on, this is a comment and not part of the text.")
            report.warning(text.at, "cut-text", message, say("Put it in quotes: {quoted}", quoted=whole[:200]))


def _is_own(entry: Any, key: str, model: Model) -> bool:
    return not any(base.written.get(key) is entry.written[key] for base in ancestry(model, entry)[1:])
