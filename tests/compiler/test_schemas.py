"""The schemas that editors get, and the quick test that stands in front of jsonschema."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from support.games import ROOT
from support.sets import run
from vlastovka.compiler.diagnostics import Source, Span
from vlastovka.compiler.reading.quick_fit import surely_fits
from vlastovka.compiler.reading.shapes import schema_named
from vlastovka.compiler.reading.tree import Number, Text, entries, items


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


@pytest.mark.parametrize("section", ["kinds", "choices", "procedures", "settings", "menu", "format"])
@given(tree=TREES)
def test_the_quick_test_agrees_with_jsonschema(section, tree):
    schema = schema_named("rules")["properties"][section]
    assert surely_fits(tree, schema) == Draft202012Validator(schema).is_valid(tree)
