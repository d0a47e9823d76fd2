"""The JSON Schema of a set's own sections, made from the kinds that its rules declare."""

from ..messages import say
from ..model import Field, Kind, Model
from ..reading.shapes.check import Schema, schema_named
from ..types import BROKEN, NUMBER, SWITCH, Type
from .cells import has_cells

CHANGES = "changes"


def content_schema(model: Model) -> Schema:
    kinds = [kind for kind in model.kinds.values() if "section" in kind.written and "one_for_each" not in kind.written]
    base = schema_named("set")
    sections = {kind.written["section"]: base["additionalProperties"] | _section(model, kind) for kind in kinds}
    properties = base["properties"] | {CHANGES: _changes(sections)} | sections
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _changes(sections: Schema) -> Schema:
    """The same sections, in which an entry needs no field, and may stand under its name."""
    partial = {
        name: {
            "description": each["description"],
            "type": "object",
            "additionalProperties": each["additionalProperties"] | {"required": []},
        }
        for name, each in sections.items()
    }
    return _record(partial) | {"description": say("What an add-on changes in the entries of its host.")}


def _section(model: Model, kind: Kind) -> Schema:
    about = say("Each {kind} under its id. {about}", kind=model.word_for(kind.name), about=kind.about)
    return {"description": about, "additionalProperties": entry_schema(model, kind)}


def entry_schema(model: Model, kind: Kind) -> Schema:
    common = schema_named("set")["additionalProperties"]["additionalProperties"]["properties"]
    wanted = ["name", "text", "art", "rules"]
    wanted += ["copies"] if kind.trait("copies") else []
    wanted += ["made"] if model.can_be_made(kind) else []
    wanted += ["intro", "won", "lost", "variants", "based_on", "win_rate"] if kind.name == "scenario" else []
    entry = _record({name: common[name] for name in wanted})
    entry["required"] = [] if has_cells(kind) else ["name"]
    for field in model.members(kind.name).values():
        if isinstance(field, Field) and field.role == "printed":
            *groups, name = field.name.split(".")
            record = entry
            for group in groups:
                record = record["properties"].setdefault(
                    group, _record({}) | {"description": say("A group of fields.")}
                )
            record.setdefault("properties", {})[name] = _field_schema(model, field)
            # What a scenario lacks may come from the one that it is based on, so that is checked later.
            if not field.optional and kind.name != "scenario":
                record.setdefault("required", []).append(name)
    return entry


def _record(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _field_schema(model: Model, field: Field) -> Schema:
    schema = _type_schema(model, field.type) | {"description": description(model, field)}
    bounds = ("minItems", "maxItems") if field.type.is_list else ("minimum", "maximum")
    schema |= {
        bound: field.written[key] for key, bound in zip(("min", "max"), bounds, strict=True) if key in field.written
    }
    if field.type.is_list and not field.written.get("repeats"):
        schema["uniqueItems"] = True
    return schema


def description(model: Model, field: Field) -> str:
    return say("It is {type}. {about}", type=plain_words(model, field.type), about=field.about)


def plain_words(model: Model, type_: Type) -> str:
    if type_.name in model.choices:
        return say("one of {options}", options=", ".join(model.choices[type_.name].written))
    if type_.name in model.kinds:
        return say("the id of {type}", type=model.word_for(type_.name, type_.described()))
    if type_.is_list and (kind := type_.element.name) in model.kinds:
        return say("a list of {name}", name=model.word_for(kind, kind.replace("_", " ")))
    return type_.described()


def _type_schema(model: Model, type_: Type) -> Schema:
    if type_ == BROKEN:
        return {}
    if type_.key and type_.item:
        return {"type": "object", "additionalProperties": _type_schema(model, type_.item)}
    if type_.item:
        return {"type": "array", "items": _type_schema(model, type_.item)}
    if type_.name in model.choices:
        return {"type": "string", "enum": list(model.choices[type_.name].written)}
    if type_ in (NUMBER, SWITCH):
        return {"type": "integer" if type_ == NUMBER else "boolean"}
    return {"type": "string", "minLength": 1}
