"""JSON Schemas for editors. They accept all that the compiler does, though an editor reads scalars by their looks."""

from typing import Any

from vlastovka.runtime.schemas import load_schema

from ..declarations.set_schema import content_schema
from ..messages import described, translated
from ..model import Model
from ..reading.shapes.check import SWITCHES, Schema, schema_named

NAMES = ("set", "rules", "examples", "table", "view", "save")
FOR_EDITORS = NAMES[:3]
# What an editor may take a value for that the compiler reads as the type on the left.
LOOKS = {
    "string": ["string", "number", "boolean"],
    "integer": ["integer", "string"],
    "boolean": ["boolean", "string"],
    "array": ["array", "string", "number", "null"],
    "object": ["object", "null"],
}


def exported(name: str, model: Model | None, language: str) -> Schema:
    """With a model, the schema of a set has the sections and fields of its rules."""
    if name not in FOR_EDITORS:
        return load_schema(name)
    schema = schema_named(name) | (content_schema(model) if model and name == "set" else {})
    if model:
        schema.pop("description", None)
    loose: Schema = _loosened(schema, language)
    return loose


def _loosened(schema: Any, language: str) -> Any:
    if not isinstance(schema, dict):
        return schema
    loose = dict(schema)
    for key in ("items", "additionalProperties"):
        if key in schema:
            loose[key] = _loosened(schema[key], language)
    if "properties" in schema:
        loose["properties"] = {name: _loosened(part, language) for name, part in schema["properties"].items()}
    if "description" in schema:
        loose["description"] = translated(described(schema["description"]), language).strip()
    if types := [schema["type"]] if isinstance(schema.get("type"), str) else schema.get("type"):
        loose["type"] = list(dict.fromkeys(each for type_ in types for each in LOOKS[type_]))
        if types == ["integer"]:
            loose["pattern"] = r"^\s*[-+]?[0-9]+\s*$"
        elif types == ["boolean"]:
            loose["enum"] = [
                True,
                False,
                *(spelt(word) for word in SWITCHES for spelt in (str.lower, str.title, str.upper)),
            ]
    return loose
