"""Kinds and choices, with their fields, zones and settings."""

import re
from typing import Any

from ..diagnostics import Span
from ..layers import Layer
from ..loading.folder import HEADERS
from ..messages import say
from ..model import Declaration, Field, Kind, Model
from ..reading.shapes.check import schema_named
from ..reading.tree import Text
from ..types import BROKEN, NUMBER, SWITCH, WORD, Type, list_of
from .dice import declare_die
from .tokens import token_fields

BUILT_IN_KINDS = {"seat": {}, "scenario": {"section": "scenarios", "single": True}}
PLAIN_TYPES = {"number": NUMBER, "switch": SWITCH, "word": WORD}
RESERVED_TYPES = (*PLAIN_TYPES, "list", "map", "nothing", "phase", "flow", "actions", "events", "procedures")
# What every entry may have, so no field can be called so.
RESERVED_FIELDS = ("name", "text", "art", "rules", "copies", "owner", "holder", "kind")
RESERVED_IN_SCENARIO = ("intro", "won", "lost", "variants", "based_on", "win_rate")
ROLES = {"printed": "printed", "changing": "changing", "zones": "zone"}
TRAITS = ("is", "section", "single", "copies", "pieces", "per_seat", "one_for_each", "in_play", "grid", "faces")
TYPE_SYNTAX = re.compile(r"(optional )?(?:(list of )|map of (\S+) to )?(design of )?(\S+)")


def declare_kinds(model: Model) -> bool:
    """Whether the kinds stand as they were meant to, so that the rest can be checked against them."""
    rules, errors = model.layers[0], model.report.errors
    for built_in, written in BUILT_IN_KINDS.items():
        model.kinds[built_in] = Kind(Text.written(built_in, rules.header.at), rules, written)
    for layer in model.layers:
        for name, written in layer.section("kinds").items():
            _declare_kind(model, name, layer, written)
        for name, written in layer.section("choices").items():
            if _is_free(model, name):
                model.choices[name] = Declaration(name, layer, written)
    for kind in model.kinds.values():
        _link_parent(model, kind)
    _check_sections(model)
    sound = model.report.errors == errors

    for layer in model.layers:
        for name, written in layer.section("kinds").items():
            for section, role in ROLES.items():
                for field_name, field in written.get(section, {}).items() if name in model.kinds else ():
                    _declare_field(model, name, role, field_name, field, layer)
            for implied in token_fields(model, written.get("tokens", {})) if name in model.kinds else ():
                _declare_field(model, name, *implied, layer)
        for name, field in layer.section("settings").items():
            _declare_field(model, "scenario", "printed", name, field, layer, setting=True)
    for kind in model.kinds.values():
        if "faces" in kind.written:
            declare_die(model, kind)
        if (origin := kind.written.get("one_for_each")) and origin in model.kinds:
            model.declare(
                model.fields, Field(origin, kind.layer, {}, kind.name, "printed", Type(origin)), f"{kind.name}.{origin}"
            )
    return sound


def _is_free(model: Model, name: Text) -> bool:
    if name in RESERVED_TYPES:
        model.report.error(
            name.at, "bad-id", say("`{name}` is a word of the language.", name=name), say("Choose another name.")
        )
    elif taken := model.kinds.get(name) or model.choices.get(name):
        model.report.duplicate(name.at, name, taken.name.at)
    else:
        return True
    return False


def _declare_kind(model: Model, name: Text, layer: Layer, written: Any) -> None:
    if name not in model.kinds:
        if "grid" in written and layer is not model.layers[0]:
            message = say("Only the base rules can have a grid.")
            model.report.error(written.key("grid").at, "misplaced", message, say("Move this kind there."))
        elif _is_free(model, name):
            model.kinds[name] = Kind(name, layer, written)
        return
    # A later layer may add to a kind, but not change what it is.
    for trait in (key for key in written if key in TRAITS):
        message = say(
            "The kind `{name}` exists already, so its `{trait}` cannot be given here.", name=name, trait=trait
        )
        model.report.error(
            trait.at, "duplicate", message, say("Only add fields, zones and values, or rename the kind.")
        )


def _link_parent(model: Model, kind: Kind) -> None:
    open_kinds = [name for name, each in model.kinds.items() if name != "seat" and not each.written.get("single")]
    for key in ("is", "one_for_each"):
        if (name := kind.written.get(key)) is not None and name not in open_kinds:
            model.report.unknown(name.at, say("kind to build on called"), name, open_kinds)
            del kind.written[key]
        elif name is not None:
            model.note(name, model.kinds[name])
    if name := kind.written.get("is"):
        if kind in model.kinds[name].lineage():
            model.report.error(
                name.at, "cycle", say("`{name}` would be a sort of itself.", name=kind.name), say("Remove this `is`.")
            )
        else:
            kind.parent = model.kinds[name]


