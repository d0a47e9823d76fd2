"""Checks a tree against a JSON Schema, after reading each scalar as the type that the schema expects."""

import re
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from vlastovka.runtime.schemas import load_schema

from ...diagnostics import Report, Span, nearest, shorten, suggestion
from ...messages import Message, described, listed, say
from ..tree import Entries, Items, Number, Text, entries, items, names_in
from .misplaced import belongs_further_in, belongs_further_out, belongs_in_section, neighbour, way_to
from .quick_fit import surely_fits

if TYPE_CHECKING:
    from jsonschema import ValidationError

Schema = dict[str, Any]
Way = list[tuple[Any, Schema]]
MOST_FAULTS = 1000  # Wording more would take long, and nobody reads that many
LACKS = ("required", "minLength", "minItems", "minProperties")
SWITCHES = {"yes": True, "true": True, "no": False, "false": False}
EXPECTED = {
    "string": (say("text"), say("Put the value in quotes if it starts with a bracket or holds `: `.")),
    "integer": (say("a whole number"), say("Write it in digits, such as 2.")),
    "boolean": (say("yes or no"), say("Write yes or no.")),
    "array": (say("a list"), say("Write it as [one, another].")),
    "object": (
        say("a mapping"),
        say("Write `key: value` lines below it, indented and with a space after the colon, or {{key: value}}."),
    ),
}
IN_A_CELL = {
    "boolean": (say("a yes or a no"), say("Write yes, or leave the cell empty.")),
    "object": (say("one pair or several"), say("Write them like this. One: 2, Another: 3")),
}


@cache
def schema_named(name: str) -> Schema:
    """A bundled schema with its references written out."""

    def resolve(part: Any, home: str) -> Any:
        if isinstance(part, list):
            return [resolve(each, home) for each in part]
        if not isinstance(part, dict):
            return part
        own = {key: resolve(value, home) for key, value in part.items() if key not in ("$ref", "$defs", "$id")}
        if "$ref" not in part:
            return own
        file, _, path = part["$ref"].partition("#/")
        home = file.removesuffix(".json") or home
        target: Any = load_schema(home)
        for step in path.split("/"):
            target = target[step]
        return resolve(target, home) | own

    resolved: Schema = resolve(load_schema(name), name)
    return resolved


def check_shape(tree: Entries, schema: Schema, report: Report) -> Entries:
    """The tree with numbers and switches read, and without the parts that were reported as wrong."""
    shaped: Entries = _coerce(tree, schema)
    if surely_fits(shaped, schema):
        return shaped
    from jsonschema import Draft202012Validator  # slow to import and to run, so only where there is a fault to name

    errors = list(islice(Draft202012Validator(schema).iter_errors(shaped), MOST_FAULTS + 1))
    if len(errors) > MOST_FAULTS:
        report.excused |= names_in(tree)
    wrong: list[Any] = []
    # What is missing comes last, since it may turn out to stand in a wrong place.
    for error in sorted(errors, key=lambda error: error.validator in LACKS):
        path = list(error.absolute_path)
        way = way_to(shaped, schema, path)
        if error.validator in LACKS and _lost_to_next(way, path, wrong):
            found = [] if error.validator == "required" else [tuple(path)]
        else:
            found = _report_outdented(error, way, report) or _report(error, tree, way, errors, report)
        wrong += found
        for each in found:
            report.excused |= names_in(way_to(shaped, schema, list(each))[-1][0])
    if len(errors) > MOST_FAULTS:
        return entries(tree.at)
    # From the end, so that removing a list's item does not move the next one to go.
    for *path, last in sorted(set(wrong), key=lambda path: [(isinstance(p, str), p) for p in path], reverse=True):
        parent: Any = shaped
        for step in path:
            parent = parent[step]
        del parent[last]
    return shaped


def _types(schema: Schema) -> list[str]:
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else types


def _coerce(node: Any, schema: Schema) -> Any:
    if schema.get("type", "string") == "string":
        return node
    types = _types(schema)
    if isinstance(node, Text):
        if not node and not node.style and ("array" in types or "object" in types) and "string" not in types:
            return items(node.at) if "array" in types else entries(node.at)
        if "integer" in types and re.fullmatch(r"[-+]?[0-9]{1,9}", node.strip()):
            number = Number(node)
            number.at = node.at
            return number
        if "boolean" in types and node.lower() in SWITCHES:
            return SWITCHES[node.lower()]
    if "array" in types and (isinstance(node, Items) or len(types) == 1):
        members = node if isinstance(node, Items) else [node]
        return items(node.at, *(_coerce(each, schema.get("items", {})) for each in members))
    if isinstance(node, Entries) and "object" in types:
        named, others = schema.get("properties", {}), schema.get("additionalProperties") or {}
        return entries(node.at, {key: _coerce(value, named.get(key, others)) for key, value in node.items()})
    return node


def _locate(tree: Any, path: list[Any]) -> tuple[Span, str]:
    """The place of the key that a path leads to, and its name."""
    at: Span = tree.at
    name: str = say("This")
    for step in path:
        if isinstance(step, str) and isinstance(tree, Entries):
            at, tree = getattr(step, "at", None) or tree.key(step).at, tree[step]
            name = f"`{shorten(at.source.words.get(step, step))}`"
        elif isinstance(tree, Items):
            tree = tree[step]
            at = tree.at
    return at, name


