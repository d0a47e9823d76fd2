"""The shape of the project that the architecture promises."""

import ast
import re
import sys

import pytest
import yaml
from jsonschema import Draft202012Validator

from support.games import ROOT
from vlastovka.runtime.schemas import load_schema

GAME_WORDS = r"\b(ships?|sail|effort|situations?|threats?|heroe?s?|inn|spells?|crew|fellowship|pirates?|kuhn|poker)\b"


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield "." * node.level + (node.module or "")


def test_the_engine_imports_only_the_standard_library_and_itself():
    outside = {name for name in imports("runtime/engine") if not re.match(r"\.(?!\.)", name)}
    assert {name.partition(".")[0] for name in outside} <= sys.stdlib_module_names


def test_python_knows_no_game_and_runs_no_content():
    files = [
        path
        for folder in ("compiler", "runtime")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".json", ".lark", ".js", ".css", ".typ")
    ]
    pattern = re.compile(rf"{GAME_WORDS}|\b(eval|exec)\(", re.IGNORECASE)
    assert [(path.name, found.group()) for path in files for found in pattern.finditer(path.read_text("utf-8"))] == []


def test_rules_and_content_hold_no_python():
    assert {path.name for folder in ("rules", "content") for path in (ROOT / folder).rglob("*.py")} == {"__init__.py"}


def test_bundled_files_can_be_read_where_pyyaml_has_no_c_parser():
    for path in (path for folder in ("rules", "content") for path in (ROOT / folder).rglob("*.yaml")):
        with path.open(encoding="utf-8") as file:
            assert yaml.compose(file, yaml.BaseLoader)


@pytest.mark.parametrize("name", sorted(path.stem for path in (ROOT / "schemas").glob("*.json")))
def test_a_schema_is_valid(name):
    Draft202012Validator.check_schema(load_schema(name))