def _check_sections(model: Model) -> None:
    taken = {*schema_named("set")["properties"], *schema_named("rules")["properties"], *HEADERS["set"], "seats"}
    taken |= {"scenarios", "fields", "interface", "keeper", "set"}
    taken -= {"encoding", "headings", "parts", "carry"}  # these can be told from a section, or stand only in rules
    for kind in list(model.kinds.values())[len(BUILT_IN_KINDS) :]:
        section = kind.written.get("section")
        if section in taken:
            model.report.error(
                section.at,
                "duplicate",
                say("The name `{section}` is taken.", section=section),
                say("Choose another name."),
            )
        elif section and kind.written.get("single"):
            model.report.error(
                section.at, "bad-value", say("A single piece has no section."), say("Remove one of the two.")
            )
        elif "one_for_each" in kind.written and not section:
            model.report.error(
                kind.name.at, "missing-field", say("`{name}` has no `section`.", name=kind.name), say("Add `section`.")
            )
        elif section:
            taken.add(section)


def parse_type(model: Model, written: Text | None, layer: Layer, printed: bool = False) -> Type:
    """A written type. On a card, a kind that has copies can only mean a design."""
    if written is None:
        return BROKEN
    parts = TYPE_SYNTAX.fullmatch(" ".join(written.split()))
    if not parts or (parts.group(3) and not printed):
        fix = say("Write number, switch, word, a kind or a choice, or `list of` one of them.")
        model.report.error(
            written.at, "bad-type", say("`{value}` is not a type that can stand here.", value=written), fix
        )
        return BROKEN
    _, listed, key, design, name = parts.groups()
    for word in re.finditer(r"\S+", written) if model.mentions is not None else ():
        if word[0] in (key, name):
            model.note(written, model.kinds.get(word[0]) or model.choices.get(word[0]), word.start())
    item = _named_type(model, name, written.at, layer, printed or bool(design))
    key_type = _named_type(model, key, written.at, layer, printed) if key else None
    if BROKEN in (item, key_type):
        return BROKEN
    return Type("map", item, key_type) if key else list_of(item) if listed else item


def _named_type(model: Model, name: str, at: Span, layer: Layer, design: bool) -> Type:
    declared = [each.name for each in (*model.kinds.values(), *model.choices.values()) if layer.sees(each.layer)]
    if name in PLAIN_TYPES:
        return PLAIN_TYPES[name]
    if name == "spot" and name not in declared and any("grid" in kind.written for kind in model.kinds.values()):
        return WORD
    if name not in declared:
        model.report.unknown(at, say("type"), name, [*PLAIN_TYPES, *declared])
        return BROKEN
    return model.design_type(name) if design and name in model.kinds else Type(name)


def _declare_field(
    model: Model, kind: str, role: str, name: Text, given: Any, layer: Layer, setting: bool = False
) -> None:
    written = {"type": given} if isinstance(given, Text) else given
    key, report = f"{kind}.{name}", model.report
    if key in model.fields and layer.variant and list(written) == ["seen"]:
        model.note(name, model.fields[key])
        if _may_be_seen_so(model, model.fields[key].role, written["seen"]):
            model.concealed.setdefault(layer.variant, {})[key] = written["seen"]
        return
    if name in RESERVED_FIELDS or (kind == "scenario" and name in RESERVED_IN_SCENARIO):
        report.error(
            name.at, "bad-id", say("`{name}` has a meaning of its own.", name=name), say("Choose another name.")
        )
        return
    if "type" not in written:
        if layer.variant and list(written) == ["seen"]:
            report.unknown(name.at, say("field of {kind} called", kind=model.word_for(kind)), name, model.members(kind))
            report.excused.add(name)
            return
        report.error(name.at, "missing-field", say("`{name}` has no `type`.", name=name), say("Add `type`."))
    relatives = [each for each in model.kinds if model.is_a(each, kind) or model.is_a(kind, each)]
    if twin := next(filter(None, (model.fields.get(f"{each}.{name}") for each in relatives)), None):
        report.duplicate(name.at, name, twin.name.at)
        return

    type_ = parse_type(model, written.get("type"), layer, printed=role == "printed")
    if type_ != BROKEN and role == "zone":
        if type_.name not in model.kinds or type_.design or type_.name in BUILT_IN_KINDS:
            report.error(
                written["type"].at, "bad-type", say("A zone holds pieces of one kind."), say("Write that kind's name.")
            )
        type_ = list_of(type_)
    if setting and (type_.item or type_ == WORD):
        report.error(
            written["type"].at,
            "bad-type",
            say("A setting is a number, a switch or an id."),
            say("Make it a printed field of `scenario`."),
        )
    if "seen" in written:
        _may_be_seen_so(model, role, written["seen"])
    optional = written.get("type", "").startswith("optional ") or "default" in written
    if role == "printed" and not optional and layer.variant and model.kinds[kind].layer is not layer:
        report.error(
            name.at,
            "missing-field",
            say("A variant adds `{name}`, so sets may leave it out.", name=name),
            say("Give it a `default`."),
        )
    model.fields[key] = Field(name, layer, written, kind, role, type_, optional, setting)


def _may_be_seen_so(model: Model, role: str, seen: Text) -> bool:
    if seen == "face_down" and role != "zone":
        model.report.error(
            seen.at, "bad-value", say("Only a zone can be face down."), say("Write open, owner or secret.")
        )
        return False
    return True
