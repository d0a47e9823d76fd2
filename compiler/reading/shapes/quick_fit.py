"""Tells quickly that a tree fits a schema. Whatever is in doubt is left to jsonschema."""

import re
from collections.abc import Callable
from typing import Any

from ..tree import Entries, Items, Number, Text

TYPES = {Text: "string", Number: "integer", bool: "boolean", Items: "array", Entries: "object"}
NOTES = ("description", "title", "$schema")


def surely_fits(node: Any, schema: Any) -> bool:
    own_type = TYPES.get(type(node))
    for keyword, bound in schema.items():
        if keyword == "type":
            if own_type != bound and (isinstance(bound, str) or own_type not in bound):
                return False
        elif keyword in TESTS:
            applies_to, test = TESTS[keyword]
            if applies_to in (own_type, None) and not test(node, bound, schema):
                return False
        elif keyword not in NOTES:
            return False
    return True


def _others_fit(node: Any, bound: Any, schema: Any) -> bool:
    named = schema.get("properties", ())
    return all(key in named or (bound is not False and surely_fits(part, bound)) for key, part in node.items())


# For each keyword: the type that it speaks of, and its test.
TESTS: dict[str, tuple[str | None, Callable[[Any, Any, Any], Any]]] = {
    "enum": (None, lambda node, bound, _: isinstance(node, str) and node in bound),
    "minLength": ("string", lambda node, bound, _: len(node) >= bound),
    "pattern": ("string", lambda node, bound, _: re.search(bound, node)),
    "minimum": ("integer", lambda node, bound, _: node >= bound),
    "maximum": ("integer", lambda node, bound, _: node <= bound),
    "items": ("array", lambda node, bound, _: all(surely_fits(each, bound) for each in node)),
    "minItems": ("array", lambda node, bound, _: len(node) >= bound),
    "maxItems": ("array", lambda node, bound, _: len(node) <= bound),
    "uniqueItems": ("array", lambda node, bound, _: len(set(map(str, node))) == len(node)),
    "required": ("object", lambda node, bound, _: all(key in node for key in bound)),
    "minProperties": ("object", lambda node, bound, _: len(node) >= bound),
    "propertyNames": ("object", lambda node, bound, _: all(surely_fits(key, bound) for key in node)),
    "properties": (
        "object",
        lambda node, bound, _: all(surely_fits(node[key], bound[key]) for key in node if key in bound),
    ),
    "additionalProperties": ("object", _others_fit),
}
