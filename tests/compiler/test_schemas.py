"""The schemas that editors and other programs get, and the quick test that stands in front of jsonschema."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from support.games import ROOT, table_of
from support.sets import run
from vlastovka.compiler.diagnostics import Source, Span
from vlastovka.compiler.reading.shapes.check import schema_named
from vlastovka.compiler.reading.shapes.quick_fit import surely_fits
from vlastovka.compiler.reading.tree import Number, Text, entries, items
from vlastovka.runtime.engine.table.schema import save_schema, table_schema
from vlastovka.runtime.schemas import load_schema


def exported(*arguments):
    schema = json.loads(run("schema", *arguments).output)
    Draft202012Validator.check_schema(schema)
    return schema


def as_an_editor_reads(path):
    """YAML 1.2 takes `on` and `yes` for text, and `2` for a number."""

    class Loader(yaml.CSafeLoader):
        pass

    Loader.add_constructor("tag:yaml.org,2002:bool", lambda _, node: node.value)
    return yaml.load(path.read_text("utf-8"), Loader) or {}


@pytest.mark.slow
@pytest.mark.parametrize(
    "folder", ["content/cerna-vlastovka", "content/fellowship", "content/kuhn-poker", "rules/crew"]
)
def test_an_editor_accepts_every_bundled_file(folder):
    of_rules = folder.startswith("rules")
    validator = Draft202012Validator(exported(ROOT / folder, "--of", "rules" if of_rules else "set"))
    for path in (ROOT / folder).rglob("*.yaml"):
        if not (of_rules and {"examples", "starter"} & set(path.parts)):
            assert [error.message[:200] for error in validator.iter_errors(as_an_editor_reads(path))] == [], path


def test_an_editor_finds_mistakes_and_allows_what_the_compiler_does():
    validator = Draft202012Validator(exported("crew"))
    card = {"name": 1984, "type": "path", "needs": "sailing", "effort": "2"}
    assert validator.is_valid({"situations": {"fog": card}})
    for change in ({"efort": 1}, {"type": "Path"}, {"effort": "two"}, {"effort": -1}):
        assert not validator.is_valid({"situations": {"fog": card | change}})


def undescribed(schema, path):
    if not isinstance(schema, dict):
        return []
    found = [f"{path}.{name}" for name, part in schema.get("properties", {}).items() if not part.get("description")]
    inner = {
        **schema.get("properties", {}),
        **schema.get("$defs", {}),
        "*": schema.get("additionalProperties"),
        "[]": schema.get("items"),
    }
    return found + [each for name, part in inner.items() for each in undescribed(part, f"{path}.{name}")]


@pytest.mark.parametrize("rules", ["crew", "fellowship"])
def test_every_field_has_a_description(tmp_path, rules):
    assert run("schema", rules, "-o", tmp_path / "schemas").exit_code == 0
    files = sorted((tmp_path / "schemas").iterdir())
    assert [path.stem for path in files] == ["examples", "rules", "save", "set", "table", "view"]
    assert [each for path in files for each in undescribed(json.loads(path.read_text("utf-8")), path.stem)] == []


@pytest.mark.parametrize(("name", "schema"), [("table", table_schema), ("save", save_schema)])
def test_the_schemas_of_tables_and_saves_are_those_of_the_engine(request, name, schema):
    file, text = ROOT / "schemas" / f"{name}.json", laid_out(schema()) + "\n"
    if request.config.getoption("--snapshot-update"):
        file.write_bytes(text.encode())
    assert file.read_text("utf-8") == text, "run `pytest tests/compiler/test_schemas.py --snapshot-update`"


def laid_out(data, indent=""):
    """What is short stands on one line."""
    if len(line := json.dumps(data)) < 130 or not isinstance(data, dict | list):
        return line
    inner = indent + "  "
    if isinstance(data, list):
        return "[\n" + ",\n".join(inner + laid_out(each, inner) for each in data) + f"\n{indent}]"
    parts = (f"{inner}{json.dumps(key)}: {laid_out(part, inner)}" for key, part in data.items())
    return "{\n" + ",\n".join(parts) + f"\n{indent}}}"


@pytest.mark.parametrize(
    "name",
    ["kuhn-poker", "windfall", *(pytest.param(each, marks=pytest.mark.slow) for each in ("polar-post", "fellowship"))],
)
def test_a_table_follows_its_schema(name):
    Draft202012Validator(load_schema("table")).validate(table_of(name))


@pytest.mark.parametrize(
    "statement",
    [
        ["explode", "site"],
        ["win", "site"],
        ["win", "site", ["list"], ["list"]],
        ["win", "site", ["list", ["local", -1]]],
        ["win", "site", ["list", ["const", 0.5]]],
        ["win", "site", ["seats"]],
        ["if", "site", ["const", True], [["stop"]], []],
        ["ask", "site", 0, "seat", ["const", None], ["list"], {"optional": True}],
    ],
)
def test_damaged_code_does_not(statement):
    table, validator = table_of("tic-tac-toe"), Draft202012Validator(load_schema("table"))
    errors = validator.iter_errors(table | {"flow": table["flow"] | {"setup": [statement]}})
    assert {tuple(error.path)[:3] for error in errors} == {("flow", "setup", 0)}


AT = Span(Source(""))
WORDS = st.sampled_from(
    ["", "a", "A b", "type", "params", "does", "name", "en", "seen", "open", "number", "min", "zones"]
)
TEXTS = WORDS.map(lambda word: Text.written(word, AT))
TREES = st.recursive(
    TEXTS | st.integers(-1, 2).map(Number) | st.booleans(),
    lambda inner: (
        st.lists(inner, max_size=2).map(lambda found: items(AT, *found))
        | st.dictionaries(TEXTS, inner, max_size=2).map(lambda found: entries(AT, found))
    ),
    max_leaves=6,
)


@pytest.mark.slow
@pytest.mark.parametrize("section", ["kinds", "choices", "procedures", "settings", "menu", "format"])
@given(tree=TREES)
def test_the_quick_test_agrees_with_jsonschema(section, tree):
    schema = schema_named("rules")["properties"][section]
    assert surely_fits(tree, schema) == Draft202012Validator(schema).is_valid(tree)
