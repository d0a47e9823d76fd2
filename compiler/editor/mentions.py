"""The mentions that no pass records: declarations themselves, the keys of translations, and the hints."""

import re
from collections.abc import Iterator
from typing import Any

from ..declarations.screen import members_shown
from ..diagnostics import Report
from ..model import Declaration, Formula, Mention, Model, Part
from ..reading.tree import Entries, Text
from .moves import move_mentions

NAMED_SECTIONS = ("kinds", "choices", "phases", "variants", "actions", "events", "procedures", "questions", "checks")


def other_mentions(model: Model, report: Report) -> Iterator[Mention]:
    declared = declarations(model)
    for each in (*declared.values(), *_parameters(declared)):
        if each.name.at is not each.layer.header.at:
            yield Mention(each.name, 0, len(each.name), each)
    for layer in model.layers:
        for section in layer.sections.get("texts", []):
            for tree in section.values():
                yield from _text_keys(declared, "", tree)
                yield from _text_keys(declared, "fields.", tree.get("keeper") if isinstance(tree, Entries) else None)
        yield from _text_keys(declared, "", layer.section("looks"))
    for text, meaning in _hints(model):
        if meaning:
            yield Mention(text, len(text) - len(meaning.name), len(text), meaning)
    yield from move_mentions(model, report)


def declarations(model: Model) -> dict[str, Declaration]:
    """By the key under which their texts stand."""
    found: dict[str, Declaration | None] = {
        f"{section}.{name}": each for section in NAMED_SECTIONS for name, each in getattr(model, section).items()
    }
    found |= {entry.text_key: entry for among in model.entries.values() for entry in among.values()}
    found |= {f"settings.{each.name}" if each.setting else f"fields.{key}": each for key, each in model.fields.items()}
    found |= {f"fields.{key}" if "." in key else f"values.{key}": each for key, each in model.values.items()}
    for name, choice in model.choices.items():
        found |= {f"choices.{name}.{option}": model.part(choice, option) for option in choice.written}
    for action in model.actions.values():
        found |= {
            f"{action.key}.refusals.{name}": model.part(action, name) for name in action.written.get("requires", ())
        }
    return {key: each for key, each in found.items() if each}


def _parameters(declared: dict[str, Declaration]) -> Iterator[Part]:
    for formula in declared.values():
        for name, type_ in formula.params.items() if isinstance(formula, Formula) else ():
            if isinstance(name, Text):
                yield Part(name, formula.layer, None, str(type_))


def _text_keys(declared: dict[str, Declaration], prefix: str, tree: Any) -> Iterator[Mention]:
    for name, part in tree.items() if isinstance(tree, Entries) else ():
        for step in re.finditer(r"[^.]+", name):
            if meaning := declared.get(prefix + name[: step.end()]):
                yield Mention(name, *step.span(), meaning)
        yield from _text_keys(declared, f"{prefix}{name}.", part)


def _hints(model: Model) -> Iterator[tuple[Text, Declaration | None]]:
    for layer in model.layers:
        bots, menus = layer.section("bots"), layer.sections.get("menu", [])
        idle = [bots["idle"]] if "idle" in bots else []
        for name in (*idle, *bots.get("discards", ()), *(name for menu in menus for name in menu)):
            yield name, model.actions.get(name)
        for key, look in layer.section("looks").items():
            fields = members_shown(model, key.removeprefix("kinds."))
            for part in (look.get(each) for each in ("by", "corner", "holds", "turned", "covered")):
                yield from ((name, fields.get(name)) for name in (part if isinstance(part, list) else [part]))
            yield look.get("up_to"), model.fields.get(f"scenario.{look.get('up_to')}")
        for name, written in layer.section("box").items():
            kinds = (each.section("box").get(name, {}).get("of") for each in reversed(model.layers))
            fields = members_shown(model, next(filter(None, kinds), ""))
            named = [
                *written.get("face", ()),
                *written.get("listed", ()),
                *written.get("notes", ()),
                written.get("sides"),
            ]
            yield from ((each, fields.get(each)) for each in named)
        for chapter in layer.section("overview").values():
            yield chapter.get("steps"), model.procedures.get(chapter.get("steps"))
        for panel, written in layer.section("screen").items():
            for name in written.get("of", ()):
                yield name, model.kinds.get(name) or model.fields.get(name)
            members = _members_of_panel(model, panel)
            for name in written.get("fields", ()):
                yield name, members.get(name)


def _members_of_panel(model: Model, panel: str) -> dict[str, Declaration]:
    sources = (name for layer in model.layers for name in layer.section("screen").get(panel, {}).get("of", ()))
    kinds = (model.fields[name].type.element.name if name in model.fields else name for name in sources)
    return {name: each for kind in kinds if kind in model.kinds for name, each in members_shown(model, kind).items()}