def _lost_to_next(way: Way, path: list[Any], wrong: list[Any]) -> bool:
    """Whether a key is empty only because the faulty key below it was meant to stand under it."""
    if not path or isinstance(path[-1], int) or way[-1][0]:
        return False
    return (*path[:-1], neighbour(way[-2][0], path[-1], 1)) in wrong


def _report_outdented(error: "ValidationError", way: Way, report: Report) -> list[Any]:
    """A field that stands among the entries would be read as a very wrong entry."""
    path = tuple(error.absolute_path)
    if error.validator not in ("type", "additionalProperties", "required") or not path or isinstance(path[-1], int):
        return []
    mapping, schema = way[-2]
    if path[-1] in schema.get("properties", ()) or not (fix := belongs_further_in(mapping, schema, path[-1])):
        return []
    key = mapping.key(path[-1])
    report.error(key.at, "unknown-key", say("`{key}` means nothing here.", key=key), fix)
    report.excused.add(key)
    return [path]


def _report(
    error: "ValidationError", tree: Entries, way: Way, errors: list["ValidationError"], report: Report
) -> list[Any]:
    """Tells the author about one error, and returns the paths of what to leave out."""
    node: Any = error.instance
    path, rule = list(error.absolute_path), error.validator
    schema: Schema = error.schema if isinstance(error.schema, dict) else {}
    key_at, name = _locate(tree, path)
    at = node.at if isinstance(node, Text | Number) and node != "" else key_at

    if rule == "additionalProperties":
        strays = [key for key in node if key not in schema["properties"]]
        for key in strays[: max(1, MOST_FAULTS - report.errors)]:
            _report_stray(key, way, report)
        return [(*path, key) for key in strays]
    if rule == "required":
        for key in schema["required"]:
            if key not in node and key not in report.excused:
                word, about = key_at.source.words.get(key, key), schema["properties"][key].get("description", "")
                fix = say("Add `{key}`. {about}", key=word, about=described(about))
                report.error(key_at, "missing-field", say("{name} has no `{key}`.", name=name, key=word), fix)
        return []
    if "propertyNames" in error.absolute_schema_path:
        report.error(
            node.at,
            "bad-id",
            say("`{name}` cannot be used here.", name=shorten(node)),
            described(schema["description"]),
        )
        report.excused.add(node)
        return [(*path, node)]
    if rule == "type":
        expected, fix = (EXPECTED | IN_A_CELL if at.cell else EXPECTED)[_types(schema)[0]]
        # What is made from a kind's field only repeats its type.
        if (about := schema.get("description")) and not isinstance(about, Message):
            fix = listed([fix, described(about)], " ")
        if "boolean" in _types(schema) and isinstance(node, Text):
            report.expected(node, ("yes", "no"))
        report.error(at, "wrong-type", say("{name} must be {expected}.", name=name, expected=expected), fix)
        if path and isinstance(path[-1], str) and "object" in _types(schema):
            report.excused.add(path[-1])
    elif any(other.validator == "type" and other.instance is node for other in errors):
        pass
    elif rule == "enum":
        report.unknown(at, say("option"), node, schema["enum"], "unknown-option")
    else:
        report.error(at, "bad-value", *_limit(name, str(rule), error.validator_value, schema))
    return [tuple(path)]


def _report_stray(key: Text, way: Way, report: Report) -> None:
    node, schema = way[-1]
    value = node[key]
    report.expected(key, {name: part for name, part in schema["properties"].items() if name not in node})
    if isinstance(value, Text) and not value and key.at.line == node.at.line and " " in key:
        message = say("The comma before `{key}` ends the value there.", key=shorten(key))
        report.error(key.at, "yaml-syntax", message, say("Inside {{...}}, put text that holds a comma in quotes."))
        return
    fix = belongs_further_in(node, schema, key) or belongs_further_out(way, key) or report.in_a_part(key)
    fix = fix or (belongs_in_section(value, schema) if len(way) == 1 else None)
    if fix is None and (meant := meant_by(key, [each for each in schema["properties"] if each not in node])):
        report.excused.add(meant)
    message = say("`{key}` means nothing here.", key=shorten(key))
    report.error(key.at, "unknown-key", message, fix or suggestion(key, schema["properties"]))
    report.excused.add(key)


def meant_by(key: str, absent: list[str]) -> str | None:
    """In a very short key one slip leaves too little to be near anything."""
    alike = (each for each in absent if len(each) == 2 and len(key) <= 2 and set(each) & set(key))
    return nearest(key, absent) or next(alike, None)


def _limit(name: str, rule: str, bound: Any, schema: Schema) -> tuple[str, str]:
    about = described(schema.get("description", ""))
    empty = say("{name} is empty.", name=name)
    return {
        "minimum": (
            say("{name} must be at least {bound}.", name=name, bound=bound),
            say("Write {bound} or more.", bound=bound),
        ),
        "maximum": (
            say("{name} must be at most {bound}.", name=name, bound=bound),
            say("Write {bound} or less.", bound=bound),
        ),
        "minItems": (
            say("{name} must list at least {bound}.", name=name, bound=bound),
            say("Add to the list. {about}", about=about),
        ),
        "maxItems": (
            say("{name} must list at most {bound}.", name=name, bound=bound),
            say("Shorten the list. {about}", about=about),
        ),
        "uniqueItems": (say("{name} lists something twice.", name=name), say("Remove the repeat.")),
        "minLength": (empty, say("Write something after the colon. {about}", about=about)),
        "minProperties": (empty, say("Write something below it. {about}", about=about)),
    }.get(rule, (say("{name} cannot have this value.", name=name), about))
