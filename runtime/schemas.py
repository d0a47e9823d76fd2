"""Loads the bundled JSON Schemas."""

import json
from functools import cache
from importlib import resources
from typing import Any


@cache
def load_schema(name: str) -> dict[str, Any]:
    schema: dict[str, Any] = json.loads((resources.files("vlastovka.schemas") / f"{name}.json").read_text("utf-8"))
    return schema
