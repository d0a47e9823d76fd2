"""The shape of the project that the architecture promises."""

import ast
import re
import sys

import pytest
import yaml
from jsonschema import Draft202012Validator

from support.games import ROOT
from vlastovka.runtime.schemas import load_schema

GAME_WORDS = r"\b(ships?|sail|effort|situations?|threats?|heroe?s?|inn|spells?|crew|fellowship|pirates?|kuhn)\b"


FAST = ROOT / "runtime" / "engine" / "run" / "fast"
MAKERS_OF_CODE = {"compile", "eval", "exec", "__import__", "FunctionType", "LambdaType", "CodeType"}


def modules(*folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
    return {path: ast.parse(path.read_text("utf-8")) for path in paths}


def imports(tree):
    """Each with the number of its leading dots."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((0, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.level, node.module or ""


def test_the_engine_imports_only_the_standard_library_and_itself():
    for path, tree in modules("runtime/engine").items():
        depth = len(path.relative_to(ROOT / "runtime" / "engine").parts)
        for dots, name in imports(tree):
            assert dots <= depth if dots else name.partition(".")[0] in sys.stdlib_module_names, (path, name)


def test_no_private_name_is_imported():
    for path, tree in modules("compiler", "runtime").items():
        names = [alias.name for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) for alias in node.names]
        assert [name for name in names if re.match("_[^_]", name)] == [], path


def makes_code(tree):
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    names |= {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)} - {"compile"}  # as re's
    modules_used = {name for dots, name in imports(tree) if not dots}
    return bool(names & MAKERS_OF_CODE or modules_used & {"ast", "builtins", "code", "marshal", "runpy"})


def test_only_one_module_makes_code():
    assert [path for path, tree in modules("compiler", "runtime").items() if makes_code(tree)] == [FAST / "python.py"]


def is_marked(annotation):
    return annotation is not None and "LiteralString" in ast.unparse(annotation)


def is_literal(node, trusted):
    """`trusted` are the names that hold only literals."""
    match node:
        case ast.Constant():
            return True
        case ast.Name(id=name) | ast.Subscript(value=ast.Name(id=name)):
            return name in trusted
        case ast.IfExp(body=one, orelse=other) | ast.BinOp(left=one, op=ast.Add(), right=other):
            return is_literal(one, trusted) and is_literal(other, trusted)
        case ast.Dict(values=values):
            return all(is_literal(each, trusted) for each in values)
    return False


def takes_a_template(function):
    first = [arg for arg in function.args.args if arg.arg != "self"][:1]
    return any(is_marked(arg.annotation) for arg in first)


def templates(trees):
    """Each call that passes one, and whether it is a literal. mypy takes any `str` for a LiteralString."""
    functions = [(tree, node) for tree in trees for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    takers = {function.name for _, function in functions if takes_a_template(function)}
    namesakes = {function.name for _, function in functions if not takes_a_template(function)}
    for tree, function in functions:
        inside = list(ast.walk(function))
        assigned = {node.id for node in inside if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        tables = [node for node in tree.body if isinstance(node, ast.AnnAssign) and is_marked(node.annotation)]
        trusted = {each.target.id for each in tables if is_literal(each.value, set())}
        trusted |= {arg.arg for arg in function.args.args if is_marked(arg.annotation)}
        own = {each.name for module, each in functions if module is tree and takes_a_template(each)}
        for call in (node for node in inside if isinstance(node, ast.Call)):
            owner, _, name = ast.unparse(call.func).rpartition(".")
            is_another = (owner == "self" and name in namesakes - own) or (not owner and name in assigned)
            if name in takers and not is_another:
                yield ast.unparse(call), bool(call.args) and is_literal(call.args[0], trusted - assigned)


def test_code_is_made_only_from_literal_templates():
    found = dict(templates(modules(FAST).values()))
    assert len(found) > 50
    assert [call for call, is_sound in found.items() if not is_sound] == []


@pytest.mark.parametrize(
    "template", ["name", "f'{name} + 1'", "'a + ' + name", "'a' if name else name", "name.lower()"]
)
def test_a_template_from_a_table_would_be_found(template):
    planted = ast.parse(f"def leak(draft, name):\n    draft.write({template})")
    found = templates([*modules(FAST).values(), planted])
    assert (ast.unparse(planted.body[0].body[0]), False) in found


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
